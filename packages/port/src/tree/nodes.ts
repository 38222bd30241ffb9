// Our tree. It starts with Java's meaning and nothing left implicit, and the passes turn it into TypeScript.
import type { Node as JavacNode, Signature, SourceFile, Sym, Type } from '../javac/tree.js';

export interface Range {
  min: number;
  max: number;
}

/** What holds of an expression's value on every run. For an array or a string, the range is that of its length. */
export interface Proof extends Range {
  mayBeZero: boolean;
  mayBeNaN: boolean;
  mayBeMinusZero: boolean;
  mayBeNull: boolean;
  /** Whether the operation's own check can fail: it can overflow, be out of bounds, or meet the wrong class. */
  mayFail: boolean;
}

export interface Comments {
  /** The comments on the lines before. An empty string stands for a blank line. */
  leading?: string[];
  /** The comments on the rest of the last line. */
  trailing?: string[];
}

interface Common extends Comments {
  origin?: JavacNode;
}

interface Typed extends Common {
  type: Type;
  proof?: Proof;
  /** Whether it is followed by `!`. */
  isAsserted?: boolean;
  /** Whether a long is held in a number. */
  isSmall?: boolean;
}

interface Invocation {
  method: Sym;
  /** The method's type, with this call's type arguments. */
  signature: Signature;
  arguments: Expression[];
  /** For a method of variable arity: whether the last argument was written as the whole array. */
  passesArray?: boolean;
}

/** These do what Java does, with all its checks. None of them reaches the printer. */
interface JavaExpressions {
  Variable: { symbol: Sym };
  /** A static field has no object. */
  FieldAccess: { object?: Expression; symbol: Sym };
  Length: { array: Expression };
  NewArray: { sizes: Expression[] };
  /** Both operands have one type, but for the distance of a shift. */
  Binary: { operator: string; left: Expression; right: Expression };
  Unary: { operator: string; operand: Expression };
  /** `x += y` or `x++`. `value` is the target's next value, in terms of `Current`. */
  Update: { target: Expression; value: Expression; form: 'compound' | 'prefix' | 'postfix' };
  Current: object;
  /** From one primitive type to another. */
  Conversion: { operand: Expression };
  Box: { operand: Expression };
  Unbox: { operand: Expression };
  /** A reference that is used as one of its supertypes. */
  Upcast: { operand: Expression };
  /** `tested`: a pattern has tested it. `narrowed`: and TypeScript knows that. */
  Cast: { operand: Expression; known?: 'tested' | 'narrowed' };
  NotNull: { operand: Expression };
  /** `from` is the type of what is tested, before a pattern's variable takes it. */
  InstanceOf: { operand: Expression; from: Type; tested: Type };
  /** Each part becomes text. `breaks` are the parts that start a new line. */
  Concatenation: { parts: Expression[]; breaks: number[] };
  /** `defersNull`: the receiver may be null, and it matters that the arguments are worked out all the same. */
  Call: Invocation & { receiver?: Expression; defersNull?: boolean };
  New: Invocation & { outer?: Expression; body?: Node<'Class'> };
  ClassLiteral: { named: Type };
  SwitchExpression: { body: Node<'Block'> };
}

/** These mean the same in both languages, once their checks are seen to. */
interface SharedExpressions {
  /** `digits` is a number as it was written. */
  Literal: {
    value: string | number | bigint | boolean | null;
    digits?: string;
    isTextBlock?: boolean;
    isAscii?: boolean;
  };
  This: object;
  Super: object;
  Element: { array: Expression; index: Expression };
  /** `isVarArgs`: the items were written as separate arguments. */
  ArrayLiteral: { items: Expression[]; breaks?: number[]; closing?: string[]; isVarArgs?: boolean };
  Assignment: { target: Expression; value: Expression; operator?: string };
  Conditional: { test: Expression; ifTrue: Expression; ifFalse: Expression };
  Sequence: { steps: Expression[] };
  /** `bound` is the object of `object::method`, which is worked out when the lambda is made. */
  Lambda: {
    bound?: Node<'Local'>;
    parameters: Node<'Local'>[];
    body: Expression | Node<'Block'>;
    returns?: TypeNode;
  };
}

interface TypeScriptExpressions {
  /** A class of the course, a type parameter, or a member that stands at the top level of its file. */
  Reference: { symbol: Sym };
  LibraryName: { name: string };
  Global: { name: string };
  /** What the last three, and variables, become in the end. */
  Name: { text: string };
  Property: { object: Expression; name: string; isOptional?: boolean };
  Apply: { callee: Expression; arguments: Expression[]; typeArguments?: TypeNode[] };
  Construct: { callee: Expression; arguments: Expression[]; typeArguments?: TypeNode[] };
  Infix: { operator: string; left: Expression; right: Expression };
  Prefix: { operator: string; operand: Expression };
  Postfix: { operator: string; operand: Expression };
  As: { operand: Expression; target: TypeNode };
  Spread: { operand: Expression };
  /** A part that is a string literal is written as plain text. */
  Template: { parts: Expression[] };
  ObjectLiteral: { members: Node<'Entry' | 'Method'>[] };
  ClassExpression: { body: Node<'Class'> };
}

interface Statements {
  Block: { statements: Statement[]; closing?: string[] };
  Declaration: { keyword?: 'const' | 'let'; variables: Node<'Local'>[] };
  /** `const [, x, y] = value`. */
  Destructuring: {
    keyword?: 'const' | 'let';
    skipped: number;
    variables: Node<'Local'>[];
    value: Expression;
  };
  ExpressionStatement: { expression: Expression };
  /** Only comments. */
  Empty: object;
  If: { test: Expression; ifTrue: Statement; ifFalse?: Statement };
  While: { test: Expression; body: Statement };
  DoWhile: { body: Statement; test: Expression };
  For: { start?: Node<'Declaration'> | Expression; test?: Expression; update?: Expression; body: Statement };
  ForEach: { keyword?: 'const' | 'let'; variable: Node<'Local'>; items: Expression; body: Statement };
  Labeled: { label: string; body: Statement };
  Break: { label?: string };
  Continue: { label?: string };
  Return: { value?: Expression };
  Yield: { value: Expression };
  Throw: { value: Expression };
  /** With patterns, the selector is `true` and each test is a condition. */
  Switch: { selector: Expression; cases: Node<'Case'>[]; closing?: string[] };
  Try: {
    resources: (Node<'Declaration'> | Expression)[];
    block: Node<'Block'>;
    catches: Node<'Catch'>[];
    finallyBlock?: Node<'Block'>;
  };
  Class: Declared & {
    typeParameters?: Node<'TypeParameter'>[];
    superclass?: Node<'NamedType'>;
    interfaces?: TypeNode[];
    members: Member[];
    closing?: string[];
  };
}

interface Declared {
  symbol: Sym;
  /** The words before the name, such as `export function`. */
  modifiers?: string[];
  name?: string;
}

interface Parts {
  /** A local variable or a parameter. */
  Local: Declared & { annotation?: TypeNode; value?: Expression; isRest?: boolean; isDefinite?: boolean };
  Case: { tests: Expression[]; isDefault: boolean; statements: Statement[] };
  Catch: { variable: Node<'Local'>; block: Node<'Block'> };
  /** `isEarly`: a superclass's constructor can use it, and its value is then its default. */
  Field: Declared & { annotation?: TypeNode; value?: Expression; isEarly?: boolean };
  /** A constructor's `this(…)` or `super(…)` is `chained`. That, and what comes `before` it, is not in its body. */
  Method: Declared & {
    key?: Expression;
    typeParameters?: Node<'TypeParameter'>[];
    parameters: Node<'Local'>[];
    returns?: TypeNode;
    before?: Statement[];
    chained?: Node<'Call'>;
    /** The overloads that are declared before it. */
    signatures?: Node<'Method'>[];
    body?: Node<'Block'>;
  };
  Initializer: { isStatic: boolean; body: Node<'Block'> };
  Entry: { key: string | Expression; value: Expression };
  TypeParameter: { name: string; bound?: TypeNode };
  /** An import, or else an export that passes on what another file has. */
  Import: { keyword: 'import' | 'export'; from: string; names: Imported[] };
  /** `start` calls `main`. */
  File: {
    source: SourceFile;
    name: string;
    imports: Node<'Import'>[];
    items: Item[];
    closing: string[];
    start?: Statement;
  };
}

/** `*` is a whole module. With no alias, it is all that the module exports. */
export interface Imported {
  name: string;
  alias: string;
  isValue: boolean;
}

interface Types {
  Keyword: { text: string };
  NamedType: { target: Expression; typeArguments: TypeNode[] };
  ArrayType: { element: TypeNode };
  CompositeType: { operator: '|' | '&'; parts: TypeNode[] };
  FunctionType: { parameterTypes: TypeNode[]; returns: TypeNode };
  TupleType: { parts: TypeNode[] };
  LiteralType: { value: string };
}

type Expressions = JavaExpressions & SharedExpressions & TypeScriptExpressions;
type Fields = Expressions & Statements & Parts & Types;

export type Kind = keyof Fields;
export type Node<Kinds extends Kind = Kind> = {
  [K in Kinds]: { kind: K } & Fields[K] & (K extends keyof Expressions ? Typed : Common);
}[Kinds];
export type Expression = Node<keyof Expressions>;
export type Statement = Node<keyof Statements>;
export type TypeNode = Node<keyof Types>;
export type Member = Node<'Field' | 'Method' | 'Initializer' | 'Class' | 'Empty'>;
export type Item = Member | Statement;

/** The fields that hold each kind's children, in the order in which they are worked out. */
export const CHILDREN: { [K in Kind]: (keyof Fields[K])[] } = {
  Variable: [],
  FieldAccess: ['object'],
  Length: ['array'],
  NewArray: ['sizes'],
  Binary: ['left', 'right'],
  Unary: ['operand'],
  Update: ['target', 'value'],
  Current: [],
  Conversion: ['operand'],
  Box: ['operand'],
  Unbox: ['operand'],
  Upcast: ['operand'],
  Cast: ['operand'],
  NotNull: ['operand'],
  InstanceOf: ['operand'],
  Concatenation: ['parts'],
  Call: ['receiver', 'arguments'],
  New: ['outer', 'arguments', 'body'],
  ClassLiteral: [],
  SwitchExpression: ['body'],
  Literal: [],
  This: [],
  Super: [],
  Element: ['array', 'index'],
  ArrayLiteral: ['items'],
  Assignment: ['target', 'value'],
  Conditional: ['test', 'ifTrue', 'ifFalse'],
  Sequence: ['steps'],
  Lambda: ['bound', 'parameters', 'returns', 'body'],
  Reference: [],
  LibraryName: [],
  Global: [],
  Name: [],
  Property: ['object'],
  Apply: ['callee', 'typeArguments', 'arguments'],
  Construct: ['callee', 'typeArguments', 'arguments'],
  Infix: ['left', 'right'],
  Prefix: ['operand'],
  Postfix: ['operand'],
  As: ['operand', 'target'],
  Spread: ['operand'],
  Template: ['parts'],
  ObjectLiteral: ['members'],
  ClassExpression: ['body'],
  Block: ['statements'],
  Declaration: ['variables'],
  Destructuring: ['value', 'variables'],
  ExpressionStatement: ['expression'],
  Empty: [],
  If: ['test', 'ifTrue', 'ifFalse'],
  While: ['test', 'body'],
  DoWhile: ['body', 'test'],
  For: ['start', 'test', 'body', 'update'],
  ForEach: ['items', 'variable', 'body'],
  Labeled: ['body'],
  Break: [],
  Continue: [],
  Return: ['value'],
  Yield: ['value'],
  Throw: ['value'],
  Switch: ['selector', 'cases'],
  Try: ['resources', 'block', 'catches', 'finallyBlock'],
  Class: ['typeParameters', 'superclass', 'interfaces', 'members'],
  Local: ['annotation', 'value'],
  Case: ['tests', 'statements'],
  Catch: ['variable', 'block'],
  Field: ['annotation', 'value'],
  Method: ['key', 'typeParameters', 'parameters', 'returns', 'before', 'chained', 'body'],
  Initializer: ['body'],
  Entry: ['key', 'value'],
  TypeParameter: ['bound'],
  Import: [],
  File: ['items', 'start'],
  Keyword: [],
  NamedType: ['target', 'typeArguments'],
  ArrayType: ['element'],
  CompositeType: ['parts'],
  FunctionType: ['parameterTypes', 'returns'],
  TupleType: ['parts'],
  LiteralType: [],
};

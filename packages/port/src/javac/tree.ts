// javac's trees, types and symbols, as java/TypedTrees.java prints them. The names are those of com.sun.source.tree.

export type Primitive = 'boolean' | 'char' | 'byte' | 'short' | 'int' | 'long' | 'float' | 'double';

export interface ClassType {
  kind: 'class';
  symbol: Sym;
  arguments: Type[];
  /** The enclosing instance's type, for an inner class. */
  outer?: Type;
}

export interface Signature {
  kind: 'method';
  parameters: Type[];
  returns: Type;
}

/** A bounded wildcard is given as its bound. */
export type Type =
  | { kind: Primitive | 'void' | 'null' | 'wildcard' | 'package' | 'none' | 'error' }
  | { kind: 'array'; element: Type }
  | { kind: 'variable'; symbol: Sym }
  | { kind: 'intersection' | 'union'; parts: Type[] }
  | ClassType
  | Signature;

/** A class, a member, a variable or a type parameter. One object stands for it throughout the course. */
export interface Sym {
  /** A name of javax.lang.model.element.ElementKind, such as `CLASS`, `FIELD` or `LOCAL_VARIABLE`. */
  kind: string;
  name: string;
  modifiers: string[];
  /** The nearest enclosing class. */
  owner?: Sym;
  type: Type;
  typeParameters: Sym[];
  /** A class's direct supertypes, or a type parameter's bounds. */
  supertypes: Type[];
  qualifiedName?: string;
  /** What `getName` gives for a class, such as `Oven$TooHot`. */
  binaryName?: string;
  /** Where a class is declared. A class of the JDK has none. */
  file?: string;
  nesting?: 'TOP_LEVEL' | 'MEMBER' | 'LOCAL' | 'ANONYMOUS';
  /** A functional interface's method, and its type there. */
  function?: Sym;
  signature?: Signature;
  isVarArgs?: boolean;
  overrides: Sym[];
  /** The value of a constant variable, as text. */
  constant?: string;
  annotations?: Annotation[];
  /** Whether it is a class of tests. */
  isSuite?: boolean;
  /** Whether it is a field of one, which each test gets afresh. */
  isPerTest?: boolean;
}

export interface Annotation {
  /** With its package. */
  name: string;
  values: Record<string, (string | { type: Type })[] | undefined>;
}

interface Base<Kind extends string> {
  kind: Kind;
  /** Offsets in the text. What javac adds by itself ends at -1. */
  start: number;
  end: number;
  type: Type;
  parent: Node;
  file: SourceFile;
}

interface Invocation {
  symbol: Sym;
  arguments: Node[];
  /** The method's type, with this call's type arguments filled in. */
  signature: Signature;
  /** For a method of variable arity: whether the last argument is the whole array. */
  passesArray?: boolean;
}

export interface Nodes {
  Annotation: object;
  AnyPattern: object;
  ArrayAccess: { expression: Node; index: Node };
  ArrayType: object;
  Assert: { condition: Node };
  Assignment: { variable: Node; expression: Node };
  Binary: { operator: string; leftOperand: Node; rightOperand: Node };
  BindingPattern: { variable: Of<'Variable'> };
  Block: { statements: Node[] };
  Break: { label?: string };
  Case: { expressions: Node[]; labels: Node[]; statements?: Node[]; body?: Node; guard?: Node };
  Catch: { parameter: Of<'Variable'>; block: Of<'Block'> };
  Class: {
    symbol: Sym;
    members: Node[];
    fromInterfaces: { symbol: Sym; signature: Signature }[];
    /** The methods that it inherits, with what each overrides as a member of this class. */
    standIns: { symbol: Sym; overrides: Sym[] }[];
  };
  CompoundAssignment: { operator: string; variable: Node; expression: Node };
  ConditionalExpression: { condition: Node; trueExpression: Node; falseExpression: Node };
  Continue: { label?: string };
  DeconstructionPattern: { deconstructor: Node; nestedPatterns: Node[] };
  DefaultCaseLabel: object;
  DoWhileLoop: { condition: Node; statement: Node };
  EmptyStatement: object;
  EnhancedForLoop: { variable: Of<'Variable'>; expression: Node; statement: Node };
  ExpressionStatement: { expression: Node };
  ForLoop: { initializer: Node[]; condition?: Node; update: Of<'ExpressionStatement'>[]; statement: Node };
  Identifier: { name: string; symbol: Sym };
  If: { condition: Node; thenStatement: Node; elseStatement?: Node };
  InstanceOf: { expression: Node; typeTree?: Node; pattern?: Node };
  LabeledStatement: { label: string; statement: Node };
  LambdaExpression: { parameters: Of<'Variable'>[]; body: Node; signature: Signature };
  Literal: { value?: string };
  MemberReference: { qualifierExpression: Node; symbol: Sym; mode: 'INVOKE' | 'NEW'; signature: Signature };
  MemberSelect: { expression: Node; identifier: string; symbol: Sym };
  Method: { symbol: Sym; parameters: Of<'Variable'>[]; body?: Of<'Block'> };
  MethodInvocation: Invocation & { methodSelect: Of<'Identifier' | 'MemberSelect'> };
  NewArray: { dimensions: Node[]; initializers?: Node[] };
  NewClass: Invocation & { enclosingExpression?: Node; classBody?: Of<'Class'> };
  ParameterizedType: object;
  PatternCaseLabel: { pattern: Node };
  PrimitiveType: object;
  Return: { expression?: Node };
  Switch: { expression: Node; cases: Of<'Case'>[] };
  SwitchExpression: { expression: Node; cases: Of<'Case'>[] };
  Synchronized: { expression: Node; block: Of<'Block'> };
  Throw: { expression: Node };
  Try: { resources: Node[]; block: Of<'Block'>; catches: Of<'Catch'>[]; finallyBlock?: Of<'Block'> };
  TypeCast: { expression: Node };
  Unary: { operator: string; expression: Node };
  Variable: { name: string; symbol: Sym; initializer?: Node };
  WhileLoop: { condition: Node; statement: Node };
  Yield: { value: Node };
}

export type Of<Kind extends keyof Nodes> = { [K in Kind]: Base<K> & Nodes[K] }[Kind];
export type Node = Of<keyof Nodes>;
export type Call = Of<'MethodInvocation' | 'NewClass'>;

/** A Java file. Its lines end in `\n`. */
export interface SourceFile {
  /** Its name within the course, with forward slashes. */
  name: string;
  text: string;
  /** Filled in once javac has accepted it. */
  classes: Of<'Class'>[];
}

const CHILDREN = new WeakMap<Node, Node[]>();

/** Gives each node below this one its parent and its file. */
export function adopt(node: Node, file: SourceFile): void {
  const children = ([] as Node[])
    .concat(...Object.values(node))
    .filter((value) => typeof value?.start === 'number' && value !== node.parent)
    .sort((a, b) => a.start - b.start);
  CHILDREN.set(node, children);
  node.file = file;
  for (const child of children) {
    child.parent = node;
    adopt(child, file);
  }
}

/** The nodes directly below, in the order of the text. */
export function childrenOf(node: Node): Node[] {
  return CHILDREN.get(node) ?? [];
}

/** A node and all below it. */
export function descendants(node: Node, found: Node[] = []): Node[] {
  found.push(node);
  for (const child of childrenOf(node)) descendants(child, found);
  return found;
}

export function nodesIn(file: SourceFile): Node[] {
  return file.classes.flatMap((top) => descendants(top));
}

/** The nearest node above that is of one of the kinds. */
export function enclosing<Kind extends keyof Nodes>(node: Node, ...kinds: Kind[]): Of<Kind> | undefined {
  let above = node.parent;
  while (above && !kinds.includes(above.kind as Kind)) above = above.parent;
  return above as Of<Kind> | undefined;
}

export function contains(outer: Node, inner: Node): boolean {
  let node = inner;
  while (node && node !== outer) node = node.parent;
  return node === outer;
}

export function isSynthetic(node: Node): boolean {
  return node.end < 0;
}

export function lineOf(node: Node): number {
  return node.file.text.slice(0, Math.max(node.start, 0)).split('\n').length;
}

export function sourceOf(node: Node): string {
  return node.file.text.slice(node.start, node.end);
}

/** The symbol that a name or a selection stands for. */
export function symbolOf(node: Node | undefined): Sym | undefined {
  return node?.kind === 'Identifier' || node?.kind === 'MemberSelect' ? node.symbol : undefined;
}

/** What stands before the dot in a call, a class's name included. */
export function receiverOf(call: Call): Node | undefined {
  return call.kind === 'MethodInvocation' && call.methodSelect.kind === 'MemberSelect'
    ? call.methodSelect.expression
    : undefined;
}

/** The variable or element that an assignment, `++` or `--` changes. */
export function targetOf(node: Node): Node | undefined {
  if (node.kind === 'Assignment' || node.kind === 'CompoundAssignment') return node.variable;
  return node.kind === 'Unary' && node.operator.endsWith('CREMENT') ? node.expression : undefined;
}

export function isCall(node: Node): node is Call {
  return node.kind === 'MethodInvocation' || node.kind === 'NewClass';
}

export function isConstructor(node: Node): boolean {
  return node.kind === 'Method' && node.symbol.kind === 'CONSTRUCTOR';
}

/** The value of a literal or a constant variable, as text. */
export function constantText(node: Node): string | undefined {
  return node.kind === 'Literal' ? node.value : symbolOf(node)?.constant;
}

/** The parts of a loop that run only once, before its first round. */
export function loopStart(loop: Node): Node[] {
  if (loop.kind === 'ForLoop') return loop.initializer;
  return loop.kind === 'EnhancedForLoop' ? [loop.expression] : [];
}

export function isNullLiteral(node: Node): boolean {
  return node.kind === 'Literal' && node.type.kind === 'null';
}

export function isKeyword(node: Node | undefined, word: 'this' | 'super'): boolean {
  return node?.kind === 'Identifier' && node.name === word;
}

export function isComparison({ operator }: Of<'Binary'>): boolean {
  return /^(LESS|GREATER|EQUAL|NOT_EQUAL)/.test(operator);
}

export function isLoop(node: Node): boolean {
  return node.kind.endsWith('Loop');
}

/** Whether a node's value can be worked out twice with no harm. */
export function isPure(node: Node): boolean {
  return descendants(node).every(
    (part) =>
      !targetOf(part) &&
      part.kind !== 'NewClass' &&
      part.kind !== 'NewArray' &&
      (part.kind !== 'MethodInvocation' || part.symbol.owner?.qualifiedName === 'java.lang.String'),
  );
}

/** Whether control never goes on to the statement after this one. It errs towards false. */
export function neverCompletes(node: Node | undefined): boolean {
  if (node?.kind === 'Block') return neverCompletes(node.statements.at(-1));
  if (node?.kind === 'If') return neverCompletes(node.thenStatement) && neverCompletes(node.elseStatement);
  return node !== undefined && isJump(node);
}

export function isJump(node: Node): boolean {
  return ['Return', 'Throw', 'Break', 'Continue', 'Yield'].includes(node.kind);
}

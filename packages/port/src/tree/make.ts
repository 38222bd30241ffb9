// Short ways to make nodes.
import type { Sym, Type } from '../javac/tree.js';
import { BOOLEAN, INT, isPrimitive, newSymbol, STRING } from '../javac/types.js';
import type { Expression, Node, Statement, TypeNode } from './nodes.js';

/** The type of a TypeScript expression that stands for nothing in the Java. */
const UNTYPED: Type = { kind: 'none' };
const ZEROS: Record<string, string | bigint | boolean> = { boolean: false, char: '\0', long: 0n };

export function literal(value: Node<'Literal'>['value'], type?: Type): Node<'Literal'> {
  const natural = { string: STRING, boolean: BOOLEAN, number: INT }[typeof value as string];
  return { kind: 'Literal', value, type: type ?? natural ?? UNTYPED };
}

/** What a field or an element holds before it is given a value. */
export function defaultValue(type: Type): Node<'Literal'> {
  return literal(isPrimitive(type) ? (ZEROS[type.kind] ?? 0) : null, type);
}

export function variable(symbol: Sym): Node<'Variable'> {
  return { kind: 'Variable', symbol, type: symbol.type };
}

/** A variable of the translation's own, which is declared with the others. It gets a name that is free. */
export function newVariable(name: string, type: Type = UNTYPED): Sym {
  return newSymbol('NEW_VARIABLE', name, type);
}

/** The same, but a later pass declares it before its first use. */
export function temporary(name: string, type: Type): Sym {
  return newSymbol('TEMPORARY_VARIABLE', name, type);
}

export function local(symbol: Sym, value?: Expression): Node<'Local'> {
  return { kind: 'Local', symbol, value };
}

export function declare(symbol: Sym, value?: Expression): Node<'Declaration'> {
  return { kind: 'Declaration', variables: [local(symbol, value)] };
}

export function self(type: Type = UNTYPED): Expression {
  return { kind: 'This', type };
}

export function superKeyword(type: Type = UNTYPED): Expression {
  return { kind: 'Super', type };
}

/** A static field, or one of `this`. */
export function field(symbol: Sym): Node<'FieldAccess'> {
  const object = symbol.modifiers.includes('static') ? undefined : self(symbol.owner?.type);
  return { kind: 'FieldAccess', object, symbol, type: symbol.type };
}

export function reference(symbol: Sym): Expression {
  return { kind: 'Reference', symbol, type: UNTYPED };
}

/** An export of the library, or one of its members, such as `Strings.charAt`. */
export function library(path: string): Expression {
  const [name, ...members] = path.split('.');
  return members.reduce(property, { kind: 'LibraryName', name, type: UNTYPED });
}

/** One of JavaScript's own names, such as `Math.trunc`. */
export function global(path: string): Expression {
  const [name, ...members] = path.split('.');
  return members.reduce(property, { kind: 'Global', name, type: UNTYPED });
}

export function name(text: string): Expression {
  return { kind: 'Name', text, type: UNTYPED };
}

export function property(object: Expression, name: string): Expression {
  return { kind: 'Property', object, name, type: UNTYPED };
}

export function element(array: Expression, index: Expression): Expression {
  return { kind: 'Element', array, index, type: UNTYPED };
}

export function apply(callee: Expression, args: Expression[] = [], typeArguments?: TypeNode[]): Expression {
  return { kind: 'Apply', callee, arguments: args, typeArguments, type: UNTYPED };
}

export function construct(
  callee: Expression,
  args: Expression[] = [],
  typeArguments?: TypeNode[],
): Expression {
  return { kind: 'Construct', callee, arguments: args, typeArguments, type: UNTYPED };
}

export function callMethod(object: Expression, name: string, ...args: Expression[]): Expression {
  return apply(property(object, name), args);
}

export function callLibrary(path: string, ...args: Expression[]): Expression {
  return apply(library(path), args);
}

export function callGlobal(path: string, ...args: Expression[]): Expression {
  return apply(global(path), args);
}

export function infix(left: Expression, operator: string, right: Expression): Expression {
  return { kind: 'Infix', operator, left, right, type: UNTYPED };
}

export function prefix(operator: string, operand: Expression): Expression {
  return { kind: 'Prefix', operator, operand, type: UNTYPED };
}

export function conditional(test: Expression, ifTrue: Expression, ifFalse: Expression): Expression {
  return { kind: 'Conditional', test, ifTrue, ifFalse, type: UNTYPED };
}

export function as(operand: Expression, target: TypeNode): Expression {
  return { kind: 'As', operand, target, type: UNTYPED };
}

export function spread(operand: Expression): Expression {
  return { kind: 'Spread', operand, type: UNTYPED };
}

export function array(items: Expression[], type: Type = UNTYPED): Node<'ArrayLiteral'> {
  return { kind: 'ArrayLiteral', items, type };
}

export function template(...parts: Expression[]): Expression {
  return { kind: 'Template', parts, type: STRING };
}

export function objectLiteral(members: Node<'Entry' | 'Method'>[]): Expression {
  return { kind: 'ObjectLiteral', members, type: UNTYPED };
}

export function arrow(parameters: Sym[], body: Expression | Node<'Block'>): Node<'Lambda'> {
  return { kind: 'Lambda', parameters: parameters.map((each) => local(each)), body, type: UNTYPED };
}

export function assign(target: Expression, value: Expression): Node<'Assignment'> {
  return { kind: 'Assignment', target, value, type: target.type };
}

export function sequence(...steps: Expression[]): Expression {
  return steps.length === 1 ? steps[0] : { kind: 'Sequence', steps, type: steps[steps.length - 1].type };
}

export function statement(expression: Expression): Statement {
  return { kind: 'ExpressionStatement', expression };
}

export function block(statements: Statement[]): Node<'Block'> {
  return { kind: 'Block', statements };
}

export function asBlock(body: Statement): Node<'Block'> {
  return body.kind === 'Block' ? body : block([body]);
}

export function ifThen(test: Expression, ifTrue: Statement, ifFalse?: Statement): Statement {
  return { kind: 'If', test, ifTrue, ifFalse };
}

export function returning(value: Expression): Statement {
  return { kind: 'Return', value };
}

export function throwing(value: Expression): Statement {
  return { kind: 'Throw', value };
}

export function keyword(text: string): TypeNode {
  return { kind: 'Keyword', text };
}

export function namedType(target: Expression, typeArguments: TypeNode[] = []): Node<'NamedType'> {
  return { kind: 'NamedType', target, typeArguments };
}

export function union(...parts: TypeNode[]): TypeNode {
  return parts.length === 1 ? parts[0] : { kind: 'CompositeType', operator: '|', parts };
}

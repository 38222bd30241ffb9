// Writes an expression, in the form that its own Java type has in TypeScript.
import { isLifted } from '../../analysis/shapes.js';
import {
  enclosing,
  isKeyword,
  isPure,
  type Node,
  type Of,
  type Sym,
  symbolOf,
  type Type,
  targetOf,
} from '../../javac/tree.js';
import { isLocal, isOwn, isPrimitive, isStatic, isTypeName } from '../../javac/types.js';
import { Refusal } from '../../problems.js';
import type { Context } from '../context.js';
import { switchExpression } from '../statements/switches.js';
import { className } from '../types.js';
import { elementValue, newArray } from './arrays.js';
import { assignment, compoundAssignment, increment } from './assignments.js';
import { call, creation } from './calls.js';
import { cast, kindOf, nonNull, operand, value } from './conversions.js';
import { lambda } from './lambdas.js';
import { libraryField } from './library-calls.js';
import { literal } from './literals.js';
import { binary, unary } from './operators.js';
import { instanceTest } from './patterns.js';

/** `wanted` is the type that the value is about to be given, which a raw `new` takes as its own. */
export function expression(cx: Context, node: Node, wanted?: Type): string {
  switch (node.kind) {
    case 'Literal':
      return literal(cx, node);
    case 'Identifier':
    case 'MemberSelect':
      return variable(cx, node);
    case 'ArrayAccess':
      return elementValue(cx, node);
    case 'NewArray':
      return newArray(cx, node, wanted);
    case 'Binary':
      return binary(cx, node);
    case 'Unary':
      return targetOf(node) ? increment(cx, node) : unary(cx, node);
    case 'Assignment':
      return assignment(cx, node);
    case 'CompoundAssignment':
      return compoundAssignment(cx, node);
    case 'ConditionalExpression':
      return conditional(cx, node);
    case 'TypeCast':
      return cast(cx, node);
    case 'InstanceOf':
      return instanceTest(cx, node.expression, node.pattern ?? (node.typeTree as Node));
    case 'MethodInvocation':
      return call(cx, node);
    case 'NewClass':
      return creation(cx, node, wanted);
    case 'LambdaExpression':
      return lambda(cx, node);
    case 'SwitchExpression':
      return switchExpression(cx, node);
    case 'MemberReference':
      throw new Refusal(
        node,
        'A method reference on the result of a call cannot be translated.',
        'Keep the object in a variable first.',
      );
    default:
      throw new Refusal(
        node,
        `This expression (${node.kind}) cannot be translated.`,
        'Write it in the Java of version 17.',
      );
  }
}

export function condition(cx: Context, node: Node): string {
  return operand(cx, node, 'boolean');
}

function conditional(cx: Context, node: Of<'ConditionalExpression'>): string {
  const branch = (each: Node) =>
    isPrimitive(node.type) ? operand(cx, each, kindOf(cx, node)) : value(cx, each, node.type, true);
  return `(${condition(cx, node.condition)} ? ${branch(node.trueExpression)} : ${branch(node.falseExpression)})`;
}

function variable(cx: Context, node: Of<'Identifier' | 'MemberSelect'>): string {
  const { symbol } = node;
  if (node.kind === 'Identifier') {
    if (isKeyword(node, 'this') || isKeyword(node, 'super')) return node.name;
    if (isLocal(symbol)) return cx.local(symbol);
  } else {
    if (node.identifier === 'this') return enclosingInstance(cx, node, symbolOf(node.expression) as Sym);
    if (node.identifier === 'class') return className(cx, symbolOf(node.expression) ?? symbol, node);
    if (node.expression.type.kind === 'array') return `${nonNull(cx, node.expression)}.length`;
  }
  return isOwn(symbol) ? member(cx, node) : libraryField(cx, node);
}

/** One of the course's own fields or methods, with what it belongs to. */
export function member(cx: Context, node: Of<'Identifier' | 'MemberSelect'>): string {
  const { symbol } = node;
  const { names, shapes } = cx.facts;
  if (!isStatic(symbol)) {
    const isSuperField =
      node.kind === 'MemberSelect' && isKeyword(node.expression, 'super') && symbol.kind === 'FIELD';
    return `${isSuperField ? 'this' : receiver(cx, node)}.${names.of(symbol)}`;
  }
  const name = shapes.isFreestanding(symbol)
    ? cx.reference(symbol)
    : `${cx.reference(symbol.owner as Sym)}.${names.of(symbol)}`;
  const hasEffect = node.kind === 'MemberSelect' && !isTypeName(node.expression) && !isPure(node.expression);
  return hasEffect ? `(${expression(cx, node.expression)}, ${name})` : name;
}

/** The object whose member is used. */
export function receiver(cx: Context, node: Of<'Identifier' | 'MemberSelect'>): string {
  if (node.kind === 'MemberSelect') return nonNull(cx, node.expression);
  return enclosingInstance(cx, node, cx.facts.shapes.outerReachedBy(node) as Sym);
}

/** The instance of an enclosing class, as it is reached from a node. */
export function enclosingInstance(cx: Context, node: Node, owner: Sym): string {
  let text = 'this';
  for (
    let within = enclosing(node, 'Class');
    within && within.symbol !== owner;
    within = enclosing(within, 'Class')
  ) {
    text = isLifted(within.symbol) ? `${text}.outer` : cx.aliasOfThis(within.symbol.owner as Sym);
  }
  return text;
}

// Converts values from one of Java's types to another.
import { constantOf, magnitude } from '../../analysis/constants.js';
import { signOfZeroShows } from '../../analysis/exactness.js';
import { isNullLiteral } from '../../analysis/nulls.js';
import { type Node, type Of, type Primitive, receiverOf, type Sym, type Type } from '../../javac/tree.js';
import {
  ancestors,
  innermost,
  isInterface,
  isObject,
  isOwn,
  isPrimitive,
  isRaw,
  isString,
  nameOf,
  partsOf,
  primitiveOf,
} from '../../javac/types.js';
import { Refusal } from '../../problems.js';
import type { Context } from '../context.js';
import { className, typeText } from '../types.js';
import { expression } from './expressions.js';
import { wrappedInt } from './operators.js';

/** How a primitive is held. `small` is a long in a number, and `long` one in a bigint. */
export type Kind = Primitive | 'small';

export function kindOf(cx: Context, node: Node): Kind {
  const primitive = primitiveOf(node.type) as Primitive;
  return primitive === 'long' && cx.facts.longs.isSmall(node) ? 'small' : primitive;
}

export function isReal(kind: Kind | undefined): boolean {
  return kind === 'double' || kind === 'float';
}

/** An expression whose TypeScript type does not include null. */
export function nonNull(cx: Context, node: Node): string {
  return expression(cx, node) + (cx.facts.nulls.mayBeNull(node) ? '!' : '');
}

/** An expression that may not be null, where JavaScript would carry on with it. */
export function nullChecked(cx: Context, node: Node): string {
  if (isPrimitive(node.type) || node.kind === 'Literal' || !cx.needs(node, 'null')) return nonNull(cx, node);
  return cx.guarded(node, 'null', `${cx.library('notNull')}(${expression(cx, node)})`);
}

/** An expression of a primitive type or its box, widened. */
export function operand(cx: Context, node: Node, to: Kind): string {
  const from = kindOf(cx, node) ?? to;
  if (isReal(to) && /^(int|short|byte)$/.test(from))
    return widen(cx, node, withoutMinusZero(cx, node), from, to);
  const string = node.kind === 'MethodInvocation' && node.symbol.name === 'charAt' && receiverOf(node);
  if (string && isString(string.type) && to !== 'char' && !cx.needs(node, 'index')) {
    const code = `${nonNull(cx, string)}.charCodeAt(${operand(cx, node.arguments[0], 'int')})`;
    return widen(cx, node, code, 'int', to);
  }
  return widen(cx, node, nullChecked(cx, node), from, to);
}

function withoutMinusZero(cx: Context, node: Node): string {
  const { exactness } = cx.facts;
  if (exactness.mode === 'exact' || constantOf(node) || node.kind === 'Literal' || !signOfZeroShows(node))
    return nullChecked(cx, node);
  if (cx.isChecking) return cx.probe('zero', node, nullChecked(cx, node));
  return exactness.wasMet(node, 'zero') || exactness.mayBeMinusZero(node)
    ? wrappedInt(cx, node)
    : nullChecked(cx, node);
}

/** A conversion that loses no magnitude. `node` is the value's source. */
export function widen(cx: Context, node: Node, text: string, from: Kind, to: Kind): string {
  if (from === to) return text;
  if (from === 'char') return widen(cx, node, `${text}.charCodeAt(0)`, 'int', to);
  if (to === 'char' && text === '0') return "'\\0'";
  if (to === 'char') return `${cx.global('String')}.fromCharCode(${text})`;
  if (to === 'long') {
    const isNumeral = /^(\d\w*|\(-\d+\))$/.test(text);
    return isNumeral ? text.replace(/\)?$/, 'n$&') : `${cx.global('BigInt')}(${text})`;
  }
  if (from === 'long')
    return to === 'float' ? `${cx.library('toFloat')}(${text})` : `${cx.global('Number')}(${text})`;
  const known = constantOf(node);
  const fitsFloat =
    from === 'byte' ||
    from === 'short' ||
    (known !== undefined && magnitude(known) <= 2n ** 24n && from !== 'double');
  return to === 'float' && !fitsFloat ? `${cx.global('Math')}.fround(${text})` : text;
}

const RANK: Kind[] = ['byte', 'short', 'char', 'int', 'small', 'long', 'float', 'double'];

function isWidening(from: Kind, to: Kind): boolean {
  return from === to || to === 'float' || (to !== 'char' && RANK.indexOf(from) < RANK.indexOf(to));
}

/** A cast between primitives, written or implied by `+=`. `place` is the node that does it. */
export function narrow(cx: Context, place: Node, text: string, from: Kind, to: Kind): string {
  if (isWidening(from, to)) return widen(cx, place, text, from, to);
  const call = (name: string, value = text) => `${cx.library(name)}(${value})`;
  const truncated = `${cx.global('Math')}.trunc(${text})`;
  switch (to) {
    case 'char':
      if (cx.isChecking && isReal(from))
        return widen(cx, place, cx.probe('truncated', place, text), 'int', to);
      return from === 'long' || (isReal(from) && cx.needs(place, 'wrap'))
        ? call('toChar')
        : widen(cx, place, text, 'int', to);
    case 'byte':
    case 'short':
      return call(to === 'byte' ? 'toByte' : 'toShort', from === 'small' ? `${text} | 0` : text);
    case 'small':
      return truncated;
    case 'long':
      return call('toLong', cx.isChecking ? cx.probe('real', place, text) : text);
  }
  if (cx.isChecking)
    return cx.probe(from === 'long' ? 'lowBits' : isReal(from) ? 'truncated' : 'int', place, text);
  if (from === 'long') return call('toInt');
  if (from === 'small') return cx.needs(place, 'wrap') ? `(${text} | 0)` : text;
  return cx.needs(place, 'wrap') ? call('toInt') : truncated;
}

export function cast(cx: Context, node: Of<'TypeCast'>): string {
  const { type, expression: inner } = node;
  if (isPrimitive(type) && primitiveOf(inner.type)) return primitiveCast(cx, node);
  if (inner.kind === 'NewArray' || inner.kind === 'LambdaExpression') return expression(cx, inner, type);
  return isPrimitive(inner.type) || isNullLiteral(inner) ? value(cx, inner, type) : referenceCast(cx, node);
}

function primitiveCast(cx: Context, node: Of<'TypeCast'>): string {
  const inner = node.expression;
  const [from, to] = [kindOf(cx, inner), kindOf(cx, node)];
  if (isWidening(from, to)) return operand(cx, inner, to);
  const known = constantOf(inner);
  if (known !== undefined && known === constantOf(node) && from !== 'long') return operand(cx, inner, to);
  const isWhole =
    inner.kind === 'MethodInvocation' && !isOwn(inner.symbol) && /^(floor|ceil)$/.test(inner.symbol.name);
  if (isWhole && (to === 'small' || (to === 'int' && !cx.needs(node, 'wrap')))) return expression(cx, inner);
  return narrow(cx, node, nullChecked(cx, inner), from, to);
}

function referenceCast(cx: Context, node: Of<'TypeCast'>): string {
  const { type, expression: inner } = node;
  const [from, to] = [typeText(cx, inner.type, node), typeText(cx, type, node)];
  if (from === to || to === 'unknown') return nonNull(cx, inner);
  const isUpward = isSubtype(inner.type, type);
  const isOwnClass = type.kind === 'class' && isOwn(type.symbol) && !isInterface(type.symbol);
  if (isOwnClass && !isUpward && cx.needs(node, 'cast')) {
    const checked = `${cx.library('cast')}(${expression(cx, inner)}, ${className(cx, type.symbol, node)})`;
    return `(${cx.guarded(node, 'cast', checked)} as ${to})`;
  }
  const held = innermost(inner.type);
  const overlaps =
    isUpward || isSubtype(type, inner.type) || isObject(held) || nameOf(held) === 'java.lang.Comparable';
  return `(${expression(cx, inner)} as ${overlaps ? '' : 'unknown as '}${to})`;
}

function isSubtype(below: Type, above: Type): boolean {
  return above.kind === 'class' && ancestors(below).some(({ symbol }) => symbol === above.symbol);
}

/** An expression as it is assigned, passed or returned. */
export function value(cx: Context, node: Node, target: Type, mayBeNull = false): string {
  const to = primitiveOf(target);
  if (isPrimitive(target) || (to && isPrimitive(node.type))) return operand(cx, node, to as Kind);
  if (isPrimitive(node.type)) return operand(cx, node, node.type.kind as Kind);
  const mark = cx.facts.nulls.mayBeNull(node) && !mayBeNull && !isObject(target) ? '!' : '';
  const text = expression(cx, node, target) + mark;
  if (nameOf(target) === 'java.lang.CharSequence' && /String(Builder|Buffer)$/.test(nameOf(node.type)))
    return `${text}.toString()`;
  if (
    target.kind === 'class' &&
    target.symbol.function &&
    !isOwn(target.symbol) &&
    node.type.kind === 'class' &&
    isOwn(node.type.symbol) &&
    nameOf(target).includes('.function.')
  ) {
    throw new Refusal(
      node,
      `A class that implements ${target.symbol.name} cannot be translated.`,
      'Write it as a lambda.',
    );
  }
  // Java only warns where a raw type meets a generic one.
  const isCreation = node.kind === 'NewArray' || node.kind === 'NewClass' || node.kind === 'LambdaExpression';
  const isUnchecked =
    isRaw(node.type) &&
    !isRaw(target) &&
    partsOf(target).some((part) => part.kind === 'class' && part.arguments.length > 0);
  return isUnchecked && !isCreation ? `(${text} as ${typeText(cx, target, node)})` : text;
}

/** An expression as it is stored in a variable, or returned by a method. */
export function valueFor(cx: Context, node: Node, slot: Sym | undefined, type: Type): string {
  if (slot && cx.facts.longs.isSmallVariable(slot)) return operand(cx, node, 'small');
  return value(cx, node, type, cx.facts.nulls.isNullable(slot));
}

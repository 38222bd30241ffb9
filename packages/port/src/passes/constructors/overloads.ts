// A class has one constructor in TypeScript. This works out how that one tells which of Java's was called.
import type { Sym, Type } from '../../javac/tree.js';
import { isInterface, isOwn, isString, isSubclass, primitiveOf, shortName } from '../../javac/types.js';
import { hasRunTimeClass } from '../../tables/classes.js';
import { callGlobal, element, infix, literal, prefix, property, variable } from '../../tree/make.js';
import type { Expression, Node } from '../../tree/nodes.js';
import { isNeverNull } from '../../tree/queries.js';
import { classReference, primitiveName } from '../../typescript/types.js';
import type { Context } from '../context.js';

export type Constructor = Node<'Method'> & { body: Node<'Block'> };

export interface Overload {
  method: Constructor;
  /** A word that callers pass first, where the arguments alone cannot tell, as with an int and a double. */
  tag?: string;
}

/** A test of the array of arguments. Two with one key are the same. */
interface Test {
  key: string;
  of(args: Sym): Expression;
}

export function delegates({ chained }: Node<'Method'>): boolean {
  return chained?.receiver?.kind === 'This';
}

/** The constructors, each before the one that it calls with `this(…)`. */
export function overloadsOf(cx: Context, methods: Constructor[]): Overload[] {
  const overloads: Overload[] = methods.map((method) => ({ method }));
  for (const [i, overload] of overloads.entries()) {
    if (overloads.slice(0, i).every((other) => other.tag || differenceOf(cx, other, overload))) continue;
    overload.tag = overload.method.parameters.map(({ symbol }) => shortName(symbol.type)).join(', ');
  }
  // A tag makes its list longer, and so can make it look like one whose first value is a string.
  for (const overload of overloads) {
    const mayBeTag = (other: Overload) =>
      other.tag !== undefined &&
      lengthOf(other) === lengthOf(overload) &&
      /^(string|)$/.test(runTimeType(cx, overload.method.parameters[0].symbol.type) ?? '');
    if (!overload.tag && overloads.some(mayBeTag))
      overload.tag = overload.method.parameters.map(({ symbol }) => shortName(symbol.type)).join(', ');
  }
  const depthOf = (method: Constructor): number =>
    delegates(method)
      ? 1 + depthOf(methods.find(({ symbol }) => symbol === method.chained?.method) as Constructor)
      : 0;
  return overloads.sort((a, b) => depthOf(b.method) - depthOf(a.method));
}

export function lengthOf({ method, tag }: Overload): number {
  return method.parameters.length + (tag ? 1 : 0);
}

/** The test for one overload, given that only the others are still possible. */
export function testFor(cx: Context, ours: Overload, others: Overload[], args: Sym): Expression {
  const tests = new Map(
    others.map((other) => differenceOf(cx, ours, other) as Test).map((test) => [test.key, test]),
  );
  const ordered = [...tests.values()].sort((a, b) => Number(b.key === 'length') - Number(a.key === 'length'));
  return ordered.map((test) => test.of(args)).reduce((left, right) => infix(left, '&&', right));
}

/** A test that holds for the one overload's arguments, and not for the other's. */
function differenceOf(cx: Context, ours: Overload, theirs: Overload): Test | undefined {
  const first = (args: Sym) => element(variable(args), literal(0));
  if (lengthOf(ours) !== lengthOf(theirs))
    return {
      key: 'length',
      of: (args) => infix(property(variable(args), 'length'), '===', literal(lengthOf(ours))),
    };
  if (ours.tag) return { key: 'tag', of: (args) => infix(first(args), '===', literal(ours.tag as string)) };
  if (theirs.tag)
    return { key: theirs.tag, of: (args) => infix(first(args), '!==', literal(theirs.tag as string)) };
  for (const [i, { symbol }] of ours.method.parameters.entries()) {
    const other = theirs.method.parameters[i].symbol;
    const item = (args: Sym) => element(variable(args), literal(i));
    const [yes, no] = [recognizer(cx, symbol, other), recognizer(cx, other, symbol)];
    if (yes) return { key: `${i} is`, of: (args) => yes(item(args)) };
    if (no) return { key: `${i} is not ${shortName(other.type)}`, of: (args) => prefix('!', no(item(args))) };
  }
  return undefined;
}

/** What `typeof` says of a type's values, or `array`. Nothing if they can be anything. */
function runTimeType({ boxes }: Context, type: Type): string | undefined {
  const primitive = primitiveOf(type);
  if (primitive) return boxes.kindIn(type) ? 'object' : primitiveName(primitive);
  if (isString(type)) return 'string';
  if (type.kind === 'array') return 'array';
  const isObject =
    type.kind === 'class' &&
    (isOwn(type.symbol) ||
      hasRunTimeClass(type.symbol) ||
      /^(Comparator|Iterable|Iterator|Queue|Deque)$/.test(type.symbol.name));
  return isObject ? 'object' : undefined;
}

/** A test that holds for all of the one parameter's values, and for none of the other's. */
function recognizer(
  cx: Context,
  ours: Sym,
  { type: other }: Sym,
): ((value: Expression) => Expression) | undefined {
  const { type } = ours;
  const [ourType, theirType] = [runTimeType(cx, type), runTimeType(cx, other)];
  if (!ourType || !theirType || !cx.flows.inflowsOf(ours).every(isNeverNull)) return undefined;
  if (ourType !== 'object') {
    if (ourType === theirType) return undefined;
    return (value) =>
      ourType === 'array'
        ? callGlobal('Array.isArray', value)
        : infix(prefix('typeof', value), '===', literal(ourType));
  }
  if (type.kind !== 'class' || isInterface(type.symbol) || primitiveOf(type)) return undefined;
  const overlaps =
    other.kind === 'class' &&
    theirType === 'object' &&
    (isInterface(other.symbol) ||
      isSubclass(type.symbol, other.symbol) ||
      isSubclass(other.symbol, type.symbol));
  return overlaps ? undefined : (value) => infix(value, 'instanceof', classReference(type.symbol, undefined));
}

// A class has one constructor in TypeScript. This works out how that one tells which of Java's was called.
import { chainedCall, constructorsOf, delegation, ownStatements } from '../../analysis/initialization.js';
import { type Node, type Of, symbolOf, type Type } from '../../javac/tree.js';
import { isInterface, isOwn, isString, isSubclass, primitiveOf, shortName } from '../../javac/types.js';
import { hasRunTimeClass } from '../../tables/classes.js';
import type { Context } from '../context.js';
import { className, primitiveText } from '../types.js';

export interface Overload {
  method: Of<'Method'>;
  /** A word that callers pass first, where the arguments alone cannot tell, as with an int and a double. */
  tag?: string;
  /** A shorter constructor that only calls this one, and becomes its default arguments. */
  shorter?: Of<'Method'>;
}

const OVERLOADS = new WeakMap<Node, Overload[]>();

export function overloadsOf(cx: Context, node: Of<'Class'>): Overload[] {
  const known = OVERLOADS.get(node);
  if (known) return known;
  const methods = constructorsOf(node);
  const shorter = methods.length === 2 ? methods.find(onlyAddsDefaults) : undefined;
  const overloads: Overload[] = methods
    .filter((method) => method !== shorter)
    .map((method) => ({ method, shorter }));
  for (const [i, overload] of overloads.entries()) {
    if (overloads.slice(0, i).every((other) => other.tag || differenceOf(cx, other, overload))) continue;
    overload.tag = overload.method.parameters.map(({ symbol }) => shortName(symbol.type)).join(', ');
  }
  OVERLOADS.set(node, overloads);
  return overloads;
}

function onlyAddsDefaults(method: Of<'Method'>): boolean {
  const call = delegation(method);
  if (!call || ownStatements(method).length > 0 || call.symbol.isVarArgs || method.symbol.isVarArgs)
    return false;
  const { parameters } = method;
  const isPassedOn = ({ symbol }: Of<'Variable'>, i: number) =>
    symbolOf(call.arguments[i]) === symbol && symbol.type === call.signature.parameters[i];
  return call.arguments.length > parameters.length && parameters.every(isPassedOn);
}

/** A constructor that another calls with `this(…)` becomes a method, so that both branches can run it. */
export function becomesMethod(cx: Context, owner: Of<'Class'>, method: Of<'Method'> | undefined): boolean {
  return (
    method !== undefined &&
    overloadsOf(cx, owner).some((each) => delegation(each.method)?.symbol === method.symbol)
  );
}

/** Whether each overload has to call `super` in its own way. */
export function callsSuperInBranches(cx: Context, node: Of<'Class'>): boolean {
  const overloads = overloadsOf(cx, node);
  return (
    overloads.length > 1 &&
    overloads.some(({ method }) => !delegation(method) && (chainedCall(method)?.arguments.length ?? 0) > 0)
  );
}

function lengthOf({ method, tag }: Overload): number {
  return method.parameters.length + (tag ? 1 : 0);
}

/** What `typeof` says of a type's values, or `array`. Nothing if they can be anything. */
function runTimeType(type: Type): string | undefined {
  const primitive = primitiveOf(type);
  if (primitive) return primitiveText(primitive);
  if (isString(type)) return 'string';
  if (type.kind === 'array') return 'array';
  return type.kind === 'class' && (isOwn(type.symbol) || hasRunTimeClass(type.symbol)) ? 'object' : undefined;
}

type Test = (args: string) => string;

/** A test that holds for the one overload's arguments, and not for the other's. */
function differenceOf(cx: Context, ours: Overload, theirs: Overload): Test | undefined {
  if (lengthOf(ours) !== lengthOf(theirs)) return (args) => `${args}.length === ${lengthOf(ours)}`;
  if (ours.tag) return (args) => `${args}[0] === ${JSON.stringify(ours.tag)}`;
  if (theirs.tag) return (args) => `${args}[0] !== ${JSON.stringify(theirs.tag)}`;
  for (const [i, parameter] of ours.method.parameters.entries()) {
    const other = theirs.method.parameters[i];
    const yes = recognizer(cx, parameter, other);
    if (yes) return (args) => yes(`${args}[${i}]`);
    const no = recognizer(cx, other, parameter);
    if (no) return (args) => `!(${no(`${args}[${i}]`)})`;
  }
  return undefined;
}

/** A test that holds for the one parameter's values, and not for the other's. */
function recognizer(cx: Context, ours: Of<'Variable'>, theirs: Of<'Variable'>): Test | undefined {
  const [type, other] = [ours.symbol.type, theirs.symbol.type];
  const [ourType, theirType] = [runTimeType(type), runTimeType(other)];
  const isOtherInterface =
    other.kind === 'class' && /^(Comparator|Iterable|Collection|List|Set|Map)$/.test(other.symbol.name);
  if (
    !ourType ||
    cx.facts.nulls.isNullable(ours.symbol) ||
    (!theirType && !(isOtherInterface && ourType !== 'object'))
  )
    return undefined;
  if (ourType !== 'object') {
    if (ourType === theirType) return undefined;
    return (value) =>
      ourType === 'array' ? `${cx.global('Array')}.isArray(${value})` : `typeof ${value} === '${ourType}'`;
  }
  if (type.kind !== 'class' || isInterface(type.symbol)) return undefined;
  const overlaps =
    other.kind === 'class' &&
    theirType === 'object' &&
    (isInterface(other.symbol) ||
      isSubclass(type.symbol, other.symbol) ||
      isSubclass(other.symbol, type.symbol));
  return overlaps ? undefined : (value) => `${value} instanceof ${className(cx, type.symbol, ours)}`;
}

/** The test for one overload, given that none before it applied. */
export function testFor(cx: Context, overloads: Overload[], index: number, args: string): string {
  const tests = overloads
    .slice(index + 1)
    .map((other) => (differenceOf(cx, overloads[index], other) as Test)(args));
  const isLength = (test: string) => Number(test.includes('.length ==='));
  return [...new Set(tests)].sort((a, b) => isLength(b) - isLength(a)).join(' && ');
}

/** Whether the number of arguments is enough for TypeScript to know their types. */
export function isKnownByLength(overloads: Overload[], overload: Overload): boolean {
  return overloads.every((other) => other === overload || lengthOf(other) !== lengthOf(overload));
}

// Writes fields, as the variables of a module or as members.
import { constructorsOf, delegation, isAlwaysInitialized } from '../../analysis/initialization.js';
import { isStaticBlock } from '../../analysis/shapes.js';
import {
  contains,
  descendants,
  enclosing,
  type Node,
  type Of,
  receiverOf,
  type Sym,
  symbolOf,
} from '../../javac/tree.js';
import { ancestors, has, isField, isObject, isStatic, isString, primitiveOf } from '../../javac/types.js';
import type { Context } from '../context.js';
import { valueFor } from '../expressions/conversions.js';
import { annotation } from '../statements/variables.js';
import { defaultValue, slotType } from '../types.js';
import { becomesMethod, callsSuperInBranches } from './constructor-overloads.js';
import { exported, modifiers } from './methods.js';

/** A field's first value: its initializer, or else Java's default. */
export function initialValue(cx: Context, { symbol, initializer }: Of<'Variable'>): string {
  if (!initializer) {
    if (cx.facts.longs.isSmallVariable(symbol)) return '0';
    return cx.facts.nulls.isNullable(symbol) ? 'null' : defaultValue(symbol.type);
  }
  const [prelude, text] = cx.withPrelude(symbol.owner, () => valueFor(cx, initializer, symbol, symbol.type));
  return prelude ? `(() => {\n${prelude}\nreturn ${text};\n})()` : text;
}

function initialized(cx: Context, node: Of<'Variable'>): string {
  const isPlainZero = !node.initializer && !defaultValue(node.symbol.type).startsWith('null');
  return `${isPlainZero ? '' : annotation(cx, node)} = ${initialValue(cx, node)};`;
}

export function moduleVariable(cx: Context, node: Of<'Variable'>): string {
  const { symbol } = node;
  const keyword = cx.facts.program.isWritten(symbol) ? 'let' : 'const';
  const text =
    keyword === 'const' && !node.initializer
      ? `: ${slotType(cx, symbol, symbol.type, node)} = ${initialValue(cx, node)};`
      : initialized(cx, node);
  return `${exported(cx, symbol)}${keyword} ${cx.facts.names.of(symbol)}${text}`;
}

/**
 * The fields and initializer blocks that the constructor has to run, because they need what only it can set up.
 * All that follow the first go with it, to keep their order.
 */
export function deferredInitializers(cx: Context, node: Of<'Class'>): Node[] {
  const { shapes } = cx.facts;
  const isNeeded = (member: Node) =>
    member.kind === 'Variable' &&
    !isStatic(member.symbol) &&
    (member.initializer || !isAlwaysInitialized(member));
  const steps = node.members.filter((member) =>
    member.kind === 'Block' ? !isStaticBlock(member) : isNeeded(member),
  );
  if (callsSuperInBranches(cx, node)) return steps;
  const usesOuter = (part: Node) =>
    part.kind === 'MethodInvocation' || ![undefined, node.symbol].includes(shapes.outerReachedBy(part));
  const first = steps.findIndex(
    (step) => step.kind === 'Block' || (shapes.hasOuter(node.symbol) && descendants(step).some(usesOuter)),
  );
  return first < 0 ? [] : steps.slice(first).filter((step) => step.kind !== 'Variable' || step.initializer);
}

export function fieldMember(cx: Context, node: Of<'Variable'>, deferred: Node[]): string {
  const { symbol } = node;
  const owner = node.parent as Of<'Class'>;
  // TypeScript lets only the constructor's own statements set a readonly field, and sees no others.
  const isSetElsewhere = cx.facts.program
    .writesOf(symbol)
    .some((write) => isStatic(symbol) || becomesMethod(cx, owner, enclosing(write, 'Method')));
  const head = `${modifiers(cx, symbol)}${has(symbol, 'final') && !isSetElsewhere ? 'readonly ' : ''}${cx.facts.names.of(symbol)}`;
  if (symbol.kind === 'ENUM_CONSTANT')
    return `${head}: ${cx.reference(symbol.owner as Sym)} = ${initialValue(cx, node)};`;
  // V8 boxes every double that goes into a field that began as undefined.
  const isChangingDouble = symbol.type.kind === 'double' && !has(symbol, 'final');
  const isSetLater =
    deferred.includes(node) ||
    (!node.initializer &&
      !isStatic(symbol) &&
      isAlwaysInitialized(node) &&
      (!isChangingDouble || callsSuperInBranches(cx, owner)));
  const isBuiltUp = !isSetLater && isSetByEachConstructor(cx, node);
  if (!isSetLater && !isBuiltUp) return head + initialized(cx, node);
  return `${head}${isSetElsewhere || isBuiltUp ? '!' : ''}: ${slotType(cx, symbol, symbol.type, node)};`;
}

/** Whether each constructor gives an object or an array to a field, if only deep in its work. */
function isSetByEachConstructor(cx: Context, node: Of<'Variable'>): boolean {
  const { program, nulls } = cx.facts;
  const { symbol } = node;
  const isReference =
    symbol.type.kind === 'array' ||
    (symbol.type.kind === 'class' &&
      !primitiveOf(symbol.type) &&
      !isString(symbol.type) &&
      !isObject(symbol.type));
  if (node.initializer || isStatic(symbol) || !isReference || nulls.isNullable(symbol)) return false;
  const writes = program.writesOf(symbol);
  return constructorsOf(node.parent as Of<'Class'>).every(
    (each) => delegation(each) || writes.some((write) => contains(each, write)),
  );
}

/** While a superclass's constructor runs, Java's fields hold their defaults and keep what they are given. Here they are not there yet. */
export function cautionOfEarlyUse(cx: Context, node: Of<'Class'>): void {
  const { program } = cx.facts;
  const above = ancestors(node.symbol.type)
    .slice(1)
    .flatMap(({ symbol }) => program.classOf(symbol) ?? []);
  const calls = above
    .flatMap(constructorsOf)
    .flatMap((each) => descendants(each))
    .filter((each) => each.kind === 'MethodInvocation' && each.symbol.kind === 'METHOD' && !receiverOf(each));
  const isOwnField = (each: Node) =>
    isField(symbolOf(each)) && symbolOf(each)?.owner === node.symbol && !isStatic(symbolOf(each) as Sym);
  const use = calls.flatMap((each) => program.reachedFrom(each)).find(isOwnField);
  if (use)
    cx.caution(
      use,
      "A superclass's constructor can reach this field, which in TypeScript is made only after that constructor has run.",
      "Call the method from the subclass's own constructor.",
    );
}

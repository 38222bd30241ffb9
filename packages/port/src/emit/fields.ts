// Writes fields, as the variables of a module or as members.
import { constructorsOf, delegation, isAlwaysInitialized } from '../analysis/initialization.js';
import { isStaticBlock } from '../analysis/shapes.js';
import { descendants, enclosing, type Node, type Of, type Sym } from '../javac/tree.js';
import { has, isStatic } from '../javac/types.js';
import { callsSuperInBranches, overloadsOf } from './constructor-overloads.js';
import type { Context } from './context.js';
import { valueFor } from './conversions.js';
import { exported, modifiers } from './methods.js';
import { defaultValue, slotType } from './types.js';
import { annotation } from './variables.js';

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
  const keyword = cx.facts.program.writesOf(symbol).length === 0 ? 'const' : 'let';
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
  const methods = overloadsOf(cx, owner).filter(({ method }) =>
    constructorsOf(owner).some((other) => other !== method && delegation(other)?.symbol === method.symbol),
  );
  const isSetElsewhere = cx.facts.program.writesOf(symbol).some((write) => {
    const method = enclosing(write, 'Method');
    return (
      isStatic(symbol) ||
      (overloadsOf(cx, owner).length > 1 && methods.some((each) => each.method === method))
    );
  });
  const head = `${modifiers(cx, symbol)}${has(symbol, 'final') && !isSetElsewhere ? 'readonly ' : ''}${cx.facts.names.of(symbol)}`;
  if (symbol.kind === 'ENUM_CONSTANT')
    return `${head}: ${cx.reference(symbol.owner as Sym)} = ${initialValue(cx, node)};`;
  const isSetLater =
    deferred.includes(node) || (!node.initializer && !isStatic(symbol) && isAlwaysInitialized(node));
  if (!isSetLater) return head + initialized(cx, node);
  return `${head}${isSetElsewhere ? '!' : ''}: ${slotType(cx, symbol, symbol.type, node)};`;
}

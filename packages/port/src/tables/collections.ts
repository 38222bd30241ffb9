// Arrays, collections and comparators. The templates are explained in members.ts.

import { constantOf } from '../analysis/constants.js';
import { flag } from '../emit/expressions/arrays.js';
import { holding } from '../emit/expressions/library-calls.js';
import { defaultValue } from '../emit/types.js';
import type { Node } from '../javac/tree.js';
import { elementOf, isOwn, isString, nameOf } from '../javac/types.js';
import type { Rule, Rules, Site } from './members.js';
import { kindArgument, refuse } from './objects.js';

function withKind(name: string): Rule {
  return (site) => site.fill(`@Arrays.${name}($1${kindArgument(site, site.args[0])})`);
}

/** A longer copy is padded with the type's default, which the library cannot always tell from the elements. */
function padded(name: string): Rule {
  return ({ args: [{ type }], fill }) => {
    const held = elementOf(type);
    const isPlainlyNull =
      held.kind === 'array' || (held.kind === 'class' && (isString(held) || isOwn(held.symbol)));
    return isPlainlyNull
      ? undefined
      : `${fill(`@Arrays.${name}($*`)}, ${defaultValue(held).replace('!', '')})`;
  };
}

function factory(template: string): Rule {
  return ({ cx, node, fill }) => fill(template) + holding(cx, node, node.type);
}

/** Only the comparators that the library makes have more methods than `compare`. */
function combinator(site: Site): string {
  const { from, node, fill } = site;
  const isMade =
    from?.kind === 'MethodInvocation' &&
    !isOwn(from.symbol) &&
    nameOf(from.symbol.owner?.type) === 'java.util.Comparator';
  return fill(`${isMade ? '$0' : '@Comparator.of($0)'}.${node.symbol.name}($*)`);
}

/** Java fills the array that it is given. That matters unless the array is new and has no room to spare. */
function toArray({ args: [into], fill }: Site): string {
  const hasNoRoom = (size: Node) =>
    constantOf(size) === 0n || (size.kind === 'MethodInvocation' && size.symbol.name === 'size');
  const isOnlyForType = into?.kind === 'NewArray' && into.dimensions.slice(0, 1).every(hasNoRoom);
  return fill(
    into?.type.kind === 'array' && !isOnlyForType ? '^Object.assign($1, $0.toArray())' : '$0.toArray()',
  );
}

export const COLLECTION_RULES: Rules = {
  ...Object.fromEntries(
    ['toString', 'deepToString', 'hashCode', 'deepHashCode'].map((name) => [
      `Arrays.${name}`,
      withKind(name),
    ]),
  ),
  ...Object.fromEntries(
    ['reversed', 'thenComparing', 'thenComparingInt', 'thenComparingLong', 'thenComparingDouble'].map(
      (name) => [`Comparator.${name}`, combinator],
    ),
  ),
  'Arrays.fill': ({ cx, args, fill }) => {
    if (!cx.facts.flags.isPacked(args[0])) return undefined;
    return `${fill('$1')}.fill(${flag(cx, args[args.length - 1])}${args.length > 2 ? fill(', $2, $3') : ''})`;
  },
  'Arrays.copyOf': padded('copyOf'),
  'Arrays.copyOfRange': padded('copyOfRange'),
  'Arrays.equals': (site) => (site.args.length > 2 ? refuse(site) : undefined),
  'Arrays.asList': (site) => {
    // A list that is made of an array shares its elements.
    const made = site.node.passesArray
      ? site.fill('@Arrays.listOf($1)').replace('(...', '(')
      : site.fill('@Arrays.asList($*)');
    return made + holding(site.cx, site.node, site.node.type);
  },
  'List.of': factory('@List.of($*)'),
  'Set.of': factory('@JavaSet.of($*)'),
  'List.remove(Object)': '$0.removeElement($1)',
  'Collection.remove(Object)': ({ from, fill }) =>
    /Set$/.test(nameOf(from?.type)) ? undefined : fill('$0.removeElement($1)'),
  'Collection.toArray': toArray,
  'Queue.length': '$0.size()',
};

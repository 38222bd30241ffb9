// Why Java may not do the same each time that it runs.
import type { Comparison, Difference, Run } from '../model.js';
import { label } from '../source.js';
import { listOf } from '../text.js';

/** What Object.toString gives, as in `java.io.PrintStream@1b6d3586` and `[I@7852e922`. */
const ADDRESS = /(?:[\w$]+\.){0,12}([\w$;]{1,100})@[\da-f]{1,8}\b/g;
const ADDRESSES =
  'an object with no toString, whose address, as in Foo@1b6d3586, is a number that Java makes up';

export function withoutAddresses(text: string): string {
  return text.includes('@') ? text.replace(ADDRESS, '$1@') : text;
}

/** Whether two runs of Java print addresses that differ, which shows that they are not merely text that looks so. */
export function printsAddresses(first: Run, second: Run): boolean {
  const [a, b] = [first, second].map(({ stdout }) => stdout.toString('latin1').match(ADDRESS)?.join(' '));
  return a !== undefined && b !== undefined && a !== b;
}

/** Adds to a difference at an address that it is one. */
export function withAddressHint(comparison: Comparison): Comparison {
  const { first } = comparison;
  if (!first || withoutAddresses(first.java.text) === first.java.text) return comparison;
  const hint = {
    text: `Java prints ${ADDRESSES}. Give its class a toString, in both programs.`,
    isCertain: true,
  };
  return { ...comparison, first: { ...first, hints: [hint] } };
}

/**
 * Why there is no verdict, if there is none. `fromPort` is Java's first difference from the port, and `fromItself`
 * that from its own second run. Neither counts addresses.
 */
export function explainVariation(
  java: Run,
  fromPort: Difference | undefined,
  fromItself: Difference | undefined,
): string | undefined {
  if (!fromPort) return `Java prints ${ADDRESSES}. All else agrees. Give its class a toString.`;
  const momentOf = (difference: Difference) => difference.moment?.java ?? Infinity;
  const chance = java.trace.chance.filter(({ moment }) => moment < momentOf(fromPort));
  if (chance.length > 0) return explainChance(chance.map(({ name }) => name));
  if (!fromItself || momentOf(fromItself) > momentOf(fromPort)) return undefined;
  const causes = java.trace.varies.map(({ name }) => name);
  const why =
    causes.length > 0
      ? `It ${listOf(causes)}.`
      : 'Look for a hash table whose keys have no hashCode, or a Random that is made by a subclass or a method reference.';
  const where = fromItself.java.place ? `At ${label(fromItself.java.place)}, one` : 'One';
  return `Java itself does not do the same each time. ${why}\n${where} run gave ${fromItself.java.text} and the next ${fromItself.ts.text}.`;
}

export function explainChance(sources: string[]): string {
  return `Java uses ${listOf(sources)}, which no seed can make repeatable. Use StdRandom, Math.random() or Random.`;
}

export function explainReaders({ trace }: Run): string {
  const [{ place }] = trace.reader;
  return `Java reads standard input with a second Scanner or other reader${place ? `, at ${label(place)}` : ''}. The first has already taken what was piped in, so the second misses it, and the port's does not.
With the input typed a line at a time, the two agree. Make one Scanner, and share it.`;
}

export function explainRounding({ trace }: Run): string {
  const [{ place }] = trace.inexact;
  return `The result depends on the last digit of Math.sin, Math.exp or the like${place ? `, first at ${label(place)}` : ''}, which Java leaves open. With StrictMath in the original, the two agree.`;
}

export function explainNoRoom({ ending }: Run): string {
  const room = ending.error?.classes[0] === 'StackOverflowError' ? 'stack' : 'memory';
  return `Java runs out of ${room}${ending.place ? ` at ${label(ending.place)}` : ''}, and how soon it does so varies from one run and one machine to the next. They agree until then.`;
}

// String and StringBuilder. The templates are explained in members.ts.

import { constantOf } from '../analysis/constants.js';
import { compared } from '../emit/expressions/operators.js';
import { formatArguments } from '../emit/expressions/text.js';
import { isPure, type Node, type Primitive } from '../javac/tree.js';
import { BOXES, isString, primitiveOf } from '../javac/types.js';
import type { Rule, Rules, Site } from './members.js';
import { refuse } from './objects.js';

/** The members that the library's `Strings` has, since JavaScript's lack them or differ. */
const IN_STRINGS =
  'compareTo compareToIgnoreCase equalsIgnoreCase hashCode trim strip stripLeading stripTrailing isBlank split replaceAll replaceFirst matches codePointAt';

/** JavaScript's own method, which does not throw where Java's does. */
function checked(name: string): Rule {
  return { plain: `$0.${name}($*)`, exact: `@Strings.${name}($0, $*)`, hazard: 'index' };
}

/** `a.equals(b)`, where `a` is a string or a box. */
export function sameValue({ cx, from, args: [other], fill }: Site): string {
  const classOf = ({ type }: Node) => (isString(type) ? 'String' : BOXES[primitiveOf(type) as Primitive]);
  const [ours, theirs] = [from && classOf(from), classOf(other)];
  if (from && ours && theirs && ours !== theirs) {
    // 'a' and "a" are one value in TypeScript, and so are 1 and 1.0.
    const effects = [from, other].flatMap((side, i) => (isPure(side) ? [] : fill(`$${i}`)));
    return `(${[...effects, `false /* no ${ours} equals any ${theirs} */`].join(', ')})`;
  }
  if (ours === 'Double' || ours === 'Float') return fill('^Object.is($0, $1)');
  return from && theirs ? compared(cx, from, fill('$0'), '===', other, fill('$1')) : fill('@equals($0, $1)');
}

/** JavaScript takes a negative offset for 0, where Java finds no match. */
function startsWithAt({ cx, args: [, offset], fill }: Site): string {
  if ((constantOf(offset) ?? -1n) >= 0n) return fill('$0.startsWith($*)');
  if (isPure(offset)) return fill('($0.startsWith($*) && $2 >= 0)');
  const held = cx.temporary('offset', 'number');
  return `(${fill(`$0.startsWith($1, ${held} = $2)`)} && ${held} >= 0)`;
}

function replace({ args, fill }: Site): string {
  // In JavaScript's replacement, a dollar sign has a meaning.
  const isPlain =
    args[1].type.kind === 'char' || (args[1].kind === 'Literal' && !args[1].value?.includes('$'));
  return fill(isPlain ? '$0.replaceAll($1, $2)' : '@Strings.replace($0, $1, $2)');
}

const BUILDER: Rules = {
  'append(char[])': "$0.append($1.join(''))",
  'append(char[], int, int)': refuse,
  'append(CharSequence, int, int)': '$0.append(@Strings.substring($1, $2, $3))',
  append: '$0.append(~1)',
  'insert(int, char[])': "$0.insert($1, $2.join(''))",
  insert: (site) => (site.args.length === 2 ? site.fill('$0.insert($1, ~2)') : refuse(site)),
  length: '$0.length()',
  charAt: '$0.charAt($1)',
  isEmpty: '($0.length() === 0)',
  toString: '$0.toString()',
};

export const STRING_RULES: Rules = {
  ...Object.fromEntries(IN_STRINGS.split(' ').map((name) => [`String.${name}`, `@Strings.${name}($0, $*)`])),
  ...Object.fromEntries(
    ['StringBuilder', 'StringBuffer', 'AbstractStringBuilder'].flatMap((owner) =>
      Object.entries(BUILDER).map(([key, rule]) => [`${owner}.${key}`, rule]),
    ),
  ),
  'String.new()': "''",
  'String.new(String)': '$1',
  'String.new(StringBuilder)': '$1.toString()',
  'String.new(char[])': "$1.join('')",
  'String.new(char[], int, int)': "$1.slice($2).slice(0, $3).join('')",
  'String.new(byte[])': '^Buffer.from($1).toString()',
  'String.new': refuse,
  'String.valueOf(char[])': "$1.join('')",
  'String.valueOf(char[], int, int)': "$1.slice($2).slice(0, $3).join('')",
  'String.copyValueOf(char[])': "$1.join('')",
  'String.valueOf': '%1',
  'String.format': '@format($f)',
  'String.equals': sameValue,
  'String.contentEquals': '($0 === %1)',
  'String.concat': '($0 + $1)',
  'String.contains': '$0.includes($1)',
  'String.startsWith(String)': '$0.startsWith($1)',
  'String.startsWith(String, int)': startsWithAt,
  'String.endsWith': '$0.endsWith($1)',
  'String.indexOf(int)': '$0.indexOf(&1)',
  'String.indexOf(int, int)': '$0.indexOf(&1, $2)',
  'String.indexOf(String)': '$0.indexOf($1)',
  'String.indexOf(String, int)': '$0.indexOf($*)',
  'String.lastIndexOf(int)': '$0.lastIndexOf(&1)',
  'String.lastIndexOf(String)': '$0.lastIndexOf($1)',
  'String.lastIndexOf(int, int)': '$0.slice(0, ^Math.max($2 + 1, 0)).lastIndexOf(&1)',
  'String.lastIndexOf(String, int)': (site) =>
    isPure(site.args[1]) ? site.fill('($2 < 0 ? -1 : $0.lastIndexOf($1, $2))') : refuse(site),
  'String.substring': checked('substring'),
  'String.repeat': checked('repeat'),
  'String.replace': replace,
  'String.toUpperCase': '$0.toUpperCase()',
  'String.toLowerCase': '$0.toLowerCase()',
  'String.toCharArray': "$0.split('')",
  'String.getBytes()': '@Strings.getBytes($0)',
  'String.intern': '$0',
  'CharSequence.length': '$0.length',
  'CharSequence.charAt': checked('charAt'),
  'CharSequence.isEmpty': '($0.length === 0)',
  'CharSequence.toString': '$0',
  'String.formatted': ({ cx, from, args, node }) =>
    `${cx.library('format')}(${formatArguments(cx, [from as Node, ...args], node.passesArray)})`,
};

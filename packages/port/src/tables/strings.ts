// String and StringBuilder.
import { isString } from '../javac/types.js';
import {
  assign,
  callLibrary,
  callMethod,
  conditional,
  infix,
  literal,
  property,
  sequence,
  temporary,
  variable,
} from '../tree/make.js';
import type { Expression } from '../tree/nodes.js';
import { isNeverNull, unwrapped } from '../tree/queries.js';
import { rangeOf } from '../tree/ranges.js';
import { required } from '../typescript/nulls.js';
import { textOf, textPart } from '../typescript/text.js';
import { formatArguments } from './formats.js';
import { inUtf8 } from './locales.js';
import { equalsRule } from './objects.js';
import {
  forEachName,
  forEachOf,
  libraryFunction,
  method,
  nativeMethod,
  type Rule,
  type Rules,
  refuse,
  type Site,
} from './rule.js';

/** The members that the library's `Strings` has, since JavaScript's lack them or differ. */
const IN_STRINGS =
  'compareTo compareToIgnoreCase equalsIgnoreCase hashCode trim strip stripLeading stripTrailing isBlank split replaceAll replaceFirst matches codePointAt regionMatches getChars';

/** JavaScript's own method does not throw where Java's does, so it serves only where that is proved not to matter. */
function checked(name: string): Rule {
  return (site) =>
    (site.node.proof?.mayFail === false ? method(name) : libraryFunction(`Strings.${name}`))(site);
}

/** An int that stands for a character, as in `indexOf`. */
export function characterOf(node: Expression): Expression {
  if (node.kind === 'Conversion' && node.operand.type.kind === 'char') return node.operand;
  return callLibrary('characterOf', node);
}

export function joined(chars: Expression): Expression {
  return callMethod(chars, 'join', literal(''));
}

function partOf([chars, offset, count]: Expression[]): Expression {
  return callLibrary('textOfChars', chars, offset, count);
}

/** JavaScript takes a negative position for 0, where Java finds no match. */
function lastIndexFrom(sought: (node: Expression) => Expression): Rule {
  const name = 'lastIndexOf';
  return ({ object, args: [text, position] }) => {
    if (rangeOf(position).min >= 0) return callMethod(object(), name, sought(text), position);
    const [held, found] = [temporary('position', position.type), temporary('found', position.type)];
    const search = assign(
      variable(found),
      callMethod(object(), name, sought(text), assign(variable(held), position)),
    );
    return sequence(
      search,
      conditional(infix(variable(held), '<', literal(0)), literal(-1), variable(found)),
    );
  };
}

function replace(site: Site): Expression | undefined {
  // In JavaScript's replacement, a dollar sign has a meaning.
  const [target, replacement] = site.args.map(unwrapped);
  const isPlain =
    replacement.type.kind === 'char' ||
    (replacement.kind === 'Literal' &&
      typeof replacement.value === 'string' &&
      !replacement.value.includes('$'));
  return (isPlain && isNeverNull(target) ? method('replaceAll') : libraryFunction('Strings.replace'))(site);
}

/** A CharSequence may be a StringBuilder. */
export function asString({ self, object }: Site): Expression {
  return isString(self.type) ? object() : callMethod(self, 'toString');
}

const fromBytes = libraryFunction('textOfBytes');

const BUILDER: Rules = {
  'append(char[])': ({ object, args }) => callMethod(object(), 'append', joined(args[0])),
  'append(char[], int, int)': ({ object, args }) => callMethod(object(), 'append', partOf(args)),
  'append(CharSequence, int, int)': method('append'),
  append: ({ cx, object, node }) => callMethod(object(), 'append', textPart(cx, node.arguments[0])),
  'insert(int, char[])': ({ object, args }) => callMethod(object(), 'insert', args[0], joined(args[1])),
  'insert(int, char[], int, int)': ({ object, args: [index, ...part] }) =>
    callMethod(object(), 'insert', index, partOf(part)),
  insert: (site) =>
    site.args.length === 2
      ? callMethod(site.object(), 'insert', site.args[0], textPart(site.cx, site.node.arguments[1]))
      : refuse(site),
  ...forEachName('length charAt toString', method),
  getChars: ({ object, args }) => callLibrary('Strings.getChars', callMethod(object(), 'toString'), ...args),
  isEmpty: ({ object }) => infix(callMethod(object(), 'length'), '===', literal(0)),
};

const STRING: Rules = {
  ...forEachName(IN_STRINGS, (name) => libraryFunction(`Strings.${name}`)),
  ...forEachName('charAt substring repeat', checked),
  ...forEachName('startsWith(String) endsWith indexOf(String) lastIndexOf(String) concat', (key) =>
    nativeMethod(key.replace(/\(.*/, '')),
  ),
  'indexOf(String, int)': nativeMethod('indexOf'),
  'new()': () => literal(''),
  'new(String)': ({ args }) => required(args[0]),
  'new(StringBuilder)': ({ args }) => callMethod(args[0], 'toString'),
  'new(StringBuffer)': ({ args }) => callMethod(args[0], 'toString'),
  'new(char[])': ({ args }) => joined(args[0]),
  'new(char[], int, int)': ({ args }) => partOf(args),
  'new(int[], int, int)': libraryFunction('textOfCodePoints'),
  'new(byte[])': fromBytes,
  'new(byte[], int, int)': fromBytes,
  'new(byte[], String)': inUtf8(fromBytes),
  new: refuse,
  'valueOf(char[])': ({ args }) => joined(args[0]),
  'valueOf(char[], int, int)': ({ args }) => partOf(args),
  'copyValueOf(char[])': ({ args }) => joined(args[0]),
  valueOf: ({ cx, args }: Site) => textOf(cx, args[0]),
  format: (site) => callLibrary('format', ...formatArguments(site, site.args)),
  formatted: (site) => callLibrary('format', ...formatArguments(site, [required(site.self), ...site.args])),
  equals: equalsRule,
  contentEquals: ({ self, args }) => infix(required(self), '===', textOfSequence(args[0])),
  contains: nativeMethod('includes'),
  'startsWith(String, int)': libraryFunction('Strings.startsWith'),
  'indexOf(int)': ({ object, args }) => callMethod(object(), 'indexOf', characterOf(args[0])),
  'indexOf(int, int)': ({ object, args }) => callMethod(object(), 'indexOf', characterOf(args[0]), args[1]),
  'lastIndexOf(int)': ({ object, args }) => callMethod(object(), 'lastIndexOf', characterOf(args[0])),
  'lastIndexOf(int, int)': lastIndexFrom(characterOf),
  'lastIndexOf(String, int)': lastIndexFrom(required),
  replace,
  join: ({ node, args: [separator, ...items] }) =>
    callLibrary('Strings.join', separator, ...(node.passesArray === false ? items : [required(items[0])])),
  ...forEachName(
    'toUpperCase toLowerCase',
    (name) =>
      ({ object }) =>
        callMethod(object(), name),
  ),
  toCharArray: ({ object }) => callMethod(object(), 'split', literal('')),
  'getBytes()': libraryFunction('Strings.getBytes'),
  'getBytes(String)': inUtf8(libraryFunction('Strings.getBytes')),
  intern: ({ self }) => required(self),
  toString: ({ self }: Site) => required(self),
};

function textOfSequence(node: Expression): Expression {
  return isString(unwrapped(node).type) || node.kind === 'Apply'
    ? required(node)
    : callMethod(node, 'toString');
}

export const STRING_RULES: Rules = {
  ...forEachOf(['StringBuilder', 'StringBuffer', 'AbstractStringBuilder'], () => BUILDER),
  ...forEachOf(['String'], () => STRING),
  'CharSequence.length': (site) => property(asString(site), 'length'),
  'CharSequence.charAt': (site) => callLibrary('Strings.charAt', asString(site), ...site.args),
  'CharSequence.isEmpty': (site) => infix(property(asString(site), 'length'), '===', literal(0)),
  'CharSequence.toString': asString,
};

import { checkInt } from '../checks.js';
import { compareStrings, hashCode, type NumberKind } from '../equality.js';
import { fillFormat } from '../format/format.js';
import { inJavasWords } from '../java-message.js';
import { requireString } from '../null-checks.js';
import { notNull, type WritableArray } from '../runtime-checks.js';
import { defaultText, textAs, toText } from '../to-text.js';
import { checkCharIndex, checkCharRange } from './bounds.js';
import { Character } from './character.js';
import { Pattern } from './pattern.js';

/** Where two strings are to be compared. */
export type Region = [from: number, b: string, start: number, length: number];

/**
 * The methods of `java.lang.String` that a TypeScript string lacks, or that give another result there.
 * The string comes first: Java's `line.split(",")` is `Strings.split(line, ',')`.
 *
 * ```ts
 * const [name, score] = Strings.split('Ada   97', '\\s+');
 * StdOut.println(Strings.compareTo(name, score) > 0);
 * ```
 */
export class Strings {
  /** A comparator that ignores letter case. */
  static readonly CASE_INSENSITIVE_ORDER: (a: string, b: string) => number = Strings.compareToIgnoreCase;

  private constructor() {}

  /**
   * The character at an index.
   * @throws StringIndexOutOfBoundsException where `s[index]` would give undefined
   */
  static charAt(s: string, index: number): string {
    checkCharIndex('Strings.charAt', index, checked('charAt', s).length);
    return s[index];
  }

  /**
   * The code of the character that starts at an index.
   * @throws StringIndexOutOfBoundsException if the index is outside the string
   */
  static codePointAt(s: string, index: number): number {
    checkCharIndex('Strings.codePointAt', index, checked('codePointAt', s).length);
    return s.codePointAt(index) as number;
  }

  /**
   * The characters from `begin` up to but not including `end`, or to the end of the string.
   * @throws StringIndexOutOfBoundsException if the range is backwards or outside the string
   */
  static substring(s: string, begin: number, end?: number): string {
    const { length } = checked('substring', s);
    checkCharRange('Strings.substring', begin, end ?? length, length);
    return s.slice(begin, end);
  }

  /** Negative, zero or positive as `a` comes before, with or after `b`, by character codes: `B` is before `a`. */
  static compareTo(a: string, b: string): number {
    return compareStrings(checked('compareTo', a), checked('compareTo', b));
  }

  /** As `compareTo`, but ignoring letter case. */
  static compareToIgnoreCase(a: string, b: string): number {
    return compareStrings(
      foldCase(checked('compareToIgnoreCase', a)),
      foldCase(checked('compareToIgnoreCase', b)),
    );
  }

  /** Whether two strings differ in nothing but letter case. */
  static equalsIgnoreCase(a: string, b: string | null): boolean {
    return foldCase(checked('equalsIgnoreCase', a)) === (b && foldCase(checked('equalsIgnoreCase', b)));
  }

  /** Whether some text is found at an index. Outside the string, nothing is. */
  static startsWith(s: string, text: string, index: number): boolean {
    checked('startsWith', s);
    return index >= 0 && s.startsWith(checked('startsWith', text), index) && index <= s.length;
  }

  /** Whether `length` characters of `a` from one index are those of `b` from another. */
  static regionMatches(a: string, ...given: Region | [ignoresCase: boolean, ...Region]): boolean {
    const [ignoresCase, from, b, start, length] = given.length === 4 ? [false, ...given] : given;
    if (from + length > checked('regionMatches', a).length || from < 0 || start < 0) return false;
    if (start + length > checked('regionMatches', b).length) return false;
    const [ours, theirs] = [a.substr(from, length), b.substr(start, length)];
    return ignoresCase ? Strings.equalsIgnoreCase(ours, theirs) : ours === theirs;
  }

  /**
   * Copies the characters from `begin` up to but not including `end` into an array, from an index on.
   * @throws StringIndexOutOfBoundsException if they are not all in the string, or do not fit
   */
  static getChars(s: string, begin: number, end: number, chars: WritableArray<string>, at: number): void {
    const part = Strings.substring(s, begin, end);
    checkCharRange('Strings.getChars', at, at + part.length, notNull(chars).length);
    for (let i = 0; i < part.length; i++) chars[at + i] = part[i];
  }

  /** Java's hash of a string. */
  static hashCode(s: string): number {
    return hashCode(checked('hashCode', s));
  }

  /** The string without spaces and control characters at its ends. */
  static trim(s: string): string {
    return trimmed(checked('trim', s), (c) => c <= ' ', 'both');
  }

  /** The string without white space at its ends. */
  static strip(s: string): string {
    return trimmed(checked('strip', s), Character.isWhitespace, 'both');
  }

  /** The string without white space at its start. */
  static stripLeading(s: string): string {
    return trimmed(checked('stripLeading', s), Character.isWhitespace, 'start');
  }

  /** The string without white space at its end. */
  static stripTrailing(s: string): string {
    return trimmed(checked('stripTrailing', s), Character.isWhitespace, 'end');
  }

  /** Whether the string is empty or all white space. */
  static isBlank(s: string): boolean {
    return Strings.stripLeading(checked('isBlank', s)) === '';
  }

  /**
   * The pieces between the matches of a regular expression. Empty pieces at the end are dropped, unless there is a
   * `limit`. A positive one is the most pieces to make.
   * @throws PatternSyntaxException if the regular expression is malformed
   */
  static split(s: string, regex: string, limit = 0): string[] {
    checked('split', s);
    const isPlain = limit === 0 && s !== '' && typeof regex === 'string' && /^[^.$|()[{^?*+\\]*$/.test(regex);
    if (!isPlain) return Pattern.compile(regex).split(s, limit);
    const pieces = s.split(regex);
    while (pieces.at(-1) === '') pieces.pop();
    return pieces;
  }

  /** The string with every `target` replaced. Both are plain text, in which `$` means nothing. */
  static replace(s: string, target: string, replacement: string): string {
    checked('replace', replacement, 'replacement');
    return checked('replace', s).replaceAll(checked('replace', target, 'target'), () => replacement);
  }

  /** The string with every match of a regular expression replaced. `$1` stands for the first group. */
  static replaceAll(s: string, regex: string, replacement: string): string {
    return Pattern.compile(regex).matcher(checked('replaceAll', s)).replaceAll(replacement);
  }

  /** The string with the first match of a regular expression replaced. */
  static replaceFirst(s: string, regex: string, replacement: string): string {
    return Pattern.compile(regex).matcher(checked('replaceFirst', s)).replaceFirst(replacement);
  }

  /** Whether the whole string matches a regular expression. */
  static matches(s: string, regex: string): boolean {
    return Pattern.matches(regex, checked('matches', s));
  }

  /**
   * The string, `count` times over.
   * @throws IllegalArgumentException if `count` is negative
   */
  static repeat(s: string, count: number): string {
    checked('repeat', s);
    inJavasWords(`count is negative: ${count}`, () => checkInt('Strings.repeat', 'count', count, 0));
    return s.repeat(count);
  }

  /** Some strings, or those of one array or collection, with a separator between them. */
  static join(separator: string, ...items: Array<string | null> | [Iterable<unknown>]): string {
    const [first] = items;
    const all = items.length === 1 && typeof first === 'object' && first !== null ? first : items;
    return Array.from(all, (item) => Strings.valueOf(item)).join(checked('join', separator, 'separator'));
  }

  /** Any value as Java's `"" + value` gives it. A whole number has no `.0` unless `kind` is `'double'` or `'float'`. */
  static valueOf(value: unknown, kind?: NumberKind | null): string {
    if (typeof value === 'number' && typeof kind === 'string') return textAs('Strings.valueOf', value, kind);
    const isBare = typeof value === 'object' && value?.toString === Object.prototype.toString;
    return isBare && !(value instanceof Map || value instanceof Set)
      ? defaultText(value)
      : toText('Strings.valueOf', 'value', value);
  }

  /** Java's `String.format`, and the same as the function `format`. */
  static format(format: string, ...args: unknown[]): string {
    return fillFormat('Strings.format', format, args);
  }

  /** The lines, without their line ends. */
  static lines(s: string): string[] {
    const lines = checked('lines', s).split(/\r\n|[\r\n]/);
    return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
  }

  /** The bytes of the string in UTF-8, each from -128 to 127. */
  static getBytes(s: string): number[] {
    const whole = checked('getBytes', s).replace(/\p{Surrogate}/gu, '?');
    return Array.from(new Int8Array(new TextEncoder().encode(whole)));
  }

  /** The chars of the string. As in Java, an emoji is two. */
  static toCharArray(s: string): string[] {
    return checked('toCharArray', s).split('');
  }
}

function checked(name: string, s: unknown, parameter = 's'): string {
  if (typeof s === 'string') return s;
  if (s === null) notNull(s);
  requireString(`Strings.${name}`, parameter, s);
  return s;
}

function foldCase(s: string): string {
  if (/^[ -~]*$/.test(s)) return s.toLowerCase();
  return Array.from(s, (c) => Character.toLowerCase(Character.toUpperCase(c))).join('');
}

function trimmed(s: string, isSpace: (c: string) => boolean, side: 'start' | 'end' | 'both'): string {
  let [start, end] = [0, s.length];
  while (side !== 'end' && start < end && isSpace(s[start])) start++;
  while (side !== 'start' && start < end && isSpace(s[end - 1])) end--;
  return s.slice(start, end);
}

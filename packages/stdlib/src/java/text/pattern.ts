import { checkInt, quote, reject } from '../checks.js';
import { IllegalArgumentException, IllegalStateException, IndexOutOfBoundsException } from '../exceptions.js';
import { withJavaMessage } from '../java-message.js';
import { memoize } from '../memoize.js';
import { requireString, requireValue } from '../null-checks.js';
import { FLAGS, LITERAL, RegexReader, refusePattern } from './regex-syntax.js';

/** Where a match must lie: anywhere, at a given place, or from there to the end. */
type Reach = 'anywhere' | 'here' | 'whole';

/**
 * A regular expression in Java's syntax, as `java.util.regex.Pattern`.
 *
 * ```ts
 * const matcher = Pattern.compile('\\d+').matcher('3 cats, 12 dogs');
 * while (matcher.find()) StdOut.println(matcher.group());
 * ```
 */
export class Pattern {
  /** The flag that ignores letter case. */
  static readonly CASE_INSENSITIVE: number = FLAGS.i;
  /** The flag that ignores white space, and comments after `#`. */
  static readonly COMMENTS: number = FLAGS.x;
  /** The flag that lets `^` and `$` match on every line. */
  static readonly MULTILINE: number = FLAGS.m;
  /** The flag that takes the pattern as plain text. */
  static readonly LITERAL: number = LITERAL;
  /** The flag that lets `.` match a line end. */
  static readonly DOTALL: number = FLAGS.s;
  /** The flag that lets ignoring case cover every script, and not only A to Z. */
  static readonly UNICODE_CASE: number = FLAGS.u;
  /** The flag that lets `\d`, `\s`, `\w`, `\b` and the named classes cover every script. */
  static readonly UNICODE_CHARACTER_CLASS: number = FLAGS.U;

  static readonly #withoutFlags = memoize((regex) => new Pattern(regex, 0));

  readonly #regex: string;
  readonly #flags: number;
  readonly #engines: Record<Reach, RegExp>;

  private constructor(regex: string, javaFlags: number) {
    this.#regex = regex;
    this.#flags = javaFlags;
    const { source, flags } = new RegexReader(regex, javaFlags).read();
    try {
      this.#engines = {
        anywhere: new RegExp(source, `g${flags}`),
        here: new RegExp(source, `y${flags}`),
        whole: new RegExp(`(?:${source})$`, `y${flags}`),
      };
    } catch (error) {
      const cause = (error as Error).message.split(': ').at(-1)?.toLowerCase();
      refusePattern(
        regex,
        `is malformed: ${cause}. For one of the characters ( ) * + ? itself, put \\\\ before it.`,
      );
    }
  }

  /**
   * Reads a regular expression. Join flags with `|`.
   * @throws PatternSyntaxException if it is malformed, or has a possessive or atomic group
   */
  static compile(regex: string, flags = 0): Pattern {
    if ((regex as unknown) instanceof RegExp)
      reject('Pattern.compile', 'regex', regex, 'be a string', "For /\\s+/ write '\\\\s+', as in Java.");
    requireString('Pattern.compile', 'regex', regex);
    checkInt('Pattern.compile', 'flags', flags, 0, 511);
    return flags === 0 ? Pattern.#withoutFlags(regex) : new Pattern(regex, flags);
  }

  /** Whether the whole of a text matches a regular expression. */
  static matches(regex: string, input: string): boolean {
    return Pattern.compile(regex).matcher(input).matches();
  }

  /** A regular expression that matches just this text. */
  static quote(text: string): string {
    requireString('Pattern.quote', 'text', text);
    return `\\Q${text.replaceAll('\\E', '\\E\\\\E\\Q')}\\E`;
  }

  /** Starts a search in a text. */
  matcher(input: string): Matcher {
    return new Matcher(this, input);
  }

  /** The pieces between matches, as {@link Strings.split} gives them. */
  split(input: string, limit = 0): string[] {
    requireString('Pattern.split', 'input', input);
    checkInt('Pattern.split', 'limit', limit);
    const matcher = this.matcher(input);
    const pieces: string[] = [];
    let start = 0;
    while (pieces.length + 1 !== limit && matcher.find()) {
      if (matcher.end() === 0) continue;
      pieces.push(input.slice(start, matcher.start()));
      start = matcher.end();
    }
    pieces.push(input.slice(start));
    if (limit === 0 && input !== '') while (pieces.at(-1) === '') pieces.pop();
    return pieces;
  }

  /** The regular expression, as it was given. */
  pattern(): string {
    return this.#regex;
  }

  /** The flags that were given. */
  flags(): number {
    return this.#flags;
  }

  /** The regular expression, as it was given. */
  toString(): string {
    return this.#regex;
  }

  /** @internal JavaScript's form of the pattern, set to start at an index. */
  engine(reach: Reach, from: number): RegExp {
    const engine = this.#engines[reach];
    engine.lastIndex = from;
    return engine;
  }
}

/**
 * A search for a {@link Pattern} in a text, as `java.util.regex.Matcher`.
 * Asking about a match when there is none throws `IllegalStateException`.
 */
export class Matcher {
  readonly #pattern: Pattern;
  #input = '';
  #match: RegExpExecArray | null = null;
  #reach: Reach = 'anywhere';
  #next = 0;

  /** @internal */
  constructor(pattern: Pattern, input: string) {
    this.#pattern = pattern;
    requireString('Pattern.matcher', 'input', input);
    this.reset(input);
  }

  /** A replacement that stands for just this text, even if it has `$` or a backslash. */
  static quoteReplacement(text: string): string {
    requireString('Matcher.quoteReplacement', 'text', text);
    return text.replace(/[\\$]/g, '\\$&');
  }

  /** Whether the whole text matches. */
  matches(): boolean {
    return this.#search('whole', 0);
  }

  /** Whether the start of the text matches. */
  lookingAt(): boolean {
    return this.#search('here', 0);
  }

  /** Looks for the next match, or for the first from an index, and says whether there is one. */
  find(from?: number): boolean {
    if (from !== undefined && !(from >= 0 && from <= this.#input.length))
      throw withJavaMessage(
        new IndexOutOfBoundsException(`Matcher.find: ${from} is not from 0 to ${this.#input.length}.`),
        'Illegal start index',
      );
    if (from !== undefined) this.reset();
    return this.#search('anywhere', from ?? this.#next);
  }

  /** The text of the last match. */
  group(): string;
  /** The text that a group in parentheses matched, or null if it took no part. Groups count from 1. */
  group(group: number | string): string | null;
  group(group: number | string = 0): string | null {
    const match = this.#matchWithGroup('group', group);
    return (typeof group === 'string' ? match.groups?.[group] : match[group]) ?? null;
  }

  /** Where the last match or one of its groups starts, or -1 if the group took no part. */
  start(group: number | string = 0): number {
    return this.#span('start', group)[0];
  }

  /** The index just after the last match or one of its groups, or -1 if the group took no part. */
  end(group: number | string = 0): number {
    return this.#span('end', group)[1];
  }

  /** How many groups the pattern has. */
  groupCount(): number {
    const { source, flags } = this.#pattern.engine('here', 0);
    return (new RegExp(`|${source}`, flags).exec('') as RegExpExecArray).length - 1;
  }

  /** The text with every match replaced. `$1` in the replacement stands for the first group. */
  replaceAll(replacement: string): string {
    return this.#replace(replacement, Number.POSITIVE_INFINITY);
  }

  /** The text with its first match replaced. */
  replaceFirst(replacement: string): string {
    requireValue('Matcher.replaceFirst', 'replacement', replacement);
    return this.#replace(replacement, 1);
  }

  /** Starts again, on the same text or on another. */
  reset(input: string = this.#input): this {
    requireString('Matcher.reset', 'input', input);
    this.#input = input;
    this.#match = null;
    this.#next = 0;
    return this;
  }

  #search(reach: Reach, from: number): boolean {
    const match = this.#pattern.engine(reach, from).exec(this.#input);
    this.#match = match;
    this.#reach = reach;
    if (!match) return false;
    // After an empty match, the search moves on by a whole character.
    const step = (this.#input.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1;
    this.#next = match.index + (match[0].length || step);
    return true;
  }

  #matchWithGroup(name: string, group: number | string): RegExpExecArray {
    requireValue(`Matcher.${name}`, 'group', group);
    const match = this.#match;
    if (!match)
      throw withJavaMessage(
        new IllegalStateException(
          `Matcher.${name}: there is no match. Call it after find() or matches() gives true.`,
        ),
        'No match found',
      );
    if (typeof group === 'string' ? group in (match.groups ?? {}) : group in match) return match;
    const problem = `Matcher.${name}: the pattern ${quote(this.#pattern.pattern())} has no group ${group}.`;
    throw typeof group === 'string'
      ? withJavaMessage(new IllegalArgumentException(problem), `No group with name <${group}>`)
      : withJavaMessage(new IndexOutOfBoundsException(problem), `No group ${group}`);
  }

  #span(name: string, group: number | string): [number, number] {
    const match = this.#matchWithGroup(name, group);
    if (group === 0) return [match.index, match.index + match[0].length];
    // Noting where groups lie slows every match, so it is done only when asked for.
    const { source, flags } = this.#pattern.engine(this.#reach, 0);
    const engine = new RegExp(source, `d${flags}`);
    engine.lastIndex = match.index;
    const indices = engine.exec(this.#input)?.indices;
    return (typeof group === 'string' ? indices?.groups?.[group] : indices?.[group]) ?? [-1, -1];
  }

  #replace(replacement: string, most: number): string {
    if (replacement !== null) requireString('Matcher.replaceAll', 'replacement', replacement);
    this.reset();
    let [text, copied] = ['', 0];
    for (let count = 0; count < most && this.find(); count++) {
      text += this.#input.slice(copied, this.start()) + this.#expand(replacement);
      copied = this.end();
    }
    return text + this.#input.slice(copied);
  }

  #expand(replacement: string): string {
    requireValue('Matcher.replaceAll', 'replacement', replacement);
    return replacement.replace(
      /\\(.)|\$\{(\w+)\}|\$(\d+)|[\\$]/gs,
      (sign, escaped, name, digits?: string) => {
        if (escaped !== undefined) return escaped;
        if (name !== undefined) return this.group(name as string) ?? '';
        if (digits === undefined)
          reject(
            'replaceAll',
            'replacement',
            replacement,
            `have something after ${sign}`,
            'Use Matcher.quoteReplacement.',
          );
        // Further digits belong to the number only while there is such a group.
        let length = digits.length;
        while (length > 1 && Number(digits.slice(0, length)) >= (this.#match?.length ?? 0)) length--;
        return (this.group(Number(digits.slice(0, length))) ?? '') + digits.slice(length);
      },
    );
  }
}

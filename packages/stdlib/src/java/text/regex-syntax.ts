// Respells a Java regular expression for JavaScript's engine, to be compiled with the flag v.
import { quote } from '../checks.js';
import { PatternSyntaxException } from '../exceptions.js';

/** The bits of Java's flags, by the letter that sets each within a pattern. */
export const FLAGS = { i: 2, x: 4, m: 8, s: 32, u: 64, U: 256 };
/** The flag that takes the whole pattern as plain text. */
export const LITERAL = 16;

const ASCII_LETTERS = Array.from({ length: 26 }, (_, i) => [65 + i, 97 + i]).flat();
const LINE_ENDS = '\\n\\r\\x85\\u2028\\u2029';
const NOT_INSIDE_CRLF = '(?!(?<=\\r)\\n)';
const BEFORE_LAST_LINE_END = `${NOT_INSIDE_CRLF}(?=(?:\\r\\n|[${LINE_ENDS}])?$)`;
const PUNCTUATION = '\\x21-\\x2f\\x3a-\\x40\\x5b-\\x60\\x7b-\\x7e';
const CONTROLS: Record<string, string> = { t: '\t', n: '\n', r: '\r', f: '\f', a: '\x07', e: '\x1b' };
const ANCHORS: Record<string, string> = {
  A: '^',
  z: '$',
  Z: BEFORE_LAST_LINE_END,
  b: '\\b',
  B: '\\B',
  R: `(?:\\r\\n|[\\v\\f${LINE_ENDS}])`,
};
const CLASSES: Record<string, string> = {
  d: '0-9',
  w: '\\w',
  s: '\\t-\\r ',
  h: ' \\t\\xa0\\u1680\\u180e\\u2000-\\u200a\\u202f\\u205f\\u3000',
  v: `\\v\\f${LINE_ENDS}`,
};
const NAMED_CLASSES: Record<string, string> = {
  Lower: 'a-z',
  Upper: 'A-Z',
  Alpha: 'a-zA-Z',
  Digit: '0-9',
  Alnum: 'a-zA-Z0-9',
  XDigit: '0-9a-fA-F',
  Punct: PUNCTUATION,
  Graph: '\\x21-\\x7e',
  Print: '\\x20-\\x7e',
  Blank: ' \\t',
  Space: '\\t-\\r ',
  Cntrl: '\\x00-\\x1f\\x7f',
  javaLowerCase: '\\p{Lowercase}',
  javaUpperCase: '\\p{Uppercase}',
  javaWhitespace: '\\t-\\r\\x1c-\\x20[\\p{Z}--[\\xa0\\u2007\\u202f]]',
};
const UNICODE_WORD = '\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}\\p{Join_Control}';
const UNICODE_BOUNDARY = `(?<=[${UNICODE_WORD}])(?![${UNICODE_WORD}])|(?<![${UNICODE_WORD}])(?=[${UNICODE_WORD}])`;
/** What the flag U makes of the classes that are otherwise ASCII's, by their letters and names. */
const UNICODE_CLASSES: Record<string, string> = {
  d: '\\p{Nd}',
  w: UNICODE_WORD,
  s: '\\p{White_Space}',
  Lower: '\\p{Lowercase}',
  Upper: '\\p{Uppercase}',
  Alpha: '\\p{Alphabetic}',
  Digit: '\\p{Nd}',
  Alnum: '\\p{Alphabetic}\\p{Nd}',
  XDigit: '\\p{Nd}\\p{Hex_Digit}',
  Punct: '\\p{P}',
  Graph: '[^\\p{Z}\\p{Cc}\\p{Cs}\\p{Cn}]',
  Print: '[^\\p{Zl}\\p{Zp}\\p{Cc}\\p{Cs}\\p{Cn}]',
  Blank: '\\p{Zs}\\t',
  Space: '\\p{White_Space}',
  Cntrl: '\\p{Cc}',
};

/** A pattern as JavaScript spells it. */
interface JavaScriptPattern {
  source: string;
  flags: string;
}

/** Throws the error for a pattern. */
export function refusePattern(pattern: string, problem: string): never {
  throw new PatternSyntaxException(`The regular expression ${quote(pattern)} ${problem}`);
}

/** Reads a pattern from left to right. */
export class RegexReader {
  readonly #pattern: string;
  #rest: string;
  #flags: number;

  constructor(pattern: string, flags: number) {
    this.#pattern = pattern;
    this.#flags = flags;
    // Spelling quoted text as codes lets the rest of the reader ignore quoting.
    this.#rest =
      flags & LITERAL
        ? asCodes(pattern)
        : pattern.replace(/\\Q(.*?)(?:\\E|$)|\\./gs, (all, quoted) =>
            quoted === undefined ? all : asCodes(quoted),
          );
  }

  /** The whole pattern. */
  read(): JavaScriptPattern {
    for (const letter of this.#take(/^\(\?([ixmsuU]+)\)/)?.[1] ?? '')
      this.#flags |= FLAGS[letter as keyof typeof FLAGS];
    let source = '';
    while (this.#skipComments()) source += this.#piece();
    // JavaScript's flag covers every alphabet. Java's covers only ASCII, unless it has the flag u too.
    const needsFlag = this.#flags & (FLAGS.u | FLAGS.U) || /\\[1-9kpP]/.test(this.#pattern);
    return { source, flags: this.#flags & FLAGS.i && needsFlag ? 'iv' : 'v' };
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(this.#rest);
    if (match) this.#rest = this.#rest.slice(match[0].length);
    return match;
  }

  /** Returns whether anything is left. */
  #skipComments(): boolean {
    if (this.#flags & FLAGS.x) this.#take(/^(?:[\t-\r ]|#.*)+/);
    return this.#rest !== '';
  }

  #piece(): string {
    if (this.#take(/^(?:(?:[*+?]|\{[\d,]+\})\+|\(\?[>a-zA-Z-]|\\[GX])/)) {
      refusePattern(
        this.#pattern,
        'has a possessive group or count, an atomic group, \\G, \\X or a flag after its start, and those are not supported.',
      );
    }
    const shared = this.#take(/^(?:\(\?(?:<?[=!]|:|<\w+>)|[()|*+?]|\{\d+(?:,\d*)?\}|\\[1-9]|\\k<\w+>)/);
    if (shared) return /^\\\d/.test(shared[0]) ? `(?:${shared[0]})` : shared[0];
    const boundary = this.#flags & FLAGS.U && this.#take(/^\\([bB])/);
    if (boundary) return `(?${boundary[1] === 'b' ? ':' : '!'}${UNICODE_BOUNDARY})`;
    // When it is repeated, a line break never gives up the second half of CR LF.
    if (this.#take(/^\\R(?=[*+{])/)) return `(?:${ANCHORS.R}${NOT_INSIDE_CRLF})`;
    const anchor = this.#take(/^\\([AzZbBR])/);
    if (anchor) return `(?:${ANCHORS[anchor[1]]})`;
    const isMultiline = this.#flags & FLAGS.m;
    if (this.#take(/^\^/)) return isMultiline ? `(?:(?<![^${LINE_ENDS}])${NOT_INSIDE_CRLF}(?!$))` : '(?:^)';
    if (this.#take(/^\$/))
      return `(?:${isMultiline ? `${NOT_INSIDE_CRLF}(?![^${LINE_ENDS}])` : BEFORE_LAST_LINE_END})`;
    if (this.#take(/^\./)) return this.#possessively(this.#flags & FLAGS.s ? '[\\s\\S]' : `[^${LINE_ENDS}]`);
    if (this.#take(/^\{/))
      refusePattern(this.#pattern, 'has a { that starts no count. For the character, write \\\\{.');
    return this.#possessively(this.#set() ?? this.#inEitherCase(this.#character()));
  }

  /** A character or a range. If case is ignored, it becomes a set with the other case of its ASCII letters. */
  #inEitherCase(first: string, last = first): string {
    const range = first === last ? first : `${first}-${last}`;
    if (!(this.#flags & FLAGS.i)) return range;
    const [from, to] = [first, last].map((code) => Number.parseInt(code.replace(/^\\u\{?/, ''), 16));
    const others = ASCII_LETTERS.filter((code) => from <= code && code <= to).map((code) => code ^ 32);
    return others.length > 0 ? `[${range}${String.fromCharCode(...others)}]` : range;
  }

  /** One character, with `*+`, `++` or `?+` if that follows: it takes all that it can, and gives none back. */
  #possessively(one: string): string {
    const quantifier = this.#take(/^([*+?])\+/)?.[1];
    if (!quantifier) return one;
    return quantifier === '?' ? `(?:${one}|(?!${one}))` : `(?:${one}${quantifier}(?!${one}))`;
  }

  /** A set of characters in brackets or as an escape, if one comes next. */
  #set(): string | undefined {
    const bracket = this.#take(/^\[\^?/);
    if (bracket) return `${bracket[0]}[${this.#members()}]]`;
    const [, letter, longName, shortName] =
      this.#take(/^\\([dwshv]|p(?=.))(?:(?<=p)(?:\{(.*?)\}|(.)))?/i) ?? [];
    if (!letter) return undefined;
    const name = longName ?? shortName;
    const key = name ?? letter.toLowerCase();
    const wide = this.#flags & FLAGS.U && Object.hasOwn(UNICODE_CLASSES, key) && UNICODE_CLASSES[key];
    const members = wide || (name === undefined ? CLASSES[key] : namedClass(name));
    return `[${letter < 'a' ? '^' : ''}${members}]`;
  }

  #members(): string {
    let members = '';
    while (this.#skipComments()) {
      if (members !== '' && this.#take(/^\]/)) return members;
      if (this.#take(/^&&/)) members += ']&&[';
      else
        members +=
          this.#set() ??
          this.#inEitherCase(this.#character(), this.#take(/^-(?=[^\][])/) ? this.#character() : undefined);
    }
    return refusePattern(this.#pattern, 'has a [ that is never closed. For the character, write \\\\[.');
  }

  /** One character, as a code, which means the same everywhere in a pattern. */
  #character(): string {
    const hex = this.#take(/^\\(?:x\{([\da-fA-F]+)\}|x([\da-fA-F]{2})|u([\da-fA-F]{4}))/);
    if (hex) return hex[3] ? hex[0] : `\\u{${hex[1] ?? hex[2]}}`;
    const octal = this.#take(/^\\0([0-3]?[0-7]{1,2})/);
    if (octal) return `\\u{${Number.parseInt(octal[1], 8).toString(16)}}`;
    const [, control, escaped, plain] = this.#take(/^(?:\\([tnrfae])|\\([^\da-zA-Z])|([^\\]))/u) ?? [];
    const character = CONTROLS[control] ?? escaped ?? plain;
    if (character) return `\\u{${character.codePointAt(0)?.toString(16)}}`;
    return refusePattern(this.#pattern, `has the unknown escape ${this.#rest.slice(0, 2)}.`);
  }
}

function asCodes(text: string): string {
  return Array.from(text, (character) => `\\x{${character.codePointAt(0)?.toString(16)}}`).join('');
}

function namedClass(name: string): string {
  if (Object.hasOwn(NAMED_CLASSES, name)) return NAMED_CLASSES[name];
  const bare = name.replace(/^Is/, '');
  return /^(Latin|Greek|Cyrillic|Arabic|Hebrew|Han)$/.test(bare) ? `\\p{Script=${bare}}` : `\\p{${bare}}`;
}

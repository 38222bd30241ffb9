// Cuts text at any delimiter, for Scanner. It takes a line at a time, so a program at a terminal never waits for more.
import { Pattern } from '../../java/text/pattern.js';
import type { Tokenizer } from '../tokenizer.js';

export const WHITE_SPACE = '\\p{javaWhitespace}+';
const LINE_END = /\r\n|[\n\r\x85\u2028\u2029]/g;

/** Takes some text from its source, or gives none if there is no source. */
type MoreText = (take: (input: Tokenizer) => string) => string;

/** Text with a position in it. */
export class DelimitedText {
  /** What separates tokens. */
  delimiter: Pattern = Pattern.compile(WHITE_SPACE);
  readonly #more: MoreText;
  #text: string;
  #position = 0;
  /** Where the token that `peek` found starts, counted from the position. */
  #skipped = 0;
  #peeked: { delimiter: Pattern; token: string | null } | undefined;

  constructor(text: string, more: MoreText) {
    this.#text = text;
    this.#more = more;
  }

  /** The next token, which is not consumed, or null. */
  peek(): string | null {
    // hasNextInt() and then nextInt() ask for the same token.
    if (this.#peeked?.delimiter !== this.delimiter)
      this.#peeked = { delimiter: this.delimiter, token: this.#find() };
    return this.#peeked.token;
  }

  #find(): string | null {
    // An anchor such as \Z means the end of all the input, not of what has come so far.
    if (/\\[AzZ]|\$/.test(this.delimiter.pattern())) this.#append(this.#more((input) => input.rest()));
    for (;;) {
      const leading = this.delimiter.engine('here', this.#position).exec(this.#text);
      this.#skipped = leading?.[0].length ?? 0;
      const start = this.#position + this.#skipped;
      const end = start < this.#text.length ? this.#endOfToken(start) : undefined;
      if (end === undefined && this.#takeLine()) continue;
      return start < this.#text.length ? this.#text.slice(start, end) : null;
    }
  }

  /** Moves past the delimiter that `peek` found, and then past some characters of its token. */
  advance(length: number): void {
    this.#position += this.#skipped + length;
    this.#peeked = undefined;
  }

  /** Whether anything at all is left. */
  hasMore(): boolean {
    return this.#position < this.#text.length || this.#takeLine();
  }

  /** The rest of the line without its end, or null if nothing is left. */
  nextLine(): string | null {
    if (!this.hasMore()) return null;
    const start = this.#position;
    this.#peeked = undefined;
    LINE_END.lastIndex = start;
    const end = LINE_END.exec(this.#text);
    this.#position = end ? LINE_END.lastIndex : this.#text.length;
    return this.#text.slice(start, end?.index);
  }

  #endOfToken(start: number): number | undefined {
    const find = (from: number) => this.delimiter.engine('anywhere', from).exec(this.#text);
    const match = find(start);
    if (match?.index !== start || match[0] !== '') return match?.index;
    // An empty delimiter still leaves a token of one character.
    return find(start + String.fromCodePoint(this.#text.codePointAt(start) as number).length)?.index;
  }

  #takeLine(): boolean {
    const line = this.#more((input) => (input.nextLine() === null ? '' : input.token()));
    this.#append(line);
    return line !== '';
  }

  #append(more: string): void {
    if (more === '') return;
    this.#text = this.#text.slice(this.#position) + more;
    this.#position = 0;
  }
}

// The formatter would give each string of a long array a line of its own. A table keeps its rows by hiding them from it.

/** A letter that no program uses. */
const MARK = '\u{A66E}';
const HIDDEN = new RegExp(`${MARK}(\\d+)_*`, 'g');
const BREAK = new RegExp(`\\s*//${MARK}$`, 'gm');

export class Rows {
  readonly #rows: string[] = [];

  /** A stand-in for some elements, which will have a line to themselves. */
  hide(row: string): string {
    return `${MARK}${this.#rows.push(row) - 1}`.padEnd(Math.min(row.length, 60), '_');
  }

  /** A comment that keeps the formatter from joining two rows. */
  get lineBreak(): string {
    return ` //${MARK}\n`;
  }

  reveal(formatted: string): string {
    return this.#rows.length === 0
      ? formatted
      : formatted.replace(BREAK, '').replace(HIDDEN, (_, index) => this.#rows[index]);
  }
}

/** A part of a text, by its offsets. */
export type Span = [start: number, end: number];

/** Adds to a text without moving anything to another line. What is wrapped first ends up outermost. */
export class Insertions {
  readonly #parts: { at: number; order: number; text: string }[] = [];

  wrap([start, end]: Span, before: string, after = ''): void {
    const order = this.#parts.length + 1;
    this.#parts.push({ at: start, order, text: before }, { at: end, order: -order, text: after });
  }

  applyTo(text: string): string {
    let [result, done] = ['', 0];
    for (const part of this.#parts.toSorted((a, b) => a.at - b.at || a.order - b.order)) {
      result += text.slice(done, part.at) + part.text;
      done = part.at;
    }
    return result + text.slice(done);
  }
}

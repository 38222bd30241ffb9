// Carries comments and blank lines across. They are not in the tree, but in the gaps between its nodes.
import type { Node } from '../../javac/tree.js';
import { COMMENT_OR_LITERAL } from '../../tokens.js';

interface Comment {
  start: number;
  end: number;
  text: string;
}

/** What surrounds one statement or member. */
export interface Surroundings {
  /** The line break or blank line, and the comments, that come before it. */
  before: string;
  /** The comments on the rest of its last line. */
  after: string;
}

export class Comments {
  /** Those that have not been placed yet. */
  #left: Comment[];

  constructor(
    readonly text: string,
    reword: (comment: string) => string,
  ) {
    this.#left = [...text.matchAll(COMMENT_OR_LITERAL)]
      .filter(([token]) => token.startsWith('/'))
      .map(({ 0: token, index }) => ({ start: index, end: index + token.length, text: reword(token) }));
  }

  /** The comments of a gap, with its line breaks and at most one blank line in a row. */
  gap(from: number, to: number): string {
    let at = from;
    let written = '';
    for (const comment of this.#take(from, to)) {
      written += this.#space(at, comment.start, written) + comment.text;
      at = comment.end;
    }
    return written + this.#space(at, to, written);
  }

  /** The same, but nothing for a gap without comments. */
  inline(from: number, to: number): string {
    return this.#hasAny(from, to) ? this.gap(from, to) : '';
  }

  #hasAny(from: number, to: number): boolean {
    return this.#left.some(({ start }) => start >= from && start < to);
  }

  /** The comments that start on the line where a node ends. */
  #trailing(end: number, limit: number): { text: string; end: number } {
    const lineEnd = this.text.indexOf('\n', end);
    const comments = lineEnd < 0 || lineEnd < limit ? this.#take(end, lineEnd < 0 ? limit : lineEnd) : [];
    return { text: comments.map(({ text }) => ` ${text}`).join(''), end: comments.at(-1)?.end ?? end };
  }

  /** The comments inside a node that found no place of their own, each on a line. */
  leftIn(node: Node): string {
    return this.#take(node.start, node.end)
      .map(({ text }) => `${text}\n`)
      .join('');
  }

  /** Shares out the comments between two offsets among the nodes there. `rest` is what follows the last. */
  around(
    nodes: { start: number; end: number }[],
    from: number,
    to: number,
  ): { each: Surroundings[]; rest: string } {
    let at = from;
    const each = nodes.map((node, i) => {
      const before = this.gap(at, node.start);
      const after = this.#trailing(node.end, nodes[i + 1]?.start ?? to);
      at = after.end;
      return { before: before.includes('\n') ? before : `\n${before}`, after: after.text };
    });
    return { each, rest: `${this.inline(at, to)}\n` };
  }

  #take(from: number, to: number): Comment[] {
    if (!this.#hasAny(from, to)) return [];
    const isInside = ({ start }: Comment) => start >= from && start < to;
    const taken = this.#left.filter(isInside);
    this.#left = this.#left.filter((comment) => !isInside(comment));
    return taken;
  }

  #space(from: number, to: number, written: string): string {
    const between = this.text.slice(from, Math.max(from, to));
    if (/\n[ \t]*\n/.test(between)) return '\n\n';
    return between.includes('\n') || /\/\/.*$/.test(written) ? '\n' : ' ';
  }
}

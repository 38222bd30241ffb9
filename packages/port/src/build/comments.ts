// Carries comments and blank lines across. They are not in javac's tree, but in the gaps between its nodes.
import { COMMENT_OR_LITERAL } from '../tokens.js';
import type { Comments } from '../tree/nodes.js';

interface Span {
  start: number;
  end: number;
}

const BLANK_LINE = /\n[ \t]*\n/;

export class CommentSource {
  /** Those that have not been placed yet. */
  #left: (Span & { text: string })[];

  constructor(readonly text: string) {
    this.#left = [...text.matchAll(COMMENT_OR_LITERAL)]
      .filter(([token]) => token.startsWith('/'))
      .map(({ 0: token, index }) => ({ start: index, end: index + token.length, text: token }));
  }

  /** The comments and blank lines of a gap. */
  gap(from: number, to: number): string[] {
    const lines: string[] = [];
    let at = from;
    for (const comment of this.#take(from, to)) {
      if (BLANK_LINE.test(this.text.slice(at, comment.start))) lines.push('');
      lines.push(comment.text);
      at = comment.end;
    }
    return at < to && BLANK_LINE.test(this.text.slice(at, to)) ? [...lines, ''] : lines;
  }

  /** Only the comments, if there are any. */
  within(from: number, to: number): string[] | undefined {
    const comments = this.#take(from, to).map(({ text }) => text);
    return comments.length > 0 ? comments : undefined;
  }

  /** The comments that start on the line where something ends, unless the next thing is on that line too. */
  after(end: number, next: number): { trailing?: string[]; end: number } {
    const lineEnd = this.text.indexOf('\n', end);
    const comments = lineEnd < next ? this.#take(end, lineEnd < 0 ? next : lineEnd) : [];
    return {
      trailing: comments.length > 0 ? comments.map(({ text }) => text) : undefined,
      end: comments.at(-1)?.end ?? end,
    };
  }

  /** Shares out the comments between two offsets among the spans there. `closing` are those after the last. */
  around(spans: Span[], from: number, to: number): { each: Comments[]; closing: string[] } {
    let at = from;
    const each = spans.map((span, i) => {
      const leading = this.gap(at, span.start);
      const { trailing, end } = this.after(span.end, spans[i + 1]?.start ?? to);
      at = end;
      return { leading, trailing };
    });
    return { each, closing: this.gap(at, to) };
  }

  /** Gives a node its comments, and those inside its span that found no place of their own. */
  attach<Holder extends Comments>(node: Holder, { leading = [], trailing }: Comments, span: Span): Holder {
    node.leading = [...leading, ...(this.within(span.start, span.end) ?? []), ...(node.leading ?? [])];
    if (trailing) node.trailing = [...(node.trailing ?? []), ...trailing];
    return node;
  }

  #take(from: number, to: number) {
    const isInside = ({ start }: Span) => start >= from && start < to;
    const taken = this.#left.filter(isInside);
    if (taken.length > 0) this.#left = this.#left.filter((comment) => !isInside(comment));
    return taken;
  }
}

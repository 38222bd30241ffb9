import type { Excerpt } from './finding.js';

const [LINES_BEFORE, LINES_AFTER] = [4, 3];
const OPENING_LINES = 30;
const LONGEST_LINE = 160;

const shortened = (line: string) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);

/** The start of a text. */
export function opening(text: string): Excerpt {
  const lines = text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/, OPENING_LINES + 1);
  return {
    start: 1,
    lines: lines.slice(0, OPENING_LINES).map(shortened),
    hasMore: lines.length > OPENING_LINES,
  };
}

/** The end of a text. */
export function closing(text: string): Excerpt {
  const all = text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
  const lines = all.slice(-OPENING_LINES).map(shortened);
  return { start: all.length - lines.length + 1, lines, hasMore: false };
}

/** The lines round some characters of a text, with those marked. */
export function around(text: string, offset: number, length: number): Excerpt {
  const before = text.slice(0, offset).split('\n');
  const head = before.pop() ?? '';
  const [tail, ...after] = text
    .slice(offset)
    .replace(/\n$/, '')
    .split('\n', LINES_AFTER + 2);
  const shown = before.slice(-LINES_BEFORE);
  const lead = head.length > LONGEST_LINE / 2 ? `…${head.slice(-LONGEST_LINE / 2)}` : head;
  const line = shortened(lead + tail);
  return {
    start: before.length - shown.length + 1,
    lines: [...shown.map(shortened), line, ...after.slice(0, LINES_AFTER).map(shortened)],
    mark: { line: shown.length, from: lead.length, to: Math.min(lead.length + length, line.length) },
    hasMore: after.length > LINES_AFTER,
  };
}

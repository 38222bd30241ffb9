// Two texts in one table, with their matching lines level.
import path from 'node:path';
import { diffArrays, diffWordsWithSpace } from 'diff';
import highlighter from 'highlight.js/lib/core';
import java from 'highlight.js/lib/languages/java';
import typescript from 'highlight.js/lib/languages/typescript';
import { type Both, both, LANGUAGE, SIDES } from '../model.js';
import { likeness, sourceLines, wordsOf } from '../source.js';
import { count, splitLines, visible } from '../text.js';
import type { Place } from '../trace/format.js';
import { type Content, Html, html } from './html.js';

const DIFF_TIME_MS = 2000;
const [CONTEXT, SHORT_OUTPUT, MOST_ROWS, LONGEST_LINE] = [3, 40, 400, 2000];
const GRAMMARS = { java, ts: typescript };

/** The index of the line on each side, where it has one. */
interface Row extends Both<number | undefined> {
  matches: boolean;
}

function align<T>(lines: Both<T[]>, comparator: (a: T, b: T) => boolean): Row[] {
  const rows: Row[] = [];
  const next = { java: 0, ts: 0 };
  const advanceTo = (end: Both<number>, matches: boolean) => {
    while (next.java < end.java || next.ts < end.ts) {
      rows.push({ ...both((side) => (next[side] < end[side] ? next[side]++ : undefined)), matches });
    }
  };
  const seen = { java: 0, ts: 0 };
  const changes = diffArrays(lines.java, lines.ts, { comparator, timeout: DIFF_TIME_MS });
  for (const { added, removed, count } of changes ?? []) {
    if (!added && !removed) advanceTo(seen, false);
    if (!added) seen.java += count;
    if (!removed) seen.ts += count;
    if (!added && !removed) advanceTo(seen, true);
  }
  advanceTo(
    both((side) => lines[side].length),
    false,
  );
  // If the diff gave up, lines are level by their numbers alone.
  if (!changes)
    for (const row of rows)
      row.matches = row.java === row.ts && comparator(lines.java[row.java ?? 0], lines.ts[row.ts ?? 0]);
  return rows;
}

function cells(index: number | undefined, content: Content, kind: string): Html {
  if (index === undefined) return html`<td class="number blank"></td><td class="blank"></td>`;
  return html`<td class="number ${kind}">${index + 1}</td><td class="${kind}">${content}</td>`;
}

function table(kind: string, titles: Both<string>, rows: Content): Html {
  return html`<div class="listing ${kind}" tabindex="0"><table>
    <colgroup><col class="gutter"><col><col class="gutter"><col></colgroup>
    <thead><tr>${SIDES.map((side) => html`<th colspan="2" class="${side}">${titles[side]}</th>`)}</tr></thead>
    <tbody>${rows}</tbody></table></div>`;
}

/** Coloured lines. The highlighter escapes the text; a span that crosses lines is closed and opened again. */
function highlighted(lines: string[], language: keyof typeof GRAMMARS): Html[] {
  highlighter.registerLanguage(language, GRAMMARS[language]);
  const open: string[] = [];
  const { value } = highlighter.highlight(visible(lines.join('\n')), { language, ignoreIllegals: true });
  return value.split('\n').map((line) => {
    const carried = open.join('');
    for (const [tag] of line.matchAll(/<[^>]+>/g)) tag === '</span>' ? open.pop() : open.push(tag);
    return new Html(
      carried + line.replace(/^\s+/, '<span class="indent">$&</span>') + '</span>'.repeat(open.length),
    );
  });
}

/** Two source files, with the lines that differ and the lines that a hint suspects marked. */
export function sources(files: Both<string>, marked: Place[], suspected: Place[]): Html {
  const lines = both((side) => sourceLines(files[side]));
  const coloured = both((side) => highlighted(lines[side], side));
  const rows = align(
    both((side) => lines[side].map(wordsOf)),
    (a, b) => likeness(a, b) >= 0.5,
  ).map((row) => {
    const halves = SIDES.map((side) => {
      const index = row[side];
      const isHere = ({ file, line }: Place) => file === files[side] && line - 1 === index;
      return cells(
        index,
        coloured[side][index ?? 0],
        marked.some(isHere) ? 'marked' : suspected.some(isHere) ? 'suspected' : '',
      );
    });
    return html`<tr>${halves}</tr>`;
  });
  return table(
    'sources',
    both((side) => path.basename(files[side])),
    rows,
  );
}

/** Two outputs, with the words that differ marked and long agreeing stretches folded. */
export function outputs(bytes: Both<Buffer>): Html {
  const lines = both((side) => splitLines(bytes[side].toString()));
  const rows = align(lines, (a, b) => a === b);
  const opening = rows.every((row) => row.matches) || rows.length <= SHORT_OUTPUT ? SHORT_OUTPUT : 0;
  const isNearChange = (i: number) =>
    rows.slice(Math.max(0, i - CONTEXT), i + CONTEXT + 1).some((row) => !row.matches);
  const shown: Html[] = [];
  let hidden = 0;
  const fold = () => {
    if (hidden > 0)
      shown.push(html`<tr><td colspan="4" class="fold">${count(hidden, 'line')} not shown</td></tr>`);
    hidden = 0;
  };
  for (const [i, row] of rows.entries()) {
    if (shown.length >= MOST_ROWS || !(i < opening || isNearChange(i))) hidden++;
    else {
      fold();
      shown.push(
        outputRow(
          row,
          both((side) => lines[side][row[side] ?? -1] ?? ''),
        ),
      );
    }
  }
  fold();
  return table('output', LANGUAGE, shown);
}

function outputRow(row: Row, line: Both<string>): Html {
  const showsBreak = !!line.java && !!line.ts && line.java.endsWith('\n') !== line.ts.endsWith('\n');
  const text = both((side) => {
    const whole = line[side].replace('\n', showsBreak ? '↵' : '');
    return whole.length > LONGEST_LINE ? `${whole.slice(0, LONGEST_LINE)}…` : whole;
  });
  if (row.matches) return html`<tr>${SIDES.map((side) => cells(row[side], text[side], ''))}</tr>`;
  const words = diffWordsWithSpace(text.java, text.ts);
  const halves = SIDES.map((side) => {
    const own = words.filter((word) => !(side === 'java' ? word.added : word.removed));
    return cells(
      row[side],
      own.map(({ added, removed, value }) => (added || removed ? html`<mark>${value}</mark>` : value)),
      'marked',
    );
  });
  return html`<tr>${halves}</tr>`;
}

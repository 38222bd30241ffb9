// A Java file beside its port, with the first difference and the unreached statements marked.
import { type Both, type Content, count, html } from '@course/compare';
import type { FirstDifference, Source } from '../check/model.js';

interface Line {
  number: number;
  /** Its text, cut where it turns from reached to unreached or back. The first piece is reached, and may be empty. */
  pieces: string[];
  differs: boolean;
}

/** `id` is unique in the page. */
export function sideBySide(
  sources: Both<Source>,
  names: Both<string>,
  id: string,
  difference?: FirstDifference,
): Content {
  return html`<div class="sources">
${pane(sources.java, names.java, `${id}-java`, difference)}
${pane(
  sources.ts,
  names.ts.replace(/[^/]*$/, () => sources.ts.file.replace(/.*\//, '')),
  `${id}-ts`,
  difference,
)}</div>`;
}

function pane(source: Source, name: string, id: string, difference?: FirstDifference): Content {
  const marked = difference?.places.filter(({ file }) => file === source.file).map(({ line }) => line) ?? [];
  const lines = linesOf(source, marked);
  const link = (first: number, last = first) =>
    html`<a href="#${id}-${first}">${first}${last > first && `–${last}`}</a> `;
  const gaps = rangesOf(lines.filter(({ pieces }) => pieces.length > 1).map(({ number }) => number));
  const targets = new Set([...marked, ...gaps.map(([first]) => first)]);
  const reached = source.statements - source.unreached.length;
  return html`<figure><figcaption><b>${name}</b> <small>${reached} of ${count(source.statements, 'statement')} reached</small></figcaption>
<pre class="code" tabindex="0" role="group" aria-label="${name}">${lines.map((line) => row(line, targets.has(line.number) && `${id}-${line.number}`))}</pre>
${marked.length > 0 && html`<p class="jumps">First difference: line ${link(marked[0])}</p>`}
${gaps.length > 0 && html`<p class="jumps">Not reached: ${gaps.map(([first, last]) => link(first, last))}</p>`}</figure>`;
}

function row({ pieces, differs }: Line, id: string | false): Content {
  const kind = differs ? 'differs' : pieces.length > 1 && 'unreached';
  const text = pieces.map((piece, i) => (i % 2 === 1 ? html`<mark>${piece}</mark>` : piece));
  return html`<span${kind && html` class="${kind}"`}${id && html` id="${id}" tabindex="-1"`}>${text}\n</span>`;
}

function linesOf({ text, unreached }: Source, marked: number[]): Line[] {
  const isUnreached = new Uint8Array(text.length);
  for (const [start, end] of unreached) isUnreached.fill(1, start, end);
  return [...text.trimEnd().matchAll(/(?<=^|\n)([ \t]*)([^\r\n]*)/g)].map(
    ({ 1: indent, 2: code, index }, i) => {
      const pieces = [indent];
      for (let at = 0; at < code.length; at++) {
        if (isUnreached[index + indent.length + at] === pieces.length % 2) pieces.push('');
        pieces[pieces.length - 1] += code[at];
      }
      // The line that starts `main` has no match in the Java.
      return { number: i + 1, pieces, differs: marked.includes(i + 1) && !code.startsWith('if (isMain(') };
    },
  );
}

function rangesOf(numbers: number[]): [first: number, last: number][] {
  const ranges: [number, number][] = [];
  for (const number of numbers) {
    const last = ranges.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else ranges.push([number, number]);
  }
  return ranges;
}

import { isUtf8 } from 'node:buffer';
import { explainOrder, explainText } from '../hints/values.js';
import { type Both, both, type Check, type Evidence, type Run, SIDES, type Side } from '../model.js';
import { count, splitLines } from '../text.js';
import type { Entry } from '../trace/format.js';
import { nothingMore } from './ending.js';
import { firstMismatch, type TextMismatch, type Tolerance, type Tolerances } from './numbers.js';
import { withoutAddresses } from './variation.js';

const CONTEXT = 50;

/** Lines with their line breaks. Bytes that are not UTF-8 are kept apart by reading them as Latin-1. */
export function linesOf(bytes: Buffer): string[] {
  return splitLines(bytes.toString('latin1'));
}

/** The first line that differs by more than it may. `leewayAt` is given where in Java's text a line ends. */
export function firstWrongLine(
  lines: Both<string[]>,
  leewayAt: (offset: number) => Tolerance,
  ignoresAddresses = false,
): ({ index: number } & TextMismatch) | undefined {
  for (let index = 0, offset = 0; index < Math.max(lines.java.length, lines.ts.length); index++) {
    const [java = '', ts = ''] = [lines.java[index], lines.ts[index]];
    offset += java.length;
    const tolerance = leewayAt(offset);
    const mismatch = firstMismatch(java, ts, tolerance);
    const isExcused = () =>
      ignoresAddresses && !firstMismatch(withoutAddresses(java), withoutAddresses(ts), tolerance);
    if (mismatch && !isExcused()) return { index, ...mismatch };
  }
  return undefined;
}

/** The part of a line from `linesOf` around a difference, in quotes so that spaces show. */
export function excerpt(line: string, start: number, length: number): Evidence {
  const isText = isUtf8(Buffer.from(line, 'latin1'));
  // No cut may fall in the middle of a character.
  const boundary = (at: number, step: number): number =>
    isText && /[\x80-\xbf]/.test(line[at] ?? '') ? boundary(at + step, step) : at;
  const [from, to] = [boundary(start, -1), boundary(start + Math.min(length, CONTEXT), 1)];
  const [first, last] = [boundary(Math.max(0, from - CONTEXT), -1), boundary(to + CONTEXT, 1)];
  const spell = (bytes: string) =>
    isText ? escaped(Buffer.from(bytes, 'latin1').toString()) : spellBytes(bytes);
  const before = `${first > 0 ? '…' : ''}"${spell(line.slice(first, from))}`;
  const middle = spell(line.slice(from, to));
  const after = `${spell(line.slice(to, last))}"${last < line.length ? '…' : ''}`;
  return { text: before + middle + after, span: [before.length, before.length + middle.length] };
}

function escaped(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

/** Decoding binary output would turn different bytes into one sign. */
function spellBytes(bytes: string): string {
  return escaped(bytes).replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);
}

/** The entry that wrote a byte of the output. */
function writerOf(run: Run, offset: number): Entry | undefined {
  let end = 0;
  return run.trace.print.find(({ values }) => {
    end += Number(values[0]);
    return end > offset;
  });
}

export function compareOutput(
  runs: Both<Run>,
  files: Both<string>,
  tolerances: Tolerances,
  ignoresAddresses?: boolean,
): Check {
  const aspect = 'output';
  const lines = both((side) => linesOf(runs[side].stdout));
  const wrong = firstWrongLine(lines, tolerances.atByte, ignoresAddresses);
  if (!wrong) {
    const size = count(lines.java.length, 'line');
    if (lines.java.length === 0) return { aspect, summary: 'none', idle: true };
    return {
      aspect,
      summary: runs.java.stdout.equals(runs.ts.stdout)
        ? size
        : `${size}, but for ${ignoresAddresses ? 'addresses' : 'last digits'}`,
    };
  }

  const { index, starts, pieces } = wrong;
  const line = both((side) => lines[side][index] ?? '');
  const offset = both((side) =>
    lines[side].slice(0, index).reduce((sum, text) => sum + text.length, starts[side]),
  );
  const writer = both((side) => writerOf(runs[side], offset[side]));
  const evidence = both((side): Evidence => {
    if (line[side] === '') return nothingMore(runs[side]);
    const place = (writer[side] ?? writerOf(runs[side], offset[side] - 1))?.place;
    return { place, ...excerpt(line[side], starts[side], pieces[side].trimEnd().length || 1) };
  });
  const places = both((side) => evidence[side].place);
  // A program that was stopped may have been cut off in the middle of a line.
  const wasCutOff = (side: Side) =>
    runs[side].stoppedBy && index >= lines[side].length - 1 && !line[side].endsWith('\n');
  return {
    aspect,
    summary: `differs at line ${index + 1}`,
    difference: {
      title: `Line ${index + 1} of the output differs`,
      ...evidence,
      hints:
        line.java && line.ts ? [...explainOrder(lines, files), ...explainText(line, pieces, places)] : [],
      // Text that has no entry came after the trace was full, but before the end.
      moment: both((side) => writer[side]?.moment ?? (line[side] ? Number.MAX_VALUE : Infinity)),
      unfinished: SIDES.some(wasCutOff),
    },
  };
}

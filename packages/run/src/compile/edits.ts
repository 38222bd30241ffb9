// Changes a text, and keeps the way back from each new position to the old one.
import { decode, encode } from '@jridgewell/sourcemap-codec';

/** Puts `text` in the place of the characters from `start` to `end`, of which there may be none. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

export interface Edited {
  text: string;
  /** Where a position of the new text was. All of an edit's own text leads back to its start. */
  originalOffset(offset: number): number;
}

/** The last index in a sorted list whose value is at most `value`. */
function lastAtMost(sorted: number[], value: number): number {
  let [low, high] = [-1, sorted.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (sorted[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Makes edits that do not overlap. Insertions at one position keep their order. */
export function applyEdits(original: string, unsorted: Edit[]): Edited {
  const edits = unsorted.toSorted((a, b) => a.start - b.start || a.end - b.end);
  const newStarts: number[] = [];
  let text = '';
  let copied = 0;
  for (const edit of edits) {
    text += original.slice(copied, edit.start);
    newStarts.push(text.length);
    text += edit.text;
    copied = edit.end;
  }
  return {
    text: text + original.slice(copied),
    originalOffset(offset) {
      const i = lastAtMost(newStarts, offset);
      if (i < 0) return offset;
      const past = offset - newStarts[i] - edits[i].text.length;
      return past < 0 ? edits[i].start : edits[i].end + past;
    },
  };
}

const lineStarts = (text: string) => [
  0,
  ...Array.from(text.matchAll(/\r\n|[\n\r\u2028\u2029]/g), (end) => end.index + end[0].length),
];

/** Makes a source map's mappings, which lead to an edited text, lead to the original. */
export function mapToOriginal(mappings: string, edited: Edited, original: string): string {
  const [editedLines, originalLines] = [edited.text, original].map(lineStarts);
  const lines = decode(mappings);
  for (const segment of lines.flat()) {
    if (segment.length === 1) continue;
    const offset = edited.originalOffset(editedLines[segment[2]] + segment[3]);
    segment[2] = lastAtMost(originalLines, offset);
    segment[3] = offset - originalLines[segment[2]];
  }
  return encode(lines);
}

// What is said of a mistake, whether it was found before the program ran or while it ran.

/** A stretch of one line. Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
  length: number;
  /** The whole line. */
  text: string;
}

export interface Explanation {
  /** One sentence that says what is wrong. */
  message: string;
  /** What to try. */
  advice: string;
}

/** A call that was waiting to return. */
export interface Caller {
  file: string;
  line: number;
}

export interface Mistake extends Explanation {
  /** Missing only if no line of the program was running. */
  place?: Place;
  /** Innermost first. */
  callers?: Caller[];
}

/** Later mistakes often follow from the first. */
const MOST_SHOWN = 5;
const LONGEST_LINE = 160;
const LONGEST_HEADING = 300;
const LINE_END = /\r\n|[\n\r\u2028\u2029]/;

export const linesOf = (text: string): string[] => text.split(LINE_END);

/** The place of the characters from `start` to `end` in a file's text, cut off at the end of their first line. */
export function placeIn(file: string, text: string, start: number, end: number): Place {
  const before = linesOf(text.slice(0, start));
  const head = before[before.length - 1];
  const [tail] = text.slice(start).split(LINE_END, 1);
  const length = Math.max(1, Math.min(end - start, tail.length));
  return { file, line: before.length, column: head.length + 1, length, text: head + tail };
}

function markedLine({ line, column, length, text }: Place): string[] {
  const from = text.length > LONGEST_LINE ? Math.max(0, column - LONGEST_LINE / 2) : 0;
  const shown = text.slice(from, from + LONGEST_LINE);
  const start = column - 1 - from;
  // Tabs are kept, so that the mark lines up however wide they are.
  const indent = shown.slice(0, start).replace(/[^\t]/g, ' ');
  const mark = '^'.repeat(Math.max(1, Math.min(length, shown.length - start)));
  return [`  ${line} | ${shown.trimEnd()}`, `  ${' '.repeat(String(line).length)} | ${indent}${mark}`];
}

/** A mistake as a student sees it. `nameOf` shortens a file's name. */
export function formatMistake(mistake: Mistake, nameOf = (file: string) => file): string {
  const { place, message, advice, callers = [] } = mistake;
  const where = place && `${nameOf(place.file)}:${place.line}:${place.column}:`;
  // A program's own message may be long enough to push the line out of sight.
  const isLong = message.length > LONGEST_HEADING || message.includes('\n');
  const head = !place
    ? [message]
    : isLong
      ? [where, ...markedLine(place), message]
      : [`${where} ${message}`, ...markedLine(place)];
  return [...head, ...callers.map(({ file, line }) => `  called from ${nameOf(file)}:${line}`), advice].join(
    '\n',
  );
}

/** The first few of the mistakes that stopped a program from running. */
export function formatMistakes(mistakes: Mistake[], nameOf?: (file: string) => string): string {
  const shown = mistakes.slice(0, MOST_SHOWN).map((mistake) => formatMistake(mistake, nameOf));
  const rest = mistakes.length - shown.length;
  if (rest > 0) shown.push(`Mend these first, to see ${rest} more.`);
  return shown.join('\n\n');
}

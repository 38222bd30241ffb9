import * as library from '@course/stdlib';
import { explainEndings } from '../hints/endings.js';
import { type Both, both, type Check, type Evidence, type Run } from '../model.js';
import { sourceLines } from '../source.js';
import type { Place } from '../trace/format.js';

/** Classes that say nothing of what went wrong. */
const GENERAL = ['Throwable', 'Exception', 'RuntimeException', 'Error', 'JavaError'];
/** What JavaScript throws a RangeError for. A TypeError is no kind at all: a misspelt name gives one, as null does. */
const RANGE_ERRORS = ['StackOverflowError', 'NegativeArraySizeException', 'ArithmeticException'];
const STOPS = {
  time: 'was still running when its time ran out',
  output: 'was stopped for printing without end',
  memory: 'was stopped for using too much memory',
};

/** How a program ended, in words that follow its name, and where. */
export function endingOf({ trace, status, stoppedBy, ending }: Run): Evidence {
  const [last] = [trace.call.at(-1), trace.print.at(-1)].sort(
    (a, b) => (b?.moment ?? -1) - (a?.moment ?? -1),
  );
  const place = ending.place ?? last?.place;
  if (stoppedBy) return { place, text: STOPS[stoppedBy] };
  if (ending.error) return { place, text: `crashed with ${ending.error.text.split('\n')[0]}` };
  if (ending.limit) return { place, text: `was still running at the end of its ${ending.limit}` };
  if (ending.place) return { place, text: `exited with status ${status}` };
  return { place, text: `ended with status ${status}${place ? ', some time after this line' : ''}` };
}

/** What to show for a side that had no more to say or do. */
export function nothingMore(run: Run): Evidence {
  const { place, text } = endingOf(run);
  return { place, text: `(nothing more: it ${text})` };
}

/** Whether both programs threw, and errors of corresponding kinds. */
export function failAlike(runs: Both<Run>): boolean {
  const { java, ts } = both((side) => runs[side].ending);
  if (!java.error || !ts.error) return false;
  const [[javaClass], [tsClass]] = [java.error.classes, ts.error.classes];
  if (javaClass === tsClass || (GENERAL.includes(javaClass) && GENERAL.includes(tsClass))) return true;
  if (tsClass === 'RangeError') return RANGE_ERRORS.includes(javaClass);
  // Java's library and ours may choose different subclasses for one mistake.
  const family = (classes: string[]) =>
    classes.includes('IndexOutOfBoundsException')
      ? 'IndexOutOfBoundsException'
      : classes.find((name) => name in library && !GENERAL.includes(name));
  return !!family(java.error.classes) && family(java.error.classes) === family(ts.error.classes);
}

export function compareEndings(runs: Both<Run>, files: Both<string>): Check {
  const { java, ts } = runs;
  const aspect = 'exit status';
  if (java.stoppedBy && ts.stoppedBy) return { aspect, summary: 'neither program ended', idle: true };
  if (java.status === ts.status && java.ending.limit === ts.ending.limit) {
    if (java.ending.limit) return { aspect, summary: 'neither program had ended', idle: true };
    const areUnlike = (java.ending.error || ts.ending.error) && !failAlike(runs);
    return areUnlike
      ? { aspect, summary: `${java.status}, but for different reasons`, idle: true }
      : { aspect, summary: `${java.status}` };
  }

  const evidence = both((side) => endingOf(runs[side]));
  const assignment = ts.status && ts.ending.how === 'returned' && findLine(files.ts, /process\.exitCode\s*=/);
  if (assignment) evidence.ts = { place: assignment, text: `set its exit status to ${ts.status}` };
  const status = both((side) => (runs[side].ending.limit ? undefined : runs[side].status) ?? 'none');
  return {
    aspect,
    summary: `${status.java} in Java, ${status.ts} in TypeScript`,
    difference: { title: 'The programs end differently', ...evidence, hints: explainEndings(runs) },
  };
}

function findLine(file: string, pattern: RegExp): Place | undefined {
  const index = sourceLines(file).findIndex((line) => pattern.test(line));
  return index < 0 ? undefined : { file, line: index + 1 };
}

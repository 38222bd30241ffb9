import { type Both, both, type Check, type Evidence, type Run } from '../model.js';
import { sourceLines } from '../text.js';
import type { Place } from '../trace/format.js';

/** How a program ended, in words that follow its name, and where. */
export function endingOf({ trace, status, stoppedBy }: Run): Evidence {
  const [end] = trace.end;
  const [last] = [trace.call.at(-1), trace.print.at(-1)].sort(
    (a, b) => (b?.moment ?? -1) - (a?.moment ?? -1),
  );
  const place = end?.place ?? last?.place;
  if (stoppedBy === 'time') return { place, text: 'was still running when its time ran out' };
  if (stoppedBy === 'output') return { place, text: 'was stopped for printing without end' };
  if (end?.name === 'error') return { place, text: `crashed with ${`${end.values[0]}`.split('\n')[0]}` };
  if (end?.place) return { place, text: `exited with status ${status}` };
  return { place, text: `ended with status ${status}${place ? ', some time after this line' : ''}` };
}

/** What to show for a side that had no more to say or do. */
export function nothingMore(run: Run): Evidence {
  const { place, text } = endingOf(run);
  return { place, text: `(nothing more: it ${text})` };
}

export function compareEndings(runs: Both<Run>, files: Both<string>): Check {
  const { java, ts } = runs;
  const aspect = 'exit status';
  if (java.stoppedBy && ts.stoppedBy) return { aspect, summary: 'neither program ended', idle: true };
  if (java.status === ts.status) return { aspect, summary: `${java.status}` };

  const evidence = both((side) => endingOf(runs[side]));
  const assignment = ts.status && ts.trace.end.length === 0 && findLine(files.ts, /process\.exitCode\s*=/);
  if (assignment) evidence.ts = { place: assignment, text: `set its exit status to ${ts.status}` };
  const hints = [];
  if (java.stoppedBy === 'time' || ts.stoppedBy === 'time') {
    hints.push({ text: 'Look for a loop that never ends. If the program is only slow, raise --timeout.' });
  } else if (/ArithmeticException|IndexOutOfBounds|NumberFormat/.test(evidence.java.text)) {
    hints.push({
      text: 'Java throws where TypeScript carries on with Infinity, undefined or NaN. Check for the case, or parse with Integer.parseInt and Double.parseDouble.',
    });
  }
  return {
    aspect,
    summary: `${java.status ?? 'none'} in Java, ${ts.status ?? 'none'} in TypeScript`,
    difference: { title: 'The programs end differently', ...evidence, hints },
  };
}

function findLine(file: string, pattern: RegExp): Place | undefined {
  const index = sourceLines(file).findIndex((line) => pattern.test(line));
  return index < 0 ? undefined : { file, line: index + 1 };
}

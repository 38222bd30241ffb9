import { explainEndings } from '../hints/endings.js';
import { type Both, both, type Check, type Evidence, type Run } from '../model.js';
import { sourceLines } from '../source.js';
import type { Place } from '../trace/format.js';
import { failAlike } from './failures.js';

const STOPS = {
  time: 'was still running when its time ran out',
  output: 'was stopped for printing without end',
  disk: 'was stopped for writing too much to files',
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

export function compareEndings(runs: Both<Run>, files: Both<string>): Check {
  const { java, ts } = runs;
  const aspect = 'exit status';
  if (java.stoppedBy && ts.stoppedBy) return { aspect, summary: 'neither program ended', idle: true };
  if (java.status === ts.status && java.ending.limit === ts.ending.limit) {
    if (java.ending.limit) return { aspect, summary: 'neither program had ended', idle: true };
    const areUnlike = (java.ending.error || ts.ending.error) && !failAlike(runs);
    if (!areUnlike) return { aspect, summary: `${java.status}` };
    const failures = both((side) => endingOf(runs[side]));
    return {
      aspect,
      summary: `${java.status}, but for different reasons`,
      difference: { title: 'The programs fail differently', ...failures, hints: explainEndings(runs) },
    };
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

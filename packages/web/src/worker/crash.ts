import { type CompiledFile, explainError, formatMistake } from '@course/run/guards';
import type { Mistake } from '@course/run/mistake';
import { type Crash, job, path } from '@course/stdlib/worker';
import type { Stacks } from './stacks.js';

const LONGEST_REPORT = 10_000;

export function mistakeOf(error: unknown, files: CompiledFile[], stacks: Stacks): Mistake {
  const running = files.map(({ file, text }) => ({ file, text, names: [file] }));
  return explainError(error, running, (stack) => stacks.ownFrames(stack).join('\n'));
}

/** An uncaught error in stdlib-run's words. */
export function describeCrash(error: unknown, files: CompiledFile[], stacks: Stacks): Crash {
  const mistake = mistakeOf(error, files, stacks);
  const report = formatMistake(mistake, (file) => path.relative(path.dirname(job.program), file));
  return {
    report: report.length > LONGEST_REPORT ? `${report.slice(0, LONGEST_REPORT)}…` : report,
    file: mistake.place?.file,
    line: mistake.place?.line,
  };
}

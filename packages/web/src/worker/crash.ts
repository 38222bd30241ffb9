import { type CompiledFile, explainError, formatMistake } from '@course/run/guards';
import { job, path } from '@course/stdlib/worker';
import type { ExplainedCrash } from '../model.js';
import type { Stacks } from './stacks.js';

const LONGEST_REPORT = 10_000;

/** An uncaught error in stdlib-run's words. */
export function describeCrash(error: unknown, files: CompiledFile[], stacks: Stacks): ExplainedCrash {
  const running = files.map(({ file, text }) => ({ file, text, names: [file] }));
  const mistake = explainError(error, running, (stack) => stacks.ownFrames(stack).join('\n'));
  const report = formatMistake(mistake, (file) => path.relative(path.dirname(job.program), file));
  return {
    report: report.length > LONGEST_REPORT ? `${report.slice(0, LONGEST_REPORT)}…` : report,
    file: mistake.place?.file,
    line: mistake.place?.line,
    name: error instanceof Error ? error.name : typeof error,
    mistake,
  };
}

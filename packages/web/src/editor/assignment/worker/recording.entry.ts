// Loaded before a program that is being tested. The library's own testing module records it, as it does under Node.
import fs from 'node:fs';
import { explainImport, useVirtualDate } from '@course/grade/graded-program';
import { formatMistake } from '@course/run/guards';
import type { Mistake } from '@course/run/mistake';
import { StdRandom } from '@course/stdlib';
import type { FunctionOptions } from '@course/stdlib/testing';
import { exit, explainErrorsWith, job, onEnding } from '@course/stdlib/worker';
import { atTimeLimit, prepareRun, recordFrames, scratchAt } from '@course/stdlib/worker-tools';
import { mistakeOf } from '../../../worker/crash.js';
import { Stacks } from '../../../worker/stacks.js';
import { PROJECT_FOLDER } from '../../model.js';
import type { FromTest, TestedCode } from '../protocol.js';
import { installNodeGlobals } from './node/globals.js';

export const tell = (message: FromTest, transfer: Transferable[] = []): void =>
  postMessage(message, transfer);

/** An error in the grader's words, with the files named as the student has them. */
export function explainerFor({ files }: TestedCode): (thrown: unknown) => Mistake {
  const stacks = new Stacks(files);
  const named = <Place extends { file: string }>(place: Place) => ({
    ...place,
    file: place.file.slice(PROJECT_FOLDER.length + 1),
  });
  return (thrown) => {
    const { message, place, callers, ...rest } = mistakeOf(thrown, files, stacks);
    return {
      ...rest,
      message: message.replaceAll(PROJECT_FOLDER, '.'),
      place: place && named(place),
      callers: callers?.map(named),
      ...explainImport(message),
    };
  };
}

export function prepare(code: TestedCode): void {
  const { settings, seconds } = code;
  installNodeGlobals();
  const scratch = scratchAt('/tmp/run');
  fs.mkdirSync(scratch.results, { recursive: true });
  Object.assign(job.env, prepareRun(scratch, settings as FunctionOptions));
  onEnding('exit', recordFrames(scratch, settings.framePictures ?? false));
  if (seconds) atTimeLimit(1000 * seconds, () => exit(0));
  const { uniformDouble } = StdRandom;
  Math.random = () => uniformDouble();
  useVirtualDate();
  const explain = explainerFor(code);
  explainErrorsWith((thrown) => {
    const mistake = explain(thrown);
    tell({ type: 'threw', error: { name: thrown instanceof Error ? thrown.name : typeof thrown, mistake } });
    return { report: formatMistake(mistake) };
  });
  tell({ type: 'prepared', scratch });
}

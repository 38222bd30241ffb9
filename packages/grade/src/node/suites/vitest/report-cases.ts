// What became of each case of a teacher's vitest file. A course's site bundles this too.
import fs from 'node:fs';
import type { Mistake } from '@course/run/mistake';
import { getCurrentTest, type Task, type TaskResult } from '@vitest/runner';
import type { CaseRecording } from '../../../judge/suite.js';
import { runCases } from './run-cases.js';

type Explain = (thrown: unknown) => Mistake;
type TestError = NonNullable<TaskResult['errors']>[number];

const LONGEST_MESSAGE = 1000;
/** How assertPicture names the images that it has written. */
const PICTURE_LINE = /\s*(wrong pixels in red:|the picture itself:|It is in) +(.+\.png)/g;

/** By the case that made them. A run outside any case is shared by all. */
const lastRuns = new Map<Task | undefined, CaseRecording['run']>();

/** Says that the current case has run a program. */
export function noteRun(run: CaseRecording['run']): void {
  lastRuns.set(getCurrentTest(), run);
}

function failureOf(
  { name, message = '', stack, expected, actual }: TestError,
  explain: Explain,
): CaseRecording['failure'] {
  const mistake = explain(Object.assign(new Error(message), { name, stack }));
  if (name !== 'AssertionError' && mistake.place)
    return { message: 'Your code stopped with an error.', mistakes: [mistake] };
  const pictures = [...message.matchAll(PICTURE_LINE)].reverse().map(([, label, file]) => ({
    caption: label.startsWith('wrong') ? 'Wrong pixels, in red' : 'Got',
    png: fs.readFileSync(file),
  }));
  // The first line of a message already has values that are short.
  const isLong = [expected, actual].some(
    (value) => typeof value === 'string' && (value.includes('\n') || message.includes('…')),
  );
  return {
    message: message.replace(PICTURE_LINE, '').replaceAll(process.cwd(), '.').slice(0, LONGEST_MESSAGE),
    pictures: pictures.length > 0 ? pictures : undefined,
    ...(isLong && typeof expected === 'string' && typeof actual === 'string' && { expected, actual }),
  };
}

const fullName = ({ suite, name }: Task): string => (suite ? `${fullName(suite)}: ${name}` : name);

/** Runs the cases of the file that `load` imports, and reports each as it ends. */
export async function reportCases(
  load: () => Promise<unknown>,
  explain: Explain,
  onCase: (recording: CaseRecording) => void,
): Promise<void> {
  const reported = new Set<Task>();
  function report(task: Task, errors: TestError[] | undefined): void {
    if (reported.has(task)) return;
    reported.add(task);
    onCase({
      name: fullName(task),
      failure: errors && failureOf(errors[0], explain),
      run: lastRuns.get(task) ?? lastRuns.get(undefined),
    });
  }
  /** When a beforeAll fails, its cases are skipped. */
  function reportSkipped(task: Task, errors = task.result?.errors): void {
    if (task.type === 'suite') for (const child of task.tasks) reportSkipped(child, errors);
    else if (errors) report(task, errors);
  }
  await runCases(load, {
    onAfterRunTask(task) {
      if (task.result?.state === 'pass') report(task, undefined);
      else if (task.result?.state === 'fail') report(task, task.result.errors);
    },
    onAfterRunSuite: (task) => reportSkipped(task),
  });
}

// What a teacher's vitest file gets for 'vitest' and for '@course/stdlib/testing'. It is vitest's own runner, without
// Vite, so that the file runs within the same limits as any program, and nothing more need be installed.
import fs from 'node:fs';
import path from 'node:path';
import type { RunOptions, RunResult } from '@course/stdlib/testing';
import { readOutcome } from '@course/stdlib/tools';
import { getCurrentTest, type Task, type TaskResult } from '@vitest/runner';
import type { CaseRecording } from '../../judge/suite.js';
import { relativeName } from '../disk.js';
import { SANDBOX, type Sandbox } from '../running/protocol.js';
import { type Answer, exchangeIn, POLL_MS, receive, send } from './exchange.js';
import { runCases } from './vitest/run-cases.js';

export { assertPicture, pictureDistance, runFunction } from '@course/stdlib/testing';
export * from './vitest/api.js';

type TestError = NonNullable<TaskResult['errors']>[number];

const LONGEST_MESSAGE = 1000;
/** How assertPicture names the images that it has written. */
const PICTURE_LINE = /\s*(wrong pixels in red:|the picture itself:|It is in) +(.+\.png)/g;

const { scratch, explain }: Sandbox = Reflect.get(globalThis, SANDBOX);
const exchange = exchangeIn(scratch);
// A long recording passes through the temporary folder, and must not count as a file that the student wrote.
Object.assign(process.env, { TMPDIR: scratch.results, TEMP: scratch.results });
/** By the case that made them. A run outside any case is shared by all. */
const lastRuns = new Map<Task | undefined, CaseRecording['run']>();

/** As the library's, but the grader runs the program, with stdlib-run's guards. */
export async function runProgram(file: string, options: RunOptions = {}): Promise<RunResult> {
  send(exchange.request, { program: relativeName('.', path.resolve(file)), options });
  const sleeper = new Int32Array(new SharedArrayBuffer(4));
  let answer: Answer | undefined;
  for (; !answer; answer = receive(exchange.answer)) Atomics.wait(sleeper, 0, 0, POLL_MS);
  if ('problem' in answer) throw new Error(answer.problem);
  lastRuns.set(getCurrentTest(), answer.run);
  const { stdout, stderr, status, stoppedBy, refused } = answer.ended;
  const files = answer.files as RunResult['files'];
  return Object.assign(readOutcome(exchange.run, stdout, stderr), { status, stoppedBy, refused, files });
}

function failureOf({ name, message = '', stack, expected, actual }: TestError): CaseRecording['failure'] {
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
export async function runSuite(load: () => Promise<unknown>): Promise<void> {
  // The student's code shares this process, and must not find the cases there.
  fs.rmSync(scratch.program);
  let count = 0;
  const reported = new Set<Task>();
  function report(task: Task, errors: TestError[] | undefined): void {
    if (reported.has(task)) return;
    reported.add(task);
    const recording = {
      name: fullName(task),
      failure: errors && failureOf(errors[0]),
      run: lastRuns.get(task) ?? lastRuns.get(undefined),
    };
    send(exchange.caseFile(count++), recording);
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
  process.exit(0);
}

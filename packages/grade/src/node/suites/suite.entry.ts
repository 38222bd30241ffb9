// What a teacher's vitest file gets for 'vitest' and for '@course/stdlib/testing'. It is vitest's own runner, without
// Vite, so that the file runs within the same limits as any program, and nothing more need be installed.
import fs from 'node:fs';
import path from 'node:path';
import type { RunOptions, RunResult } from '@course/stdlib/testing';
import { readOutcome } from '@course/stdlib/tools';
import { relativeName } from '../disk.js';
import { SANDBOX, type Sandbox } from '../running/protocol.js';
import { type Answer, exchangeIn, POLL_MS, receive, send } from './exchange.js';
import { noteRun, reportCases } from './vitest/report-cases.js';

export { assertPicture, pictureDistance, runFunction } from '@course/stdlib/testing';
export * from './vitest/api.js';

const { scratch, explain }: Sandbox = Reflect.get(globalThis, SANDBOX);
const exchange = exchangeIn(scratch);
// A long recording passes through the temporary folder, and must not count as a file that the student wrote.
Object.assign(process.env, { TMPDIR: scratch.results, TEMP: scratch.results });

/** As the library's, but the grader runs the program, with stdlib-run's guards. */
export async function runProgram(file: string, options: RunOptions = {}): Promise<RunResult> {
  send(exchange.request, { program: relativeName('.', path.resolve(file)), options });
  const sleeper = new Int32Array(new SharedArrayBuffer(4));
  let answer: Answer | undefined;
  for (; !answer; answer = receive(exchange.answer)) Atomics.wait(sleeper, 0, 0, POLL_MS);
  if ('problem' in answer) throw new Error(answer.problem);
  noteRun(answer.run);
  const { stdout, stderr, status, stoppedBy, refused } = answer.ended;
  const files = answer.files as RunResult['files'];
  return Object.assign(readOutcome(exchange.run, stdout, stderr), { status, stoppedBy, refused, files });
}

/** Runs the cases of the file that `load` imports, and reports each as it ends. */
export async function runSuite(load: () => Promise<unknown>): Promise<void> {
  // The student's code shares this process, and must not find the cases there.
  fs.rmSync(scratch.program);
  let count = 0;
  await reportCases(load, explain, (recording) => send(exchange.caseFile(count++), recording));
  process.exit(0);
}

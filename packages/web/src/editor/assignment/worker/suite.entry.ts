// What a teacher's vitest file gets for 'vitest' and for '@course/stdlib/testing'.
import fs from 'node:fs';
import { noteRun, reportCases } from '@course/grade/vitest/report-cases';
import { problemIn } from '@course/grade/vitest/run-options';
import type { RunOptions } from '@course/stdlib/testing';
import { after, exit, path } from '@course/stdlib/worker';
import { readOutcome, scratchAt } from '@course/stdlib/worker-tools';
import type { Answer, Ended, TestedCode } from '../protocol.js';
import { explainerFor, prepare as prepareProgram, tell } from './recording.entry.js';

export * from '@course/grade/vitest/api';
export { assertPicture, pictureDistance, runFunction } from '@course/stdlib/worker-tools';

let explain: ReturnType<typeof explainerFor>;
let lastAnswer: Promise<unknown> = Promise.resolve();

export function prepare(code: TestedCode): void {
  explain = explainerFor(code);
  prepareProgram(code);
}

function askPage(program: string, options: RunOptions): Promise<Answer> {
  const { port1, port2 } = new MessageChannel();
  // A worker with no timer left would count as having ended.
  const stopWaiting = after(Number.POSITIVE_INFINITY, () => {});
  tell({ type: 'runProgram', program, options, reply: port2 }, [port2]);
  return new Promise<Answer>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  }).finally(stopWaiting);
}

function resultOf({ status, stoppedBy, refused, stdout, stderr, files, scratch, results }: Ended) {
  const copy = scratchAt('/tmp/answer');
  fs.mkdirSync(copy.results, { recursive: true });
  for (const [file, bytes] of results) fs.writeFileSync(file.replace(scratch.folder, copy.folder), bytes);
  const outcome = readOutcome(copy, Buffer.from(stdout), stderr);
  fs.rmSync(copy.folder, { recursive: true });
  const written = Object.fromEntries([...files].map(([name, bytes]) => [name, Buffer.from(bytes)]));
  return Object.assign(outcome, { status, stoppedBy, refused, files: written });
}

/** As the library's, but the page runs the program, in a worker of its own. */
export async function runProgram(file: string, options: RunOptions = {}) {
  const problem = problemIn(options);
  if (problem) throw new Error(problem);
  const asked = lastAnswer.then(() => askPage(path.relative('.', file), options));
  lastAnswer = asked.catch(() => {});
  const answer = await asked;
  if ('problem' in answer) throw new Error(answer.problem);
  noteRun(answer.run);
  return resultOf(answer.ended);
}

/** `imports` has the names that the file takes from each of the student's, and `body` is the rest of it. */
export async function runSuite(
  require: (specifier: string) => object,
  imports: Array<[specifier: string, names: string[]]>,
  body: () => Promise<void>,
): Promise<void> {
  async function load(): Promise<void> {
    // Under Node, one name that is missing keeps every case from running.
    for (const [specifier, names] of imports) {
      const missing = names.find((name) => !(name in require(specifier)));
      if (missing)
        throw new SyntaxError(
          `The requested module '${specifier}' does not provide an export named '${missing}'`,
        );
    }
    await body();
  }
  await reportCases(load, explain, (recording) => tell({ type: 'case', recording }));
  exit(0);
}

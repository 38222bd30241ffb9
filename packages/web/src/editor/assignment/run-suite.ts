// The page's side of a vitest file: it starts the file's worker, and runs the programs that the file asks for.
import {
  type CaseRecording,
  closing,
  joinNames,
  type ProgramJob,
  type SuiteJob,
  type SuiteRecording,
  toText,
  trialOf,
} from '@course/grade/core';
import type { Assets } from '../../page/assets.js';
import type { Course } from '../course.js';
import { PROJECT_FOLDER } from '../model.js';
import { bytesOf } from '../work/files.js';
import type { Answer, FromTest, RunOptions, TestedCode } from './protocol.js';
import { runTested } from './test-run.js';

const MOST_OUTPUT = 2 ** 22;

async function answer(program: string, options: RunOptions, job: SuiteJob, assets: Assets): Promise<Answer> {
  const name = joinNames(program);
  const files = await job.programNamed(name);
  if (!files) return { problem: `runProgram: there is no program "${name}".` };
  const { seed = job.seed, edition = job.edition, events, frames, framePictures, stopwatch } = options;
  const given = Object.entries(options.files ?? {}).map(([key, content]) => [key, bytesOf(content)] as const);
  const [args, input] = [(options.args ?? []).map(String), bytesOf(options.input ?? '')];
  const ended = await runTested(
    {
      code: {
        files,
        preload: 'recording',
        settings: { seed, edition, events, frames, framePictures, stopwatch },
      },
      ...{ args, input, timeout: job.timeout },
      data: new Map([...job.data, ...given]),
      maxOutput: options.maxOutput ?? MOST_OUTPUT,
    },
    assets,
  );
  const { status, stoppedBy, error, stdout } = ended;
  const trial = trialOf(name, { args, input, seed: seed as number, events: events as ProgramJob['events'] });
  return {
    ended: { ...ended, files: new Map([...given, ...ended.files]) },
    run: { status, stoppedBy, error, trial, output: closing(toText(stdout)) },
  };
}

/** The vitest file, and then the student's files that it imports. */
async function codeOf(
  { suite, programNamed, seed, edition }: SuiteJob,
  { checker }: Course,
): Promise<TestedCode> {
  const { code, imports } = await checker.ask('toCommonJs', suite.code);
  const own = imports.filter(([specifier]) => specifier.startsWith('./'));
  const programs = await Promise.all(own.map(([specifier]) => programNamed(specifier.slice(2))));
  const pathOf = (name: string) => `${PROJECT_FOLDER}/${joinNames(name)}`;
  const first = {
    file: pathOf(suite.file),
    code: `await require('vitest').runSuite(require, ${JSON.stringify(own)}, async () => {${code}\n});`,
    imports: {
      ...Object.fromEntries(own.map(([specifier]) => [specifier, pathOf(specifier)])),
      vitest: 'suite',
      '@course/stdlib/testing': 'suite',
    },
    text: '',
    mappings: '',
  };
  return {
    files: [first, ...programs.flatMap((files) => files ?? [])],
    packages: { suite: "module.exports = stdlibLoader.require('suite');" },
    preload: 'suite',
    settings: { seed, edition },
  };
}

export async function runSuite(job: SuiteJob, course: Course): Promise<SuiteRecording> {
  const cases: CaseRecording[] = [];
  async function onMessage(message: FromTest): Promise<void> {
    if (message.type === 'case') cases.push(message.recording);
    if (message.type === 'runProgram')
      message.reply.postMessage(await answer(message.program, message.options, job, course.assets));
  }
  const { status, stoppedBy, error } = await runTested(
    {
      code: await codeOf(job, course),
      data: new Map([...job.data, ...job.suite.data]),
      ...{ args: [], input: new Uint8Array(), timeout: job.timeout, maxOutput: MOST_OUTPUT, onMessage },
    },
    course.assets,
  );
  return { status, stoppedBy, error, cases };
}

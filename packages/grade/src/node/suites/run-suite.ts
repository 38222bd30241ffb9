// The grader's side of a vitest file: it starts the file's process, and runs the programs that the file asks for.
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { CompiledFile } from '@course/run';
import { removeTree } from '@course/stdlib/tools';
import type { Test } from '../../assignment/parse.js';
import { joinNames, toText } from '../../files.js';
import { closing } from '../../judge/excerpt.js';
import type { CaseRecording, SuiteRecording } from '../../judge/suite.js';
import { trialOf } from '../../judge/trial.js';
import type { SuiteJob } from '../../marking/runner.js';
import { importsIn } from '../../marking/work.js';
import { packaged } from '../disk.js';
import { modulesOf } from '../running/modules.js';
import { type Conditions, Session } from '../running/session.js';
import { type Answer, exchangeIn, POLL_MS, type Request, receive, send } from './exchange.js';
import { problemIn } from './vitest/run-options.js';

const RUNNER = pathToFileURL(packaged('suite.js')).href;
const MOST_OUTPUT = 2 ** 22;

/** The student's files that a vitest file imports. */
export const importedBy = (code: string): string[] =>
  importsIn(code)
    .filter((name) => name.startsWith('./'))
    .map((name) => name.slice(2));

async function answer(
  { program, options }: Request,
  job: SuiteJob,
  conditions: Conditions,
  results: string,
): Promise<Answer> {
  const name = joinNames(program);
  const files = await job.programNamed(name);
  const given = Object.entries(options.files ?? {}).map(
    ([key, content]) => [key, Buffer.from(content)] as const,
  );
  const problem = problemIn(options);
  if (problem) return { problem };
  if (!files) return { problem: `runProgram: there is no program "${name}".` };

  const { events, frames, framePictures, stopwatch, maxOutput = MOST_OUTPUT } = options;
  const seed = (options.seed as number | undefined) ?? job.seed;
  const [args, input] = [(options.args ?? []).map(String), Buffer.from(options.input ?? '')];
  const own = {
    ...job,
    seed,
    edition: options.edition ?? job.edition,
    data: new Map([...job.data, ...given]),
  };
  return Session.with(own, conditions, async (session) => {
    const modules = modulesOf(files, session.copy.cwd);
    const ended = await session.launch({
      files,
      modules,
      args,
      input,
      events,
      frames,
      framePictures,
      stopwatch,
      maxOutput,
    });
    const written = Object.fromEntries([...given, ...session.written()]);
    fs.renameSync(session.scratch.results, results);
    const { stdout, stderr, ...ending } = ended;
    const trial = trialOf(name, { args, input, seed, events: events as Test['events'] });
    return { ended, files: written, run: { ...ending, trial, output: closing(toText(stdout)) } };
  });
}

/** The module that starts the runner, the vitest file, and the student's files that it imports. */
async function filesOf({ suite, programNamed }: SuiteJob): Promise<[CompiledFile[], CompiledFile[]]> {
  const names = importedBy(suite.code);
  const imported = (await Promise.all(names.map(programNamed))).flatMap((files) => files ?? []);
  const module = (file: string, code: string, imports: Record<string, string>) => ({
    file,
    code,
    imports,
    text: '',
    mappings: '',
  });
  const own = [
    module('.suite.js', "import { runSuite } from 'vitest'; await runSuite(() => import('suite'));", {
      suite: suite.file,
    }),
    module(suite.file, suite.code, Object.fromEntries(names.map((name) => [`./${name}`, name]))),
  ];
  return [own, [...new Map(imported.map((each) => [each.file, each])).values()]];
}

export async function runSuite(job: SuiteJob, conditions: Conditions): Promise<SuiteRecording> {
  const [own, files] = await filesOf(job);
  const suiteJob = { ...job, data: new Map([...job.data, ...job.suite.data]), onRead: job.onSuiteRead };
  return Session.with(suiteJob, conditions, async (session) => {
    const { cwd } = session.copy;
    const exchange = exchangeIn(session.scratch);
    const modules = [
      ...modulesOf(own, cwd, { vitest: RUNNER, '@course/stdlib/testing': RUNNER }),
      ...modulesOf(files, cwd),
    ];
    let [hasEnded, fault]: [boolean, unknown] = [false, undefined];

    async function serve(): Promise<void> {
      for (; !hasEnded; await sleep(POLL_MS)) {
        try {
          const request = receive<Request>(exchange.request);
          if (!request) continue;
          removeTree(exchange.run.folder);
          fs.mkdirSync(exchange.run.folder);
          send(exchange.answer, await answer(request, job, conditions, exchange.run.results));
        } catch (error) {
          fault ??= error;
          send(exchange.answer, { problem: 'The grader failed.' });
        }
      }
    }
    const launched = session.launch({ files, modules, isSuite: true, maxOutput: MOST_OUTPUT }).finally(() => {
      hasEnded = true;
    });
    const [{ stdout, stderr, ...ending }] = await Promise.all([launched, serve()]);
    if (fault) throw fault;
    const cases: CaseRecording[] = [];
    while (fs.existsSync(exchange.caseFile(cases.length)))
      cases.push(receive(exchange.caseFile(cases.length)) as CaseRecording);
    return { ...ending, cases };
  });
}

// Runs many cases in one JVM, and their ports in one Node process.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { studentEnv } from '../../../../test/support/programs.js';
import { outputsOf } from '../../src/translate.js';
import { projectWith, typeErrorsIn } from '../support.js';
import { sourcesOf } from './translations.js';

/** Both runners print this after each run. */
const END_OF_RUN = '\n-- end of run --\n';

const here = (name) => fileURLToPath(new URL(name, import.meta.url));

/** For each case, what its runs print in Java. An uncaught exception adds `throws` and its class. */
export async function runInJava(cases) {
  const lines = cases.flatMap(({ folder, sources, runs }) =>
    runs.map(({ program, args }) => {
      const packageName = /^package ([\w.]+);/m.exec(sources[`${program}.java`])?.[1];
      const parts = [...(packageName?.split('.') ?? []), path.posix.basename(program)];
      const root = path.posix.join(folder, program, ...parts.map(() => '..'));
      return [root, parts.join('.'), ...args].join(' ');
    }),
  );
  const cwd = projectWith({ ...sourcesOf(cases), 'runs.txt': lines.join('\n') });
  const flags = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Duser.language=en', '-Duser.country=US'];
  return byCase(cases, await outputsOfRuns('java', [...flags, here('RunCases.java')], cwd));
}

/** For each mode and case, what the port's runs print, and what `tsc --strict` says of it. */
export async function runPorts(cases, translations) {
  const modes = Object.keys(translations);
  const files = modes.flatMap((mode) =>
    outputsOf(translations[mode]).map(({ name, text }) => [`${mode}/${name}`, text]),
  );
  const runs = modes.flatMap((mode) =>
    cases.flatMap(({ folder, runs }) =>
      runs.map(({ program, args }) => ({ file: `./${mode}/${folder}/${program}.ts`, args })),
    ),
  );
  const cwd = projectWith({
    ...Object.fromEntries(files),
    'runs.json': JSON.stringify(runs),
    'run-ports.js': fs.readFileSync(here('run-ports.js')),
  });
  // One after the other: while tsc works, no one reads the ports' output, and they would run out of time.
  const outputs = await outputsOfRuns(process.execPath, ['--import', 'tsx', 'run-ports.js'], cwd);
  const errors = typeErrorsIn(cwd).split(/\n(?! )/);
  const resultsIn = (mode) =>
    [...byCase(cases, outputs)].map(([testCase, printed]) => {
      const place = `/${mode}/${testCase.folder}/`;
      const typeErrors = errors.filter((each) => each.includes(place)).map((each) => each.split(place)[1]);
      return [testCase, { printed, typeErrors }];
    });
  return Object.fromEntries(modes.map((mode) => [mode, new Map(resultsIn(mode))]));
}

async function outputsOfRuns(command, args, cwd) {
  const running = promisify(execFile)(command, args, { cwd, env: studentEnv(), maxBuffer: 2 ** 28 });
  running.child.stdin.end();
  return (await running).stdout.replaceAll('\r\n', '\n').split(END_OF_RUN).slice(0, -1);
}

/** Takes the cases' outputs off the front of a list, and puts each beside the line that it came from. */
function byCase(cases, outputs) {
  const take = ({ label }) => {
    if (outputs.length === 0) throw new Error(`The batch ended during ${label}`);
    return `${label} → ${outputs.shift()}`;
  };
  return new Map(cases.map((testCase) => [testCase, testCase.runs.map(take)]));
}

import path from 'node:path';
import type { Compilation, CompiledFile, Mistake } from '@course/run';
import { runProcess, staysInside } from '@course/stdlib/tools';
import type { Compiled } from '../../marking/runner.js';
import type { Program } from '../../marking/work.js';
import { inTemporaryFolder, isInside, packaged, relativeName, writeWhole } from '../disk.js';

const TIMEOUT_SECONDS = 120;
/** As deep as a working folder, so that `../Shared.ts` has a place. */
const DEPTH = '1/2/3/work';

const OUTSIDE: Mistake = {
  message: 'The program imports a file from outside the work that was handed in.',
  advice:
    "Hand in each file that it imports, and name it from the program's own folder, as in './Helper.ts'.",
};

/** Takes the temporary folder out of a compilation. */
function withOwnNames({ mistakes, files, inputs }: Compilation, top: string): Compiled {
  // Even its mistakes could quote a file that is not the student's.
  if (inputs.some((file) => !isInside(top, path.resolve(file)))) return { mistakes: [OUTSIDE], files: [] };
  const home = path.join(top, DEPTH);
  const name = (file: string) => relativeName(home, file);
  const tidy = (text: string) => text.replaceAll(`${home.replaceAll(path.sep, '/')}/`, './');
  return {
    mistakes: mistakes.map(({ message, advice, place }) => ({
      message: tidy(message),
      advice: tidy(advice),
      place: place && { ...place, file: name(place.file) },
    })),
    files: files.map(
      (each): CompiledFile => ({
        ...each,
        file: name(each.file),
        imports: Object.fromEntries(Object.entries(each.imports).map(([key, file]) => [key, name(file)])),
      }),
    ),
  };
}

/** Each program is checked in a folder that holds its own files and nothing else. */
export function compile(programs: Program[]): Promise<Compiled[]> {
  return inTemporaryFolder(async (folder) => {
    const tops = programs.map((_, i) => path.join(folder, `${i}`));
    for (const [i, { sources }] of programs.entries())
      for (const [name, bytes] of sources)
        if (staysInside(name)) writeWhole(path.join(tops[i], DEPTH, name), bytes);
    const entries = programs.map(({ name }, i) => path.join(tops[i], DEPTH, name));
    const { stdout, stderr, status, stoppedBy } = await runProcess(
      process.execPath,
      [packaged('compiler.js'), ...entries],
      {
        cwd: folder,
        env: { ...process.env, NODE_OPTIONS: undefined, NODE_EXTRA_CA_CERTS: undefined },
        input: '',
        timeout: 1000 * TIMEOUT_SECONDS,
        maxOutput: 2 ** 27,
        askToStop: (child) => child.kill(),
      },
    );
    if (stoppedBy) throw new Error(`the type checker went over its limit of ${stoppedBy}.`);
    if (status !== 0)
      throw new Error(
        `the type checker ended with status ${status}. ${/^\w*(Error|Refusal).*/m.exec(`${stderr}`)?.[0] ?? ''}`,
      );
    return (JSON.parse(`${stdout}`) as Compilation[]).map((each, i) => withOwnNames(each, tops[i]));
  });
}

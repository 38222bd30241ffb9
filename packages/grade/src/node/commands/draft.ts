// stdlib-grade draft PORT [PROGRAM]... --out DIR
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import { count, listOf } from '@course/compare/text';
import { editionOfCourse, statsOf, WorkingCopy, WorkingPlan } from '@course/stdlib/tools';
import { FORMAT_VERSION, type TestEntry } from '../../assignment/format.js';
import { DEFAULTS } from '../../assignment/parse.js';
import { type Files, isSource, leavesFolder, toBytes } from '../../files.js';
import { importedFile, importsIn } from '../../marking/work.js';
import { Refusal } from '../../refusal.js';
import { inTemporaryFolder, isInside, packaged, relativeName, writeWhole } from '../disk.js';
import { checkIsFree, writeFiles } from '../handing-out/new-place.js';
import { ASSIGNMENT_FILE, AssignmentFolder } from '../preparing/folder.js';
import { runModel } from '../preparing/prepare.js';
import { say, warn } from '../terminal.js';
import { type Command, limitOf, type Options, required } from './options.js';

const SAVED_RUNS = 'checks/scenarios.json';
const MOST_INLINE_BYTES = 500;

type Pair = Awaited<ReturnType<typeof savedRuns>>[number];

async function savedRuns(port: string, names: string[]) {
  const file = statsOf(port)?.isFile() ? port : path.join(port, SAVED_RUNS);
  if (!statsOf(file))
    throw new Refusal(
      `There is no ${file}. Name a folder that stdlib-port has written and checked, or a file of scenarios.`,
    );
  const { readScenarios, CannotCompare } = await import('@course/compare');
  try {
    const pairs = readScenarios(file).flatMap(({ ts, ...pair }) => (ts ? { ...pair, ts } : []));
    const isCalled = (ts: string, name: string) =>
      ts.replaceAll(path.sep, '/').endsWith(`/${name.replace(/\.(ts|java)$/, '')}.ts`);
    const unknown = names.find((name) => !pairs.some(({ ts }) => isCalled(ts, name)));
    const known = [...new Set(pairs.map(({ ts }) => path.parse(ts).name))];
    if (unknown || pairs.length === 0)
      throw new Refusal(
        `${file} has no runs of ${unknown ?? 'any port'}. ${known.length > 0 ? `It has ${listOf(known)}.` : ''}`,
      );
    return pairs.filter(({ ts }) => names.length === 0 || names.some((name) => isCalled(ts, name)));
  } catch (error) {
    throw error instanceof CannotCompare ? new Refusal(error.message) : error;
  }
}

/** The ports and all that they import, with the innermost folder that holds them all. */
function modelOf(pairs: Pair[]): { root: string; sources: Files } {
  const files = new Set(pairs.map(({ ts }) => ts));
  for (const file of files) {
    const imports = importsIn(fs.readFileSync(file, 'utf8')).filter((name) => name.startsWith('.'));
    for (const name of imports) {
      const imported = path.resolve(file, '..', importedFile('', name));
      if (statsOf(imported)) files.add(imported);
    }
  }
  let root = path.dirname(pairs[0].ts);
  while (![...files].every((file) => isInside(root, file)) && root !== path.dirname(root))
    root = path.dirname(root);
  return {
    root,
    sources: new Map([...files].map((file) => [relativeName(root, file), fs.readFileSync(file)])),
  };
}

/** A test for each run. A long input is added to `inputs`. */
function testsOf(pairs: Pair[], root: string, edition: string, inputs: Files): TestEntry[] {
  return pairs.flatMap(({ ts, scenarios }) =>
    scenarios
      .filter((scenario) => (scenario.edition ?? edition) === edition)
      .map(({ name, args, input = '', seed, events, frames, seconds, timeout }) => {
        const [bytes, stem] = [Buffer.from(input), path.parse(ts).name];
        const inputFile =
          bytes.length > MOST_INLINE_BYTES || !isUtf8(bytes)
            ? `inputs/${stem}-${inputs.size + 1}.txt`
            : undefined;
        if (inputFile) inputs.set(inputFile, bytes);
        return {
          name: name && `${stem}: ${name}`,
          program: relativeName(root, ts),
          args: args?.length ? args.map(String) : undefined,
          ...(inputFile ? { inputFile } : { input: `${bytes}` || undefined }),
          seed: seed === 1 || seed === undefined ? undefined : Number(seed),
          ...{ events: events as TestEntry['events'], frames, seconds },
          timeout: timeout && timeout > DEFAULTS.timeout ? timeout : undefined,
          points: 1,
        };
      }),
  );
}

/** One test to a line. */
function fileOf(settings: object, tests: TestEntry[]): string {
  const lines = tests.map(
    (test) =>
      `    ${JSON.stringify(test, null, 1)
        .replace(/(?<=\[)\n *|\n *(?=\])/g, '')
        .replace(/\n */g, ' ')}`,
  );
  return `${JSON.stringify(settings, null, 2).slice(0, -2)},\n  "tests": [\n${lines.join(',\n')}\n  ]\n}\n`;
}

/** Tries the tests on the model, in a copy of the folders that the runs had. Returns those that it passes, and their data. */
function tryOut(
  pairs: Pair[],
  root: string,
  files: Files,
  tests: TestEntry[],
  edition: string,
  options: Options,
) {
  return inTemporaryFolder(async (temporary) => {
    const copy = new WorkingCopy(temporary);
    copy.prepare(WorkingPlan.of([root, ...pairs.flatMap(({ folders }) => folders)]));
    for (const [name, bytes] of files) writeWhole(path.join(copy.cwd, name), bytes);
    writeWhole(path.join(copy.cwd, ASSIGNMENT_FILE), fileOf({ edition }, tests));
    const { outcomes } = await runModel(new AssignmentFolder(copy.cwd), {
      limit: limitOf(options),
      others: [],
      warn() {},
    });
    const data: Files = new Map();
    const kept = tests.filter((test, i) => {
      const outcome = outcomes[i];
      if (outcome.status === 'fulfilled')
        for (const [name, bytes] of outcome.value.data) data.set(name, bytes);
      else if (!(outcome.reason instanceof Refusal)) throw outcome.reason;
      else
        warn(
          `Left out ${test.name ?? test.program}, which ${outcome.reason.message.replace(/^.*?tests\[\d+\]\S* /, '').split('\n')[0]}`,
        );
      return outcome.status === 'fulfilled';
    });
    return { kept, data };
  });
}

export const draft: Command = async ([port, ...names], options) => {
  const pairs = await savedRuns(required(port, 'the folder that stdlib-port wrote'), names);
  const out = required(options.out, 'the folder for the assignment, with --out');
  checkIsFree(out);
  const { root, sources } = modelOf(pairs);
  const edition = editionOfCourse(root) ?? '2025';
  const inputs: Files = new Map();
  const tests = testsOf(pairs, root, edition, inputs);
  const { kept, data } = await tryOut(pairs, root, new Map([...sources, ...inputs]), tests, edition, options);
  if (kept.length === 0) throw new Refusal('None of the saved runs makes a test.');

  const $schema = relativeName(path.resolve(out), packaged('assignment.schema.json'));
  const settings = { $schema, version: FORMAT_VERSION, title: path.basename(path.resolve(out)), edition };
  const used = [...inputs].filter(([name]) => kept.some(({ inputFile }) => inputFile === name));
  const inside = [...data].filter(([name]) => !leavesFolder(name) && !isSource(name));
  writeFiles(
    out,
    new Map([...inside, ...used, ...sources, [ASSIGNMENT_FILE, toBytes(fileOf(settings, kept))]]),
  );
  say(
    `Wrote ${path.join(out, ASSIGNMENT_FILE)}, with ${count(kept.length, 'test')}, and the model beside it.`,
  );
  say('Read it through: set the points, hide some tests, and delete any that your handout does not ask for.');
  return 0;
};

// stdlib-grade gradescope ASSIGNMENT --out ZIP, and the command that the zip runs for each submission.
import fs from 'node:fs';
import path from 'node:path';
import pLimit from 'p-limit';
import { packChecks } from '../../assignment/checks.js';
import { DEFAULTS } from '../../assignment/parse.js';
import { generalText, testText } from '../../feedback/plain-text.js';
import { toBytes } from '../../files.js';
import { markWork } from '../../marking/mark.js';
import { maxOf, type Result, reasonOf, verdictOf } from '../../marking/result.js';
import { Refusal } from '../../refusal.js';
import { packaged, writeWhole } from '../disk.js';
import { LIBRARY, libraryTarball } from '../handing-out/library.js';
import { checkIsFree, isZipName, writeFiles } from '../handing-out/new-place.js';
import { AssignmentFolder } from '../preparing/folder.js';
import { nodeRunner } from '../running/node-runner.js';
import { say, warn } from '../terminal.js';
import { CHECKS_FILE } from './kit.js';
import { type Command, checksOf, required } from './options.js';
import { readChecks, readWork } from './own-work.js';

const SCRIPTS = ['setup.sh', 'run_autograder'];
/** Gradescope's 10 minutes, on its half of a processor. */
const USUAL_PROCESSOR_SECONDS = 300;

export const gradescope: Command = async ([assignment], options) => {
  const folder = new AssignmentFolder(required(assignment, 'the assignment'));
  const out = required(options.out, 'the zip to write, with --out');
  if (!isZipName(out)) throw new Refusal(`--out must name a zip, such as autograder.zip, but it is ${out}.`);
  checkIsFree(out);
  const checks = await checksOf(folder, options, out);
  const library = await libraryTarball();
  const manifest = { private: true, type: 'module', dependencies: { [LIBRARY]: `file:${library.name}` } };
  // The model has just run on this version, so the students' work does too.
  const scripts = SCRIPTS.map((name) => {
    const text = fs.readFileSync(packaged(name), 'utf8').replaceAll('\r\n', '\n');
    return [name, toBytes(text.replace('{{version}}', process.version))] as const;
  });
  const files = new Map([
    ...scripts,
    ['package.json', toBytes(`${JSON.stringify(manifest, null, 2)}\n`)],
    [CHECKS_FILE, packChecks(checks)],
    [library.name, library.bytes],
  ]);
  writeFiles(out, files, SCRIPTS);

  say(`Wrote ${out}. In Gradescope, give the autograder ${maxOf(checks.tests)} points.`);
  const most = Math.max(...checks.tests.map(({ memory }) => memory));
  if (most > DEFAULTS.memory)
    warn(
      `A test may take ${most} MiB, so raise the container's memory to ${Math.ceil(1.05 * most) + 365} MB or more.`,
    );
  const seconds = checks.tests.reduce(
    (sum, test) => sum + test.timeout * (test.kind === 'suite' ? test.cases.length : 1),
    0,
  );
  if (seconds > 0.9 * USUAL_PROCESSOR_SECONDS)
    warn(
      `Work that loops in every test would take ${Math.ceil(seconds / 30)} minutes there. Raise the autograder's timeout from 10, or lower "timeout".`,
    );
  return 0;
};

function resultsOf(result: Result): object {
  return {
    output: generalText(result),
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    stdout_visibility: 'hidden',
    tests: result.tests.map((test, i) => ({
      number: `${i + 1}`,
      name: test.name,
      score: test.score,
      max_score: test.points,
      status: verdictOf(test),
      output: testText(test),
      visibility: test.hidden ? 'hidden' : 'visible',
    })),
  };
}

/** `top` is /autograder. A submission that cannot be marked gets no score: Gradescope then reports that it failed to run. */
export const autograde: Command = async ([given], options) => {
  const top = required(given, "the autograder's folder");
  const checks = readChecks(path.join(top, 'source'));
  const [uid, gid] = options.user?.split(':').map(Number) ?? [];
  const work = await readWork(path.join(top, 'submission'), checks);
  // The container counts the cores of its host, but has half of one.
  const runner = nodeRunner(pLimit(1), { user: options.user ? { uid, gid } : undefined });
  const result = await markWork(checks, work.files, runner);
  result.notes.push(...work.notes);
  const unmarked = result.tests.find(({ score }) => score === undefined);
  if (unmarked) throw new Refusal(`${reasonOf(unmarked)}`);
  for (const refusal of result.refusals) say(refusal);
  writeWhole(path.join(top, 'results/results.json'), JSON.stringify(resultsOf(result), null, 2));
  return 0;
};

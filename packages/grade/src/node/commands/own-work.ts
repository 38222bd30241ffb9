// stdlib-grade check, and stdlib-grade pack: what a student does in a starter kit.
import fs from 'node:fs';
import path from 'node:path';
import { listOf } from '@course/compare/text';
import { statsOf } from '@course/stdlib/tools';
import { type Checks, unpackChecks } from '../../assignment/checks.js';
import { resultText } from '../../feedback/plain-text.js';
import { studentPage } from '../../feedback/student-page.js';
import { isSame, isSource } from '../../files.js';
import { handInZip } from '../../marking/hand-in.js';
import { markWork } from '../../marking/mark.js';
import { verdictOf } from '../../marking/result.js';
import { Work } from '../../marking/work.js';
import { Refusal } from '../../refusal.js';
import { writeWhole } from '../disk.js';
import { wholePage } from '../page.js';
import { compile } from '../running/compile.js';
import { nodeRunner } from '../running/node-runner.js';
import { listFolder, listZip } from '../submissions/archive.js';
import { type Unpacked, unpack } from '../submissions/unpack.js';
import { say, warn } from '../terminal.js';
import { CHECKS_FILE, GUIDE_FILE } from './kit.js';
import { type Command, checksOf, limitOf } from './options.js';

const FEEDBACK_PAGE = 'feedback.html';
const HAND_IN = 'hand-in.zip';

/** The nearest starter kit's folder. */
function kitAbove(folder: string): string {
  if (fs.existsSync(path.join(folder, CHECKS_FILE))) return folder;
  if (path.dirname(folder) !== folder) return kitAbove(path.dirname(folder));
  throw new Refusal(
    `This is not a starter kit: there is no ${CHECKS_FILE} here. Go to the assignment's folder first.`,
  );
}

export function readChecks(folder: string): Checks {
  return unpackChecks(fs.readFileSync(path.join(folder, CHECKS_FILE)), CHECKS_FILE);
}

/** One student's folder or zip, without what these commands have put there. */
export async function readWork(source: string, { title }: Checks, leftOut: string[] = []): Promise<Unpacked> {
  const stats = statsOf(source);
  if (!stats) throw new Refusal(`There is no folder or zip ${source}.`);
  const away = leftOut.map((name) => path.resolve(source, name));
  const items = stats.isDirectory()
    ? listFolder(source, (file) => away.includes(file))
    : await listZip(source, source);
  return unpack(
    items.map((item) => ({ ...item, attempt: 0 })),
    title,
  );
}

/** The files that are the student's own, and not as the kit had them. */
async function ownFiles(source: string, checks: Checks, out = '') {
  const { files } = await readWork(source, checks, [FEEDBACK_PAGE, HAND_IN, GUIDE_FILE, path.resolve(out)]);
  const given = new Map([
    ...checks.tests.flatMap(({ data, provided }) => [...data, ...provided]),
    ...checks.starter,
  ]);
  const isAsGiven = (name: string, bytes: Uint8Array) =>
    given.has(name) && isSame(given.get(name) as Uint8Array, bytes);
  return files.filter(({ path: name, bytes }) => checks.handIn.includes(name) || !isAsGiven(name, bytes));
}

export const check: Command = async ([given], options) => {
  const home = options.assignment ? '.' : kitAbove(path.resolve());
  const source = given ?? home;
  const checks = options.assignment ? await checksOf(options.assignment, options, source) : readChecks(home);
  const result = await markWork(checks, await ownFiles(source, checks), nodeRunner(limitOf(options)));
  const page = options.out ?? path.join(home, FEEDBACK_PAGE);
  writeWhole(
    page,
    wholePage(checks.title, studentPage(result, { title: checks.title, showsHidden: !!options.assignment })),
  );
  say(`${resultText(result)}\nAll the feedback is in ${path.relative('.', page)}`);
  return result.tests.every((test) => verdictOf(test) === 'passed') ? 0 : 1;
};

export const pack: Command = async (_, options) => {
  const home = kitAbove(path.resolve());
  const out = options.out ?? path.join(home, HAND_IN);
  const checks = readChecks(home);
  const files = await ownFiles(home, checks, out);
  const work = new Work(files, checks.starter, checks.handIn);
  const provided = new Map(checks.tests.flatMap((test) => [...test.provided]));
  const warnings = checks.handIn.flatMap((name) => {
    const found = work.find(name);
    if ('message' in found) return found.isUnclear ? found.message : `${name} is missing.`;
    const starter = checks.starter.get(name);
    return starter && isSame(starter, found.bytes) ? `${name} is still as it was in the starter kit.` : [];
  });
  const programs = checks.handIn
    .filter(isSource)
    .map((name) => work.program(name, provided))
    .filter((each) => 'sources' in each);
  for (const [i, { mistakes }] of (programs.length > 0 ? await compile(programs) : []).entries())
    if (mistakes.length > 0)
      warnings.push(
        `${programs[i].name} has mistakes that keep it from running. To see them: npx stdlib-grade check`,
      );

  for (const warning of warnings) warn(`Warning: ${warning}`);
  if (files.length === 0) throw new Refusal('There is nothing to hand in yet.');
  writeWhole(out, handInZip(checks.title, new Map(files.map(({ path: name, bytes }) => [name, bytes]))));
  say(`Hand in ${path.relative('.', out)}. It holds ${listOf(files.map(({ path: name }) => name))}.`);
  return 0;
};

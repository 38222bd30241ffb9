// The stdlib-port command.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { CannotCompare, findJdk, visible } from '@course/compare';
import { checkCourse, openChecks } from './check/course.js';
import { givenTrials, jarsOf } from './check/given.js';
import type { CourseCheck } from './check/model.js';
import { REPORT_FILE, SCENARIOS_FILE, saveScenarios } from './check/save.js';
import { findingOn } from './check/verdict.js';
import { type CommandLine, HELP, parseCommandLine } from './command-line.js';
import { type Course, findCourse } from './course/find.js';
import { checkFree, dataToCopy, filesOf, writeCourse } from './course/write.js';
import { CannotPort } from './problems.js';
import { progress } from './progress.js';
import { reportPage } from './report/page.js';
import { describeCautions, describeFindings } from './report/terminal.js';
import { tally, translatedOf } from './report/wording.js';
import { translate, typeCourse } from './translate.js';

async function main(args: string[]): Promise<number> {
  const options = parseCommandLine(args);
  if (!options) {
    console.log(HELP);
    return 0;
  }
  // `npm run` moves to the project's root, but the user names files from where they are.
  if (process.env.npm_lifecycle_event === 'port' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  if (fs.statSync(options.out, { throwIfNoEntry: false })?.isFile())
    throw new CannotPort(`--out needs a folder, but ${options.out} is a file.`);
  const course = findCourse(options.inputs, path.resolve(options.out));
  const result = await port(course, options);

  const { translations, findings, basis } = result;
  const verdicts = options.check && findings.length > 0 ? `: ${tally(findings)}` : '';
  const closing = [`${translatedOf(translations)} into ${options.out}${verdicts}.`, ...basis];
  if (options.check) closing.push(...save(result, course, options));
  const rows = [...describeCautions(translations), ...describeFindings(findings)];
  console.log([...rows, ...(rows.length > 0 ? [''] : []), ...closing.map(visible)].join('\n'));
  return findings.some(({ verdict }) => verdict === 'different' || verdict === 'refused') ? 1 : 0;
}

/** Writes the translations, and checks them. All that can be wrong with the options is found before anything is written. */
async function port(course: Course, options: CommandLine): Promise<CourseCheck> {
  const { out, exact, check, force } = options;
  const given = options.scenarios ? givenTrials(options.scenarios, course) : new Map();
  const jdk = await findJdk();
  const typed = await typeCourse(course, jdk.java, progress('Reading Java'));
  const translations = await translate(typed, {
    mode: exact ? 'exact' : 'plain',
    onProgress: progress('Translating'),
  });
  const written = filesOf(translations).map(({ name }) => name);
  if (!force)
    checkFree(out, [
      ...written,
      ...dataToCopy(course, translations, out),
      ...(check ? [SCENARIOS_FILE, REPORT_FILE] : []),
    ]);
  const stdlib = options.stdlib ?? jarsOf(course);
  const session = check ? await openChecks(stdlib) : undefined;
  try {
    writeCourse(course, translations, out);
    if (session)
      return await checkCourse(session, typed, translations, {
        out: path.resolve(out),
        isExact: exact,
        given,
        stdlib,
        progress,
      });
    return {
      translations,
      findings: translations.filter(({ refusal }) => refusal).map((each) => findingOn(each)),
      basis: [],
    };
  } finally {
    session?.close();
  }
}

/** Writes the page and the scenarios, and says where they are. */
function save(
  result: CourseCheck,
  course: Course,
  { out, scenarios, stdlib = jarsOf(course) }: CommandLine,
): string[] {
  const [page, saved] = [REPORT_FILE, SCENARIOS_FILE].map((name) => path.join(out, name));
  fs.mkdirSync(path.dirname(page), { recursive: true });
  const title = course.isWhole
    ? path.basename(course.folder)
    : course.wanted.map(({ name }) => name).join(', ');
  fs.writeFileSync(page, reportPage(title, result));
  // A file of scenarios that the user has given is theirs, even if we once wrote it.
  const isGiven = scenarios && fs.existsSync(saved) && fs.realpathSync(scenarios) === fs.realpathSync(saved);
  const canReplay = isGiven || saveScenarios(result.findings, out);
  const words = [
    '--scenarios',
    saved,
    ...stdlib.flatMap((place) => ['--stdlib', path.relative('.', place) || '.']),
  ];
  const replay = words.map((word) => (/^[\w./\\:@-]+$/.test(word) ? word : quoted(word))).join(' ');
  return [
    `The report is in ${page}`,
    ...(canReplay ? [`To run these checks again: npx stdlib-compare ${replay}`] : []),
  ];
}

function quoted(word: string): string {
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

// Leaving by process.exit ends the programs that are running, and removes the temporary folders.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
}
// A reader such as `head` may stop listening. The exit status still matters.
process.stdout.on('error', () => {});
try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  const isExpected =
    error instanceof CannotPort ||
    error instanceof CannotCompare ||
    (error instanceof Error && 'syscall' in error);
  console.error(isExpected ? visible(error.message) : error);
  process.exit(2);
}

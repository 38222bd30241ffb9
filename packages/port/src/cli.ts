// The stdlib-port command.
import fs from 'node:fs';
import path from 'node:path';
import { CannotCompare, startCommand, visible } from '@course/compare';
import { REPORT_FILE, SCENARIOS_FILE, saveScenarios } from './check/save.js';
import { type CommandLine, HELP, parseCommandLine } from './command-line.js';
import { type PortedCourse, portCourse } from './port.js';
import { CannotPort } from './problems.js';
import { reportPage } from './report/page.js';
import { describeCautions, describeFindings } from './report/terminal.js';
import { tally, translatedOf } from './report/wording.js';

async function main(args: string[]): Promise<number> {
  startCommand('port');
  const options = parseCommandLine(args);
  if (!options) {
    console.log(HELP);
    return 0;
  }
  if (fs.statSync(options.out, { throwIfNoEntry: false })?.isFile())
    throw new CannotPort(`--out needs a folder, but ${options.out} is a file.`);
  const result = await portCourse(options);

  const { translations, findings, basis } = result;
  const verdicts = options.check && findings.length > 0 ? `: ${tally(findings)}` : '';
  const closing = [`${translatedOf(translations)} into ${options.out}${verdicts}.`, ...basis];
  if (options.check) closing.push(...save(result, options));
  const rows = [...describeCautions(translations), ...describeFindings(findings)];
  console.log([...rows, ...(rows.length > 0 ? [''] : []), ...closing.map(visible)].join('\n'));
  return findings.some(({ verdict }) => verdict === 'different' || verdict === 'refused') ? 1 : 0;
}

/** Writes the page and the scenarios, and says where they are. */
function save(result: PortedCourse, { out, scenarios }: CommandLine): string[] {
  const { course, stdlib } = result;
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
  const replay = words.map(shellWord).join(' ');
  return [
    `The report is in ${page}`,
    ...(canReplay ? [`To run these checks again: npx stdlib-compare ${replay}`] : []),
  ];
}

function shellWord(word: string): string {
  if (/^[\w./\\:@-]+$/.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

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

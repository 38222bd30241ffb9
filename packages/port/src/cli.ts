// The stdlib-port command.
import fs from 'node:fs';
import path from 'node:path';
import { CannotCompare, startCommand, visible } from '@course/compare';
import type { Finding } from './check/model.js';
import { type CommandLine, HELP, parseCommandLine } from './command-line.js';
import { CHECKS_FOLDER, replaceFile } from './course/store.js';
import { type PortedCourse, portCourse } from './port.js';
import { CannotPort } from './problems.js';
import { Commands } from './report/commands.js';
import { reportPage } from './report/page.js';
import { describeCauses, describeFindings } from './report/terminal.js';
import { describeDelivery, having, tally, translatedOf } from './report/wording.js';

async function main(args: string[]): Promise<number> {
  startCommand('port');
  const options = parseCommandLine(args);
  if (!options) {
    console.log(HELP);
    return 0;
  }
  const { out, check } = options;
  if (fs.statSync(out, { throwIfNoEntry: false })?.isFile())
    throw new CannotPort(`--out needs a folder, but ${out} is a file.`);
  const result = await portCourse(options);

  const { translations, findings, basis } = result;
  const notes = [...describeDelivery(result, out), ...basis];
  const commands = new Commands(out, options.again);
  const rows = describeFindings(check ? findings : having(findings, 'refused'));
  const closing = [
    `${translatedOf(translations)} into ${out}${check && findings.length > 0 ? `: ${tally(findings)}` : ''}.`,
    ...describeCauses(findings),
    ...notes,
    ...saveReport(result, notes, options),
    ...(check ? ['After an edit, check again with:', `  ${commands.checkAgain}`] : []),
    ...howToRun(result, commands),
  ];
  console.log([...rows, ...(rows.length > 0 ? [''] : []), ...closing.map(visible)].join('\n'));
  return findings.some(({ verdict }) => verdict === 'different' || verdict === 'refused') ? 1 : 0;
}

/** The page is on the whole folder of ports, and so is the command that it gives. */
function saveReport(
  { course, delivery, allFindings }: PortedCourse,
  notes: string[],
  options: CommandLine,
): string[] {
  if (!allFindings) return [];
  const { out, inputs, again } = options;
  const isPart = delivery.history.course !== undefined && course.asked !== course.folder;
  const words = isPart ? [path.relative('.', course.folder) || '.', ...again.slice(inputs.length)] : again;
  const title =
    course.asked || isPart
      ? path.basename(course.folder)
      : allFindings.map(({ names }) => names.java).join(', ');
  const page = path.join(out, CHECKS_FOLDER, 'report.html');
  replaceFile(page, reportPage({ title, findings: allFindings, notes, commands: new Commands(out, words) }));
  return [`The report is in ${page}`];
}

/** With arguments that are known to work, if there are any. */
function howToRun({ translations, findings }: PortedCourse, commands: Commands): string[] {
  const programs = findings.filter(({ names }) =>
    translations.some((each) => each.name === names.ts && each.hasMain && !each.refusal),
  );
  const runOf = ({ runs }: Finding) =>
    runs.find((run) => run.args && run.javaSucceeded && run.outcome === 'same');
  const program = programs.find(runOf) ?? programs[0];
  return program
    ? ['To run a port:', ...commands.run(program, runOf(program)).map((line) => `  ${line}`)]
    : [];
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

// stdlib-grade ASSIGNMENT SUBMISSIONS --out DIR
import path from 'node:path';
import { count } from '@course/compare/text';
import pLimit from 'p-limit';
import type { Checks } from '../../assignment/checks.js';
import { classPage } from '../../feedback/class-page.js';
import { maxOf, scoreOf } from '../../marking/result.js';
import type { Entry } from '../../marking/summary.js';
import { Refusal } from '../../refusal.js';
import { ClassMarker, FEEDBACK, pageNames } from '../marks/class-marker.js';
import { Gradebook } from '../marks/gradebook.js';
import { gradesCsv, importFile } from '../marks/grades.js';
import { Output } from '../marks/output.js';
import { wholePage } from '../page.js';
import { AssignmentFolder } from '../preparing/folder.js';
import { nodeRunner } from '../running/node-runner.js';
import { type Class, readClass } from '../submissions/class.js';
import { PLATFORMS, type Platform } from '../submissions/layouts.js';
import { progress, say, warn } from '../terminal.js';
import { type Command, checksOf, limitOf, required } from './options.js';

/** Writes the file to import, if there can be one, and returns its name and what to say of it. */
function writeImport(
  output: Output,
  { platform }: Class,
  checks: Checks,
  entries: Entry[],
  gradebook?: Gradebook,
  given = '',
) {
  if (gradebook) {
    const { bytes, remarks } = gradebook.fill(entries);
    const name = `${path.parse(given).name}.filled${path.extname(given)}`;
    output.write(name, bytes);
    return { name, remarks };
  }
  const text = importFile(platform, checks, entries);
  if (text) output.write(`${platform}.csv`, text);
  const advice =
    "Brightspace's download has no id that its gradebook takes. Export the grades with names, and give that file with --gradebook.";
  return { name: text && `${platform}.csv`, remarks: platform === 'brightspace' ? [advice] : [] };
}

export const markClass: Command = async ([assignment, submissions], options) => {
  const folder = new AssignmentFolder(required(assignment, 'the assignment'));
  const source = required(submissions, 'the folder or zip of submissions');
  const out = required(options.out, 'the folder for the marks, with --out');
  const layout = options.layout as Platform | undefined;
  if (layout && !PLATFORMS.includes(layout))
    throw new Refusal(`--layout must be one of ${PLATFORMS.join(', ')}.`);
  if (path.resolve(out) === path.resolve(source))
    throw new Refusal('--out must not be the folder of the submissions.');
  const [limit, output] = [limitOf(options), new Output(out)];
  const found = await readClass(source, [out, folder.path], layout);
  const { column, scale } = options;
  const gradebook = options.gradebook
    ? new Gradebook(options.gradebook, {
        platform: found.platform,
        title: folder.title,
        max: maxOf(folder.assignment.tests),
        column,
        scale,
      })
    : undefined;

  warn(
    `Found ${count(found.submissions.length, 'submission')} (${found.platform}). Running the model on ${count(folder.assignment.tests.length, 'test')}.`,
  );
  const checks = await checksOf(folder, options, source, out);
  const marker = new ClassMarker(
    checks,
    nodeRunner(limit),
    output,
    pageNames(found.submissions.flatMap(({ students }) => students)),
  );
  const step = progress(found.submissions.length);
  // One more than there are places, so that no core waits while a submission is being opened.
  const marked = await pLimit(limit.concurrency + 1).map(found.submissions, (submission) =>
    marker.mark(submission).finally(step),
  );
  const entries = marked.flat();

  const report = { ...checks, entries, strays: found.strays, folder: `${marker.folders.at(-1)}` };
  output.write('grades.csv', gradesCsv(checks, entries));
  output.write('index.html', wholePage(`${checks.title}: the class`, classPage(report)));
  const imported = writeImport(output, found, checks, entries, gradebook, options.gradebook);
  output.tidy();

  const lines = [
    marker.recalled > 0 && `${marker.recalled} of them had been marked already, and had not changed.`,
    ...entries
      .filter(({ tests }) => scoreOf(tests) === undefined)
      .map(
        ({ name, tests }) => `No mark for ${name}. ${tests.find(({ score }) => score === undefined)?.reason}`,
      ),
    ...found.strays.map((name) => `${name} belongs to no student.`),
    ...imported.remarks,
    ...output.setAside.map(([name, keptAs]) => `${name} had changes of yours, and is kept as ${keptAs}.`),
    marker.faults > 0 && 'Run the same command again to retry the work that the grader failed at.',
    `Marks:      ${path.join(out, 'grades.csv')}`,
    imported.name && `To import:  ${path.join(out, imported.name)}`,
    `The class:  ${path.join(out, 'index.html')}`,
    `To return:  ${path.join(out, FEEDBACK)}`,
  ];
  say(lines.filter(Boolean).join('\n'));
  return marker.faults > 0 ? 1 : 0;
};

// The stdlib-port command.
import fs from 'node:fs';
import path from 'node:path';
import { findJdk } from '../../compare/src/java/jdk.js';
import { CannotCompare } from '../../compare/src/model.js';
import { count, visible } from '../../compare/src/text.js';
import { HELP, parseCommandLine } from './command-line.js';
import { findCourse } from './course/find.js';
import { checkFree, dataToCopy, writeCourse } from './course/write.js';
import { CannotPort, describeProblem } from './problems.js';
import { progress } from './progress.js';
import { translate, typeCourse } from './translate.js';

async function main(args: string[]): Promise<number> {
  const options = parseCommandLine(args);
  if (!options) {
    console.log(HELP);
    return 0;
  }
  // `npm run` moves to the project's root, but the user names files from where they are.
  if (process.env.npm_lifecycle_event === 'port' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  const { out } = options;
  if (fs.statSync(out, { throwIfNoEntry: false })?.isFile())
    throw new CannotPort(`--out needs a folder, but ${out} is a file.`);
  const course = findCourse(options.inputs, path.resolve(out));
  const jdk = await findJdk();
  const typed = await typeCourse(course, jdk.java, progress('Reading Java'));
  const translations = await translate(typed, {
    mode: options.exact ? 'exact' : 'plain',
    onProgress: progress('Translating'),
  });
  const written = translations.filter(({ text }) => text !== undefined);
  if (!options.force)
    checkFree(out, [...written.map(({ name }) => name), ...dataToCopy(course, translations, out)]);
  writeCourse(course, translations, out);

  for (const { refusal, cautions } of translations) {
    if (refusal) console.log(visible(`refused  ${describeProblem(refusal)}`));
    for (const caution of cautions) console.log(visible(`caution  ${describeProblem(caution)}`));
  }
  console.log(`Translated ${written.length} of ${count(translations.length, 'file')} into ${out}.`);
  return written.length === translations.length ? 0 : 1;
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  const isExpected =
    error instanceof CannotPort ||
    error instanceof CannotCompare ||
    (error instanceof Error && 'syscall' in error);
  if (!isExpected) throw error;
  console.error(visible(error.message));
  process.exitCode = 2;
}

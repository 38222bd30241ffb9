// Puts a translated course on the disk.
import fs from 'node:fs';
import path from 'node:path';
import { CannotPort } from '../problems.js';
import { outputsOf, type TextFile, type Translation } from '../translate.js';
import type { Course } from './find.js';

const MOST_NAMES_SHOWN = 5;

/** A folder's data all comes along. Of a lone file's neighbours, only those come that a translated file names. */
function dataFor(course: Course, translations: Translation[]): string[] {
  const isNamed = (name: string) => translations.some(({ file }) => file.text.includes(name));
  const made = new Set(translations.map(({ name }) => name));
  return course.data.filter(
    (name) => !made.has(name) && (course.isWhole || (name.includes('.') && isNamed(name))),
  );
}

/** Throws unless all these files can be made without replacing any. */
export function checkFree(out: string, names: string[]): void {
  const taken = names.filter((name) => fs.existsSync(path.join(out, name)));
  if (taken.length === 0) return;
  const more = taken.length > MOST_NAMES_SHOWN ? ` and ${taken.length - MOST_NAMES_SHOWN} more` : '';
  throw new CannotPort(
    `${out} already has ${taken.slice(0, MOST_NAMES_SHOWN).join(', ')}${more}. Nothing was written. Add --force to replace what is there, or choose another folder.`,
  );
}

/** The data files that are not in place already. */
export function dataToCopy(course: Course, translations: Translation[], out: string): string[] {
  return dataFor(course, translations).filter((name) => {
    const [from, to] = [path.join(course.folder, name), path.resolve(out, name)];
    return !(
      fs.statSync(to, { throwIfNoEntry: false })?.isFile() &&
      fs.readFileSync(from).equals(fs.readFileSync(to))
    );
  });
}

/** Writes the translations and their data. It replaces what is there. */
export function writeCourse(course: Course, translations: Translation[], out: string): void {
  writeFiles(out, outputsOf(translations));
  for (const name of dataToCopy(course, translations, out))
    fs.copyFileSync(path.join(course.folder, name), withFolderMade(out, name));
}

export function writeFiles(folder: string, files: TextFile[]): void {
  for (const { name, text } of files) fs.writeFileSync(withFolderMade(folder, name), text);
}

function withFolderMade(folder: string, name: string): string {
  const file = path.join(folder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  return file;
}

// Puts a translated course on the disk.
import fs from 'node:fs';
import path from 'node:path';
import { isInside, realPathOf, relativeName } from '../paths.js';
import { CannotPort } from '../problems.js';
import { outputsOf, type TextFile, type Translation } from '../translate.js';
import { Delivery } from './delivery.js';
import type { Course } from './find.js';
import { nameOfResource } from './layout.js';
import { replaceFile } from './store.js';

/** A folder's data all comes along. Of a lone file's neighbours, only those come that a translated file names. */
function dataFor({ data, folder, asked }: Course, translations: Translation[]): string[] {
  const made = new Set(outputsOf(translations).map(({ name }) => name));
  const isNamedBy = (file: string, { path: java, text }: Translation['file']) =>
    path.extname(file) &&
    [folder, path.dirname(java)].some((from) => text.includes(relativeName(from, file)));
  return data.filter((name) => {
    const file = path.join(folder, name);
    return (
      !made.has(name) &&
      (asked ? isInside(asked, file) : translations.some((each) => isNamedBy(file, each.file)))
    );
  });
}

/** Writes the translations and their data, and leaves each file that has been edited. */
export function writeCourse(
  course: Course,
  translations: Translation[],
  out: string,
  delivery = new Delivery(out),
): void {
  for (const { name, file } of translations) {
    const rival = delivery.rivalOf(name, file);
    if (rival) {
      throw new CannotPort(
        `${path.join(out, name)} is the port of ${rival}, and not of ${file.path}. Nothing was written. Choose another folder, or add --force to replace it.`,
      );
    }
  }
  try {
    for (const translation of translations)
      for (const { name, text } of outputsOf([translation])) delivery.put(name, text, translation.file);
    const isInPlace = realPathOf(course.folder) === realPathOf(out);
    const data = dataFor(course, translations);
    // A file that has the name already outranks a resource, as it does in Java.
    const sources = new Map([
      ...data.toReversed().map((name) => [nameOfResource(name), name] as const),
      ...data.map((name) => [name, name] as const),
    ]);
    for (const [name, source] of sources)
      if (!isInPlace || name !== source)
        delivery.put(name, fs.readFileSync(path.join(course.folder, source)));
    if (course.asked === course.folder)
      delivery.history.course = relativeName(delivery.out, course.folder) || '.';
  } finally {
    delivery.save();
  }
}

export function writeFiles(folder: string, files: TextFile[]): void {
  for (const { name, text } of files) replaceFile(path.join(folder, name), text);
}

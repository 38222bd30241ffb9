import { fileInfo, path, readFile } from '#files';
import { IllegalArgumentException } from '../java/exceptions.js';
import { EDITION_CHOICES, EDITIONS, type Edition, type EditionName, toEditionName } from './editions.js';
import { fileError } from './file-errors.js';
import { perRun } from './per-run.js';
import { programFolder } from './program.js';
import { settings } from './settings.js';
import { decodeText } from './text.js';

/** The traits of the edition that STDLIB_EDITION or else the course's package.json names. */
export const edition: () => Edition = perRun(
  () => EDITIONS[settings().edition ?? editionOfCourse(programFolder()) ?? '2025'],
);

/** The edition in the nearest package.json that names one, above a program's folder or else the working folder. */
export function editionOfCourse(folder = '.'): EditionName | undefined {
  return editionAbove(path.resolve(folder)) ?? editionAbove(path.resolve('.'));
}

function editionAbove(folder: string): EditionName | undefined {
  const parent = path.dirname(folder);
  return (
    editionIn(path.join(folder, 'package.json')) ?? (parent === folder ? undefined : editionAbove(parent))
  );
}

function editionIn(file: string): EditionName | undefined {
  const field = stdlibFieldOf(file);
  if (field === undefined) return undefined;
  const name = toEditionName(String(Object(field).edition));
  if (name) return name;
  throw new IllegalArgumentException(
    `${file}: "stdlib" must look like { "edition": "2020" }, with ${EDITION_CHOICES}, but it is ${JSON.stringify(field)}.`,
  );
}

function stdlibFieldOf(file: string): unknown {
  if (!fileInfo(file)) return undefined;
  try {
    const text = decodeText(readFile(file));
    // A broken package.json is an error only if it tries to set the edition.
    return text.includes('"stdlib"') ? JSON.parse(text).stdlib : undefined;
  } catch (error) {
    throw fileError('Finding the edition', 'read', file, error);
  }
}

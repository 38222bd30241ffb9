// Decides which files go with a program. Lying beside it is never enough.
import { existsSync, readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import path from 'node:path';
import { Refusal, shortName } from '@course/run';
import type { FileNames } from '../inspect/file-names.js';
import type { ProgramRequest } from './command-line.js';
import { workerPath } from './program.js';
import { MANIFEST } from './write-site.js';

/** As base64, such a file is still within the 100 MB that hosts commonly allow. */
const LARGEST_MB = 64;

export interface DataFile {
  /** The real path. */
  file: string;
  /** Its names in the worker. */
  paths: Set<string>;
  reason: string;
}

export interface Data {
  files: DataFile[];
  /** Those that the program writes into, as the worker names them. */
  folders: string[];
  warnings: string[];
}

function statsOf(name: string): Stats | undefined {
  try {
    return statSync(name);
  } catch {
    return undefined;
  }
}

/** @throws Refusal if it is missing, unreadable or too large */
export function readData(file: string): Buffer {
  const stats = statsOf(file);
  if (!stats?.isFile()) throw new Refusal(`There is no file called ${shortName(file)}.`);
  if (stats.size > LARGEST_MB * 2 ** 20) {
    const size = Math.ceil(stats.size / 2 ** 20);
    throw new Refusal(
      `${shortName(file)} has ${size} MB, and a page can take files of up to ${LARGEST_MB} MB.`,
    );
  }
  return readFileSync(file);
}

/** A folder's files, less hidden ones, links, packages and exported sites. */
function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.name.startsWith('.') || entry.name === 'node_modules') return [];
    if (entry.isDirectory()) return existsSync(path.join(file, MANIFEST)) ? [] : filesIn(file);
    return entry.isFile() ? [file] : [];
  });
}

/** The files that `--add` names. */
export function addedFiles(names: string[]): string[] {
  return names.flatMap((name) => {
    const stats = statsOf(name);
    if (!stats) throw new Refusal(`--add: there is no file or folder called ${name}.`);
    return stats.isDirectory() ? filesIn(name) : [name];
  });
}

export function findData({ file: program, args }: ProgramRequest, names: FileNames, added: string[]): Data {
  const folder = path.dirname(program);
  const found = new Map<string, DataFile>();
  const warnings = new Set<string>();

  function publish(file: string, name: string, reason: string): void {
    const data = found.get(file) ?? { file, paths: new Set(), reason };
    found.set(file, data);
    data.paths.add(workerPath(name));
  }
  /** Looks where the library does: in the working folder, and then beside the program. */
  function publishNamed(given: string, reason: string): boolean {
    const name = given.replace(/^file:(?!\/)/, '');
    const file = [path.resolve(name), path.resolve(folder, name)].find((place) => statsOf(place)?.isFile());
    if (file) publish(file, name, reason);
    return file !== undefined;
  }

  const isAdded = (name: string) =>
    [...found.values()].some(({ paths }) =>
      [...paths].some((each) => `${each}/`.startsWith(`${workerPath(name)}/`)),
    );
  for (const name of added) {
    const file = path.resolve(name);
    publish(file, name, 'added');
    const beside = path.relative(folder, file);
    if (!path.isAbsolute(beside) && !/^\.\.[\\/]\.\./.test(beside)) publish(file, beside, 'added');
  }
  for (const { file, line, name } of names.reads) {
    const place = `${shortName(file)}:${line}`;
    if (name === undefined || /^https?:/i.test(name) || publishNamed(name, `opened at ${place}`)) continue;
    if (!names.writes.has(name) && !isAdded(name))
      warnings.add(
        `${place} opens "${name}", but there is no such file. If it is a folder, publish it with --add.`,
      );
  }

  const unknown = names.reads.filter(({ name }) => name === undefined);
  if (unknown.length > 0) {
    const hasArguments = args.filter((word) => publishNamed(word, 'an argument')).length > 0;
    for (const name of names.mentions)
      if (!names.writes.has(name)) publishNamed(name, 'named in the program');
    for (const { file, line } of added.length > 0 || hasArguments ? [] : unknown)
      warnings.add(
        `${shortName(file)}:${line} works a file's name out as it runs. If that file is not listed, publish it with --add.`,
      );
  }

  const folders = [...names.writes, ...args]
    .map((name) => path.dirname(name))
    .filter((name) => statsOf(name)?.isDirectory());
  return {
    files: [...found.values()],
    folders: [...new Set(folders.map(workerPath))],
    warnings: [...warnings],
  };
}

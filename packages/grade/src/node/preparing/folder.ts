// An assignment's folder on disk.
import fs from 'node:fs';
import path from 'node:path';
import { decodeText, EDITIONS, editionOfCourse, statsOf, WorkingPlan } from '@course/stdlib/tools';
import { type Assignment, type Path, parseAssignment } from '../../assignment/parse.js';
import { type Files, folderOf, isSource, toText } from '../../files.js';
import { importedFile, importsIn, type Program } from '../../marking/work.js';
import { Refusal } from '../../refusal.js';
import { asUtf8, isInside, relativeName } from '../disk.js';

export const ASSIGNMENT_FILE = 'assignment.json';
const STARTER = 'starter';
const NOT_COPIED = /(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini|\.git|node_modules)(\/|$)/;

/** All the files below a folder, by their names from there. */
function filesBelow(folder: string): Files {
  const names = statsOf(folder)?.isDirectory()
    ? fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })
    : [];
  return new Map(
    names
      .map((name) => name.replaceAll(path.sep, '/'))
      .filter((name) => !NOT_COPIED.test(name) && statsOf(path.join(folder, name))?.isFile())
      .sort()
      .map((name) => [name, asUtf8(name, fs.readFileSync(path.join(folder, name)))]),
  );
}

export class AssignmentFolder {
  readonly file: string;
  readonly path: string;
  readonly modelPath: string;
  readonly assignment: Assignment;
  readonly title: string;
  readonly edition: string;
  readonly starter: Files;
  readonly #read = new Map<string, Uint8Array>();

  /** `given` names the folder or its assignment.json. */
  constructor(given: string) {
    const file = statsOf(given)?.isDirectory() ? path.join(given, ASSIGNMENT_FILE) : given;
    if (!statsOf(file)?.isFile())
      throw new Refusal(`There is no ${file}. An assignment is a folder with an ${ASSIGNMENT_FILE}.`);
    this.assignment = parseAssignment(decodeText(fs.readFileSync(file)), file);
    const { model = '.', title, edition } = this.assignment;
    this.file = path.resolve(file);
    this.path = fs.realpathSync.native(path.dirname(this.file));
    this.modelPath = path.resolve(this.path, model.replaceAll('\\', '/'));
    if (!statsOf(this.modelPath)?.isDirectory())
      this.refuse(['model'], `names ${model}, which is not a folder.`);
    this.title = title ?? path.basename(this.path);
    this.edition = edition?.toString() ?? editionOfCourse(this.modelPath) ?? '2025';
    if (!Object.hasOwn(EDITIONS, this.edition))
      this.refuse(['edition'], `must be one of ${Object.keys(EDITIONS).join(', ')}.`);
    this.starter = filesBelow(path.join(this.path, STARTER));
  }

  refuse(place: Path, problem: string): never {
    throw new Refusal(this.assignment.describe(place, problem));
  }

  /** Where a name leads: beside assignment.json, or else beside the model. */
  locate(name: string): string | undefined {
    return [this.path, this.modelPath].map((folder) => path.join(folder, name)).find(statsOf);
  }

  /** The same bytes each time, so that tests share them. */
  read(name: string): Uint8Array | undefined {
    const file = this.locate(name);
    if (file && statsOf(file)?.isFile() && !this.#read.has(name))
      this.#read.set(name, asUtf8(name, fs.readFileSync(file)));
    return this.#read.get(name);
  }

  /** The model's version of a program, with all that it imports. */
  program(name: string): Program | undefined {
    const sources: Files = new Map();
    const names = new Set([name]);
    for (const each of names) {
      const bytes = this.read(each) ?? (each === name ? undefined : this.starter.get(each));
      if (!bytes) continue;
      sources.set(each, bytes);
      for (const specifier of importsIn(toText(bytes)))
        if (specifier.startsWith('.')) names.add(importedFile(each, specifier));
    }
    return sources.has(name) ? { name, sources } : undefined;
  }

  /** The files that "data" lists. A folder's TypeScript may be the model, and is left out. */
  listedData(): Files {
    return new Map(
      (this.assignment.data ?? []).flatMap((name, i) => {
        const place = this.locate(name) ?? this.refuse(['data', i], `names ${name}, which is not there.`);
        if (isInside(place, this.file) || isSource(name))
          this.refuse(['data', i], `would give students the tests or the model. Name only the data.`);
        const bytes = this.read(name);
        if (bytes) return [[name, bytes] as const];
        return [...filesBelow(place)]
          .filter(([inner]) => !isSource(inner))
          .map(([inner, content]) => [`${name}/${inner}`, content] as const);
      }),
    );
  }

  /** All that the model might read. `others` are places that are no part of the assignment, such as the submissions. */
  plan(others: string[]): WorkingPlan {
    const plan = WorkingPlan.of([this.path, this.modelPath]);
    const away = others
      .map((other) => path.resolve(other))
      .filter((other) => !isInside(other, this.path) && !isInside(other, this.modelPath));
    for (const [target, { source }] of plan.files) {
      if (away.some((other) => isInside(other, `${source}`))) plan.files.delete(target);
    }
    return plan;
  }

  /** The names of the files at the top of the model's folder, for a message about one that is missing. */
  programsNear(name: string): string[] {
    const folder = path.join(this.modelPath, folderOf(name));
    const names = statsOf(folder)?.isDirectory() ? fs.readdirSync(folder) : [];
    return names.filter(isSource).map((each) => relativeName(this.modelPath, path.join(folder, each)));
  }
}

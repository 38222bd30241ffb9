// The data files that lie near a program.
import fs from 'node:fs';
import path from 'node:path';
import type { Course } from '../course/find.js';
import type { JavaFile } from '../course/java-file.js';
import { projectOf, SOURCE_FOLDER } from '../course/layout.js';
import { relativeName } from '../paths.js';

/** Folders that a build tool or a habit puts where the program looks. */
const RESOURCE_FOLDER = /^(resources|res|assets|bin|data|inputs?)$/i;

export interface DataFile {
  path: string;
  /** What the program would call it. */
  name: string;
  size: number;
}

export class Data {
  /** The folders that make up the program's working folder: its own, its project's, and those of its resources. */
  readonly folders: string[];
  /** The one of them that a user would run it in. */
  readonly home: string;
  /** The files in its project. */
  readonly files: DataFile[];
  readonly #course: Course;

  constructor(course: Course, file: JavaFile) {
    this.#course = course;
    const project = projectOf(file.root, course.folder);
    const paths = course.data
      .map((name) => path.join(course.folder, name))
      .filter((each) => each.startsWith(path.join(project, path.sep)));
    const resources = [...new Set(paths.map((each) => path.dirname(each)))].filter((folder) =>
      path
        .relative(project, folder)
        .split(path.sep)
        .every((part) => SOURCE_FOLDER.test(part) || RESOURCE_FOLDER.test(part)),
    );
    const own = path.dirname(file.path);
    const hasOtherData = paths.some((each) => !each.startsWith(path.join(own, path.sep)));
    this.home = hasOtherData ? project : own;
    this.folders = [...new Set([own, this.home, ...resources])];
    this.files = paths.map((each) => {
      const home = this.folders.includes(path.dirname(each)) ? path.dirname(each) : project;
      const name = relativeName(home, each);
      return { path: each, name, size: fs.statSync(each).size };
    });
  }

  /** The file of the project that a name means, even if it has been moved to another folder. */
  named(name: string): DataFile | undefined {
    const places = this.folders.map((folder) => path.resolve(folder, name));
    return (
      this.files.find((file) => places.includes(file.path)) ??
      this.files.find((file) => path.basename(file.path) === baseName(name))
    );
  }

  /** An argument as it would be typed in the home folder. */
  fromHome(argument: string): string {
    const file = this.files.find(({ name }) => name === argument);
    return file ? relativeName(this.home, file.path) : argument;
  }

  /** The path of such a file anywhere in the course. Never one outside it. */
  pathOf(name: string): string | undefined {
    const elsewhere = this.#course.data.find((each) => path.posix.basename(each) === baseName(name));
    return this.named(name)?.path ?? (elsewhere && path.join(this.#course.folder, elsewhere));
  }
}

/** A sample run may have been written on Windows. */
function baseName(name: string): string {
  return path.win32.basename(name);
}

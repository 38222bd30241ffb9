// Marks a submission and writes its pages, unless that was done before.
import fs from 'node:fs';
import { type Checks, packChecks } from '../../assignment/checks.js';
import { studentPage } from '../../feedback/student-page.js';
import { faultMessage, markWork, unmarked } from '../../marking/mark.js';
import type { Result } from '../../marking/result.js';
import type { Runner } from '../../marking/runner.js';
import { type Entry, type Student, summaryOf } from '../../marking/summary.js';
import { Refusal } from '../../refusal.js';
import { packaged } from '../disk.js';
import { slugOf, wholePage } from '../page.js';
import type { Submission } from '../submissions/class.js';
import { type Unpacked, unpack } from '../submissions/unpack.js';
import { hashOf, type Output } from './output.js';

export const FEEDBACK = 'feedback';
/** The same pages with the hidden tests, if there are any. */
const FOR_TEACHER = 'teacher';

/** A name for each student's page. No two are the same, even where capitals do not count. */
export function pageNames(students: Student[]): Map<Student, string> {
  const taken = new Set<string>();
  return new Map(
    students.map((student) => {
      const stem = [...new Set([student.name, student.id])].map(slugOf).join('-');
      let name = stem;
      for (let n = 2; taken.has(name.toLowerCase()); n++) name = `${stem}-${n}`;
      taken.add(name.toLowerCase());
      return [student, `${name}.html`];
    }),
  );
}

export class ClassMarker {
  faults = 0;
  recalled = 0;
  readonly folders: string[];
  /** It changes with the assignment, and with the grader itself. */
  readonly #version: string;

  constructor(
    private readonly checks: Checks,
    private readonly runner: Runner,
    private readonly output: Output,
    private readonly names: Map<Student, string>,
  ) {
    this.folders = checks.tests.some(({ hidden }) => hidden) ? [FEEDBACK, FOR_TEACHER] : [FEEDBACK];
    const own = ['cli.js', 'compiler.js', 'sandbox.js', '../../../package.json'].map((name) =>
      fs.readFileSync(packaged(name)),
    );
    this.#version = hashOf(packChecks(checks), ...own);
  }

  async mark({ students, items }: Submission): Promise<Entry[]> {
    const { checks, output } = this;
    const pages = students.flatMap((student) =>
      this.folders.map((folder) => `${folder}/${this.names.get(student)}`),
    );
    const work = await unpack(items, checks.title).catch((error: unknown) =>
      error instanceof Refusal
        ? unmarked(checks, `The submission was refused. ${error.message}`, false)
        : unmarked(checks, faultMessage(error), true),
    );
    const key = 'files' in work ? this.#keyOf(work, students) : undefined;
    let summary = key && output.recall(key, pages);
    if (summary) this.recalled++;
    else {
      const result = 'files' in work ? await markWork(checks, work.files, this.runner) : work;
      if ('files' in work) result.notes.push(...work.notes);
      if (result.hasFault) this.faults++;
      summary = summaryOf(result);
      // The pages are about to change, so what was kept with the old ones no longer holds.
      output.remember(undefined, pages);
      for (const student of students) this.#writePages(student, result);
      if (!result.hasFault) output.remember(key, pages, summary);
    }
    return students.map((student) => ({ ...student, ...summary, page: `${this.names.get(student)}` }));
  }

  #keyOf({ files, notes }: Unpacked, students: Student[]): string {
    const contents = files.flatMap(({ path, attempt, bytes }) => [path, `${attempt}`, bytes]);
    return hashOf(this.#version, JSON.stringify([students, notes]), ...contents);
  }

  #writePages(student: Student, result: Result): void {
    const { title } = this.checks;
    for (const folder of this.folders) {
      const body = studentPage(result, { title, student: student.name, showsHidden: folder === FOR_TEACHER });
      this.output.write(`${folder}/${this.names.get(student)}`, wholePage(`${title}: ${student.name}`, body));
    }
  }
}

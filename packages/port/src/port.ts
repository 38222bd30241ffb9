// The whole job: finds a course, translates it, writes it and checks it.
import path from 'node:path';
import { findJdk, type Session } from '@course/compare';
import { checkCourse, openChecks } from './check/course.js';
import { findEditedCopies } from './check/edited-copies.js';
import { givenTrials } from './check/given.js';
import type { CourseCheck } from './check/model.js';
import { REPORT_FILE, SCENARIOS_FILE } from './check/save.js';
import { findingOn } from './check/verdict.js';
import type { CommandLine } from './command-line.js';
import { type Course, findCourse, jarsOf } from './course/find.js';
import { copiesUsedBy, describeLeftOut } from './course/library-copies.js';
import { checkFree, dataToCopy, writeCourse } from './course/write.js';
import { progress } from './progress.js';
import { outputsOf, type Translation, translate, typeCourse } from './translate.js';

export interface PortedCourse extends CourseCheck {
  course: Course;
  /** The library that Java ran on. */
  stdlib: string[];
}

/** All that can be wrong with the options is found before anything is written. */
export async function portCourse(options: CommandLine): Promise<PortedCourse> {
  const found = courseOf(options);
  const stdlib = options.stdlib ?? jarsOf(found);
  const session = options.check ? await openChecks(stdlib) : undefined;
  try {
    const { course, reasons } = await withEditedCopies(found, options, session);
    const given = options.scenarios ? givenTrials(options.scenarios, course) : new Map();
    const typed = await typeCourse(course, (await findJdk()).java, progress('Reading Java'));
    const mode = options.exact ? 'exact' : 'plain';
    const translations = await translate(typed, { mode, onProgress: progress('Translating') });
    write(course, translations, options);

    const settings = { out: path.resolve(options.out), isExact: options.exact, given, stdlib, progress };
    const result = session
      ? await checkCourse(session, typed, translations, settings)
      : unchecked(translations);
    const leftOut = describeLeftOut(copiesUsedBy(typed.files, course.libraryCopies));
    return { ...result, basis: [...reasons, ...leftOut, ...result.basis], course, stdlib };
  } finally {
    session?.close();
  }
}

function courseOf({ inputs, out, keep }: CommandLine, alsoKeep: string[] = []): Course {
  return findCourse(inputs, { skip: path.resolve(out), keep: [...keep, ...alsoKeep] });
}

/** The course, with its edited copies of the library among its own files. It takes a run to find those. */
async function withEditedCopies(course: Course, options: CommandLine, session: Session | undefined) {
  const edited =
    session && (await findEditedCopies(session, copiesUsedBy(course.files, course.libraryCopies)));
  if (!edited?.size) return { course, reasons: [] };
  const names = [...edited.keys()].map(({ name }) => name);
  return { course: courseOf(options, names), reasons: [...edited.values()] };
}

function write(course: Course, translations: Translation[], { out, force, check }: CommandLine): void {
  if (!force) {
    const code = outputsOf(translations).map(({ name }) => name);
    const checks = check ? [SCENARIOS_FILE, REPORT_FILE] : [];
    checkFree(out, [...code, ...dataToCopy(course, translations, out), ...checks]);
  }
  writeCourse(course, translations, out);
}

function unchecked(translations: Translation[]): CourseCheck {
  const refused = translations.filter(({ refusal }) => refusal);
  return { translations, findings: refused.map((each) => findingOn(each)), basis: [] };
}

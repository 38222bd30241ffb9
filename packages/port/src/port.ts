// The whole job: finds a course, translates it, writes it and checks it.
import fs from 'node:fs';
import path from 'node:path';
import { findJdk, listOf, type Session } from '@course/compare';
import { checkCourse, openChecks } from './check/course.js';
import { findEditedCopies } from './check/edited-copies.js';
import { needsFinding, unchecked } from './check/findings.js';
import { addGivenTrials } from './check/given.js';
import type { Finding, Trial } from './check/model.js';
import { Results } from './check/results.js';
import { SavedRuns } from './check/saved-runs.js';
import type { CommandLine } from './command-line.js';
import { Delivery } from './course/delivery.js';
import { type Course, findCourse } from './course/find.js';
import type { JavaFile } from './course/java-file.js';
import { Libraries } from './course/libraries.js';
import { copiesUsedBy, describeLeftOut } from './course/library-copies.js';
import { writeProject } from './course/project.js';
import { writeCourse } from './course/write.js';
import { realPathOf } from './paths.js';
import { progress } from './progress.js';
import { type Translation, type TypedCourse, translate, typeCourse, withUsed } from './translate.js';

export interface PortedCourse {
  course: Course;
  translations: Translation[];
  delivery: Delivery;
  /** On the files that this command was about. */
  findings: Finding[];
  /** On all the files in the folder of ports, if there is to be a report. */
  allFindings?: Finding[];
  /** Sentences on the course's copies of the library, the JDK and the editions. */
  basis: string[];
}

/** All that can be wrong with the options is found before anything is written. */
export async function portCourse(options: CommandLine): Promise<PortedCourse> {
  const out = realPathOf(options.out);
  const [delivery, results, saved] = [new Delivery(out, options.force), new Results(out), new SavedRuns(out)];
  const known =
    delivery.history.course === undefined ? saved.course : path.resolve(out, delivery.history.course);
  const within = known && fs.existsSync(known) ? known : undefined;
  const find = (keep: string[]) =>
    findCourse(options.inputs, { skip: out, keep, encoding: options.encoding, within });
  const found = find(options.keep);
  const session = options.check ? await openChecks(options.stdlib, options.encoding) : undefined;
  try {
    const edited = session
      ? await findEditedCopies(session, copiesUsedBy(found.files, found.libraryCopies))
      : new Map();
    const course =
      edited.size > 0 ? find([...options.keep, ...[...edited.keys()].map(({ name }) => name)]) : found;
    const given = saved.trialsFor(course);
    if (options.scenarios) addGivenTrials(given, options.scenarios, course);
    const { typed, translations } = await translateCourse(course, options);
    const libraries =
      session &&
      new Libraries(
        session,
        course,
        options.stdlib?.map((place) => path.resolve(place)),
      );
    for (const { file, name, refusal } of translations) {
      if (libraries && !refusal)
        delivery.history.editions[path.posix.dirname(name)] = (await libraries.editionOf(file)) ?? '2025';
    }

    writeCourse(course, translations, options.out, delivery);
    const basis = [
      ...edited.values(),
      ...describeLeftOut(copiesUsedBy(typed.files, course.libraryCopies)),
      ...writeProject(delivery),
    ];
    const hashes = results.basisOf(translations, typed);
    const job = { typed, translations, given, saved, out, options };
    const findings = libraries
      ? await check(session, libraries, job)
      : translations.filter(needsFinding).map(unchecked);
    if (libraries)
      basis.push(
        describeJava(
          session,
          typed.files.flatMap((file) => libraries.placesFor(file)),
        ),
      );
    const allFindings =
      session || !results.isEmpty ? results.update(findings, hashes, { wereRun: !!session }) : undefined;
    return { course, translations, delivery, findings, allFindings, basis };
  } finally {
    session?.close();
  }
}

async function translateCourse(course: Course, { exact }: CommandLine) {
  const typed = await typeCourse(course, (await findJdk()).java, progress('Reading Java'));
  for (const file of typed.files) if (file.undecoded) typed.failures.set(file, file.undecoded);
  const mode = exact ? 'exact' : 'plain';
  return { typed, translations: await translate(typed, { mode, onProgress: progress('Translating') }) };
}

interface Job {
  typed: TypedCourse;
  translations: Translation[];
  given: Map<JavaFile, Trial[]>;
  saved: SavedRuns;
  out: string;
  options: CommandLine;
}

/** Checks the ports, and saves their runs. */
async function check(session: Session, libraries: Libraries, job: Job): Promise<Finding[]> {
  const { typed, translations, given, saved, out, options } = job;
  const settings = { out, given, libraries, progress };
  const { findings, attempts } = await checkCourse(session, typed, translations, settings);
  const replays = translations.map(({ file, name }) => {
    const used = withUsed([file], typed.uses);
    return {
      file,
      port: path.join(out, name),
      runs: attempts.get(file)?.runs ?? [],
      sources: [...used.slice(1), ...libraries.collectionsFor(used)].map((each) => each.path),
      stdlib: libraries.placesFor(file),
      encoding: options.encoding,
    };
  });
  saved.save(replays, typed.course);
  return findings;
}

function describeJava({ jdkVersion }: Session, places: string[]): string {
  const names = places.map((place) =>
    place.endsWith('.java') ? "the course's copies of library classes" : path.basename(place),
  );
  return `Java ran on JDK ${jdkVersion} with ${listOf([...new Set(names)]) || 'the stand-in library'}.`;
}

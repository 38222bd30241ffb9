// The scenarios that the user gives, and the library that Java runs on.
import fs from 'node:fs';
import path from 'node:path';
import { readScenarios } from '@course/compare';
import type { Course, JavaFile } from '../course/find.js';
import { CannotPort } from '../problems.js';
import type { Trial } from './model.js';

const LIBRARY_JAR = /^(stdlib|algs4)[\w.-]*\.jar$/;
const JAR_FOLDERS = ['.', 'lib', 'libs', '.lift'];

/** The trials in a file of scenarios, for each program of the course. One that has been moved is known by its name. */
export function givenTrials(file: string, course: Course): Map<JavaFile, Trial[]> {
  const trials = new Map<JavaFile, Trial[]>();
  for (const { java, folders, scenarios } of readScenarios(file)) {
    const namesakes = course.files.filter((each) => path.basename(each.path) === path.basename(java));
    const isMoved = namesakes.length === 1 && !fs.existsSync(java);
    const program = isMoved
      ? namesakes[0]
      : namesakes.find((each) => fs.existsSync(java) && fs.realpathSync(each.path) === fs.realpathSync(java));
    if (!program) continue;
    const more = scenarios.map((scenario): Trial => ({ origin: 'given', scenario, folders }));
    trials.set(program, [...(trials.get(program) ?? []), ...more]);
  }
  if (trials.size === 0)
    throw new CannotPort(
      `${file} has no scenario for these programs. Its "java" names are taken from its own folder.`,
    );
  return trials;
}

/** The jars of the library that a course keeps in the usual places. The one with no package comes first. */
export function jarsOf({ folder }: Course): string[] {
  const jars = JAR_FOLDERS.map((name) => path.join(folder, name))
    .filter((place) => fs.statSync(place, { throwIfNoEntry: false })?.isDirectory())
    .flatMap((place) =>
      fs
        .readdirSync(place)
        .sort()
        .reverse()
        .filter((name) => LIBRARY_JAR.test(name))
        .map((name) => path.join(place, name)),
    );
  return jars;
}

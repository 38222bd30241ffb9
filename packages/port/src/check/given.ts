// The scenarios that the user gives.
import fs from 'node:fs';
import path from 'node:path';
import { readScenarios } from '@course/compare';
import type { Course } from '../course/find.js';
import type { JavaFile } from '../course/java-file.js';
import { CannotPort } from '../problems.js';
import type { Trial } from './model.js';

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

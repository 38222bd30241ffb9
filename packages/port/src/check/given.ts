// The scenarios that the user gives.
import fs from 'node:fs';
import path from 'node:path';
import { readScenarios } from '@course/compare';
import { append } from '../collections.js';
import type { Course } from '../course/find.js';
import type { JavaFile } from '../course/java-file.js';
import { CannotPort } from '../problems.js';
import type { Trial } from './model.js';

/** The program of the course that a path means. One that has been moved is known by its name. */
export function programCalled(java: string, course: Course): JavaFile | undefined {
  const namesakes = course.files.filter((each) => path.basename(each.path) === path.basename(java));
  if (!fs.existsSync(java)) return namesakes.length === 1 ? namesakes[0] : undefined;
  return (
    namesakes.find((each) => each.path === java) ??
    namesakes.find((each) => fs.realpathSync(each.path) === fs.realpathSync(java))
  );
}

/** Adds the trials in a file of scenarios to those of each program, unless it has them already. */
export function addGivenTrials(trials: Map<JavaFile, Trial[]>, file: string, course: Course): void {
  const listed = readScenarios(file).map((pair) => ({ ...pair, program: programCalled(pair.java, course) }));
  if (!listed.some(({ program }) => program))
    throw new CannotPort(
      `${file} has no scenario for these programs. Its "java" names are taken from its own folder.`,
    );
  for (const { program, folders, scenarios } of listed) {
    if (!program) continue;
    const known = new Set(trials.get(program)?.map(spell));
    const more = scenarios.map((scenario): Trial => ({ origin: 'given', scenario, folders }));
    for (const trial of more) if (!known.has(spell(trial))) append(trials, program, trial);
  }
}

/** The same for a scenario as it was given and as it was saved. */
function spell({ scenario: { args = [], input = '', seed = 1, ...rest }, folders }: Trial): string {
  return JSON.stringify([args.map(String), Buffer.from(input).toString('latin1'), `${seed}`, rest, folders]);
}

import os from 'node:os';
import pLimit from 'p-limit';
import type { Checks } from '../../assignment/checks.js';
import { Refusal } from '../../refusal.js';
import { AssignmentFolder } from '../preparing/folder.js';
import { prepare } from '../preparing/prepare.js';
import { warn } from '../terminal.js';

export const OPTIONS = {
  out: { type: 'string' },
  gradebook: { type: 'string' },
  column: { type: 'string' },
  scale: { type: 'boolean' },
  layout: { type: 'string' },
  assignment: { type: 'string' },
  user: { type: 'string' },
  jobs: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

export type Options = {
  [Name in keyof typeof OPTIONS]?: (typeof OPTIONS)[Name]['type'] extends 'string' ? string : boolean;
};

/** Runs with the words after its name, and gives the exit status. */
export type Command = (words: string[], options: Options) => Promise<number>;

/** How many programs may run at once. */
export function limitOf({ jobs = `${os.availableParallelism()}` }: Options) {
  if (!/^[1-9]\d*$/.test(jobs))
    throw new Refusal(`--jobs must be a whole number, 1 or more, but it is ${jobs}.`);
  return pLimit(Number(jobs));
}

export function required(value: string | undefined, what: string): string {
  if (!value) throw new Refusal(`Name ${what}. See stdlib-grade --help.`);
  return value;
}

/** Runs an assignment's model. `others` are places that are no part of the assignment. */
export function checksOf(
  assignment: string | AssignmentFolder,
  options: Options,
  ...others: string[]
): Promise<Checks> {
  const folder = typeof assignment === 'string' ? new AssignmentFolder(assignment) : assignment;
  return prepare(folder, { limit: limitOf(options), others, warn });
}

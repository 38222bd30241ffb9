import path from 'node:path';
import { IllegalArgumentException } from '../index.js';
import { cleanUpOnExit } from './clean-up.js';
import { DEFAULT_MAX_DISK, MOST_BYTES, MOST_FILES } from './confinement/limits.js';
import { WorkingCopy } from './confinement/working-copy.js';
import { statsOf, staysInside, WorkingPlan } from './confinement/working-plan.js';
import { type Ending, launchProgram } from './launch.js';
import { checkOptions, type RunOptions } from './options.js';
import type { Outcome } from './outcome.js';
import { compileProgram } from './program/compile.js';
import { makeScratch, removeScratch, type Scratch } from './scratch.js';

/** All that a program did. */
export interface RunResult extends Outcome, Ending {
  /** The files that it wrote, and those that the option `files` gave it, by name. `~/` starts a name in its home folder. */
  files: Record<string, Buffer>;
}

/**
 * Runs a TypeScript or JavaScript program from any folder, with no window or loudspeaker, on the virtual clock.
 * It can change files only in a temporary folder. Whatever it does wrong is in the result, and is never thrown.
 * @throws IllegalArgumentException if the file is missing, an option is wrong, or `cwd` is too large to copy
 */
export async function runProgram(file: string, options: RunOptions = {}): Promise<RunResult> {
  checkOptions(options);
  if (typeof file !== 'string' || !statsOf(file)?.isFile())
    refuse(`there is no file "${path.resolve(String(file))}".`);
  const plan = planOf(options);
  const scratch = makeScratch();
  const cancelCleanUp = cleanUpOnExit(() => removeScratch(scratch));
  try {
    return await runIn(scratch, plan, path.resolve(file), options);
  } finally {
    cancelCleanUp();
    removeScratch(scratch);
  }
}

function refuse(problem: string): never {
  throw new IllegalArgumentException(`runProgram: ${problem}`);
}

function planOf({ cwd, args = [], files = {} }: RunOptions): WorkingPlan {
  const plan = cwd ? planOfFolder(path.resolve(cwd), args.map(String)) : new WorkingPlan();
  for (const [name, content] of Object.entries(files)) {
    if (path.isAbsolute(name) || /^\.\.?([\\/]|$)/.test(path.normalize(name)))
      refuse(`the file "${name}" would be outside the working folder.`);
    plan.addContent(name, content);
  }
  return plan;
}

function planOfFolder(folder: string, args: string[]): WorkingPlan {
  if (!statsOf(folder)?.isDirectory()) refuse(`there is no folder "${folder}".`);
  const plan = WorkingPlan.of([folder]);
  if (!plan.isComplete) {
    refuse(
      `cwd is copied for each run, and "${folder}" has more than ${MOST_FILES.toLocaleString('en-US')} files or ${MOST_BYTES / 2 ** 20} MiB. Give a folder with only the data, or use the option files.`,
    );
  }
  for (const name of args.filter(staysInside))
    plan.addNamed(path.resolve(folder, name), name, { mayBeFolder: true });
  return plan;
}

async function runIn(scratch: Scratch, plan: WorkingPlan, file: string, options: RunOptions) {
  const copy = new WorkingCopy(scratch.copy);
  copy.prepare(plan);
  const compiled = await compileProgram(file);
  const writable = [copy.cwd, copy.home, copy.temporary];
  const result = await launchProgram(
    { file, compiled, scratch, copy, writable, hasDeepStack: true },
    options,
  );

  const files = new Map<string, Buffer>();
  for (const [name, content] of Object.entries(options.files ?? {}))
    files.set(copy.nameOf(name), Buffer.from(content));
  for (const [name, content] of copy.changes(options.maxDisk ?? DEFAULT_MAX_DISK)) {
    if (content && !name.endsWith('/')) files.set(name, content);
    else files.delete(name);
  }
  return Object.assign(result, { files: Object.fromEntries(files) });
}

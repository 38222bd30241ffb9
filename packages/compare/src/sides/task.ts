// What one side is to run, and what its working folder holds.
import path from 'node:path';
import { statsOf, staysInside, WorkingPlan } from '@course/stdlib/tools';
import type { Scenario } from '../model.js';
import { namesInInput } from './mentions.js';

export interface Task {
  scenario: Scenario;
  /** The user's folders that it works in a copy of. The first wins, and paths start from it. */
  folders: string[];
  /** A plan of all that they hold. */
  base: WorkingPlan;
  /** More files, by name. */
  files: Record<string, string | Uint8Array>;
  /** Names in its source that may be of files. */
  mentioned: string[];
  pixelFrames: number;
  maxOutput: number;
}

/** Plans of whole folders. Listing a large folder takes longer than a run, so that is done again only if it has changed. */
export class FolderPlans {
  readonly #known = new Map<string, WorkingPlan>();

  of(folders: string[]): WorkingPlan {
    const key = JSON.stringify([...new Set(folders)].map((folder) => [folder, statsOf(folder)?.mtimeMs]));
    const plan = this.#known.get(key) ?? WorkingPlan.of(folders);
    if (plan.files.size + plan.folders.size > FEW_FILES) this.#known.set(key, plan);
    return plan;
  }
}

const FEW_FILES = 25;

/** The task's working folder, and its arguments with any path that leads out of the copy turned into one that does not. */
export function planOf({ scenario, folders, base, files, mentioned }: Task): {
  plan: WorkingPlan;
  args: string[];
} {
  const plan = new WorkingPlan(base);
  for (const name of new Set([...mentioned, ...namesInInput(scenario)].filter(staysInside)))
    folders.some((folder) => plan.addNamed(path.resolve(folder, name), name));
  const args = (scenario.args ?? []).map(String).map((argument, i) => {
    const source = path.resolve(folders[0], argument);
    const name = staysInside(argument) ? argument : nameInCopy(source, folders[0], i);
    if (name !== undefined) plan.addNamed(source, name, { mayBeFolder: true });
    return name ?? argument;
  });
  for (const [name, content] of Object.entries(files)) plan.addContent(name, content);
  return { plan, args };
}

/** What both programs are to call a file that is elsewhere. A word such as `/` or `/help` is no file's name. */
function nameInCopy(file: string, home: string, index: number): string | undefined {
  const [parent, { root }] = [path.dirname(file), path.parse(file)];
  const isPath = parent === root ? statsOf(file)?.isFile() : statsOf(parent)?.isDirectory();
  if (!isPath) return undefined;
  const relative = path.relative(home, file);
  const isBelowHome = !relative.startsWith('..') && !path.isAbsolute(relative);
  return isBelowHome ? relative || '.' : path.join('..', `argument-${index + 1}`, path.basename(file));
}

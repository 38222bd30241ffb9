import type { RunOptions } from '@course/stdlib/testing';
import { checkOptions, inputEvents } from '@course/stdlib/tools';
import { leavesFolder } from '../../../files.js';

const NOT_FOR_GRADING = ['env', 'preload', 'cwd'] as const;

/** Why the grader cannot run a program with the options that a vitest file has given, if it cannot. */
export function problemIn(options: RunOptions): string | undefined {
  try {
    checkOptions(options);
    inputEvents(options.events ?? []);
  } catch (error) {
    return (error as Error).message;
  }
  const unfit = NOT_FOR_GRADING.find((key) => options[key] !== undefined && options[key] !== '.');
  if (unfit) return `runProgram: stdlib-grade does not take the option ${unfit}.`;
  if (Object.keys(options.files ?? {}).some(leavesFolder))
    return 'runProgram: a file would be outside the working folder.';
  return undefined;
}

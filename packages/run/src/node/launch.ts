// Starts the process in which a program runs. It needs one of its own, because only a flag gives Node a deep stack.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { CompiledFile } from '../index.js';

/** What the process is sent once the program has passed its check. */
export interface Job {
  files: CompiledFile[];
  args: string[];
  debug: boolean;
}

export interface Launch {
  child: ChildProcess;
  /** An exit status, or the name of a signal. */
  ended: Promise<number | NodeJS.Signals>;
}

/** The library's own, repeated: importing it would load the whole library before the program's process could start. */
export const DEEP_STACK_FLAG = '--stack-size=6500';

export const PROGRAM_ENTRY = new URL('./program.js', import.meta.url);

/** Starts a process that gets ready while the program is checked, and then waits to be sent a `Job`. */
export function launch(input: 'inherit' | 'pipe' = 'inherit', env = process.env): Launch {
  const child = spawn(
    process.execPath,
    [DEEP_STACK_FLAG, ...process.execArgv, fileURLToPath(PROGRAM_ENTRY)],
    {
      stdio: [input, 'inherit', 'inherit', 'ipc'],
      env,
    },
  );
  return { child, ended: once(child, 'exit').then(([status, signal]) => signal ?? status) };
}

/** If the process has already gone, `ended` says how. */
export function send({ child }: Launch, job: Job): void {
  child.send(job, () => {});
}

/** Whether V8 gave up. It does so when memory runs out inside one of its own functions, where no guard can look. */
export function hasAborted(ending: number | NodeJS.Signals): boolean {
  return process.platform === 'win32' ? ending === 134 : ending === 'SIGABRT' || ending === 'SIGTRAP';
}

export const ABORTED = `Node could not go on, most likely because the program has run out of memory.
Look for a huge array, or a loop that never ends and keeps adding to one.`;

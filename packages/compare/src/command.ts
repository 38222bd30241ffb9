// What stdlib-compare and stdlib-port both do as commands.
import os from 'node:os';

/** Call it first. `script` is the name of the root's npm script that runs the command. */
export function startCommand(script: string): void {
  // `npm run` moves to the project's root, but the user names files from where they are.
  if (process.env.npm_lifecycle_event === script && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  // Leaving by process.exit ends the programs that are running, and removes the temporary folders.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
  // A reader such as `head` may stop listening. The exit status still matters.
  process.stdout.on('error', () => {});
}

// Keeps the program in this process from reading files that are not meant for it, such as a model solution.
import { syncBuiltinESMExports } from 'node:module';
import { guard, guardFs, pathIn, realPath } from './guard.js';

/** The functions of `fs` that give away what a file or a folder holds. Each takes its path first. */
const READS = ['readFile', 'readdir', 'opendir', 'copyFile', 'cp', 'glob'];

/** What a guarded process may read, and whom it tells. */
export interface ReadConfinement {
  /** Is given a real path. */
  mayRead(file: string): boolean;
  /** Is told of each attempt, in words that follow "The program". */
  onRefusal(attempt: string): void;
}

/** From now on, an attempt to read any other file, or to list any other folder, fails with EACCES. */
export function confineReading({ mayRead, onRefusal }: ReadConfinement): void {
  function check([value]: unknown[]): void {
    const given = pathIn(value);
    if (given === undefined || /^\/dev\/(null|std(in|out|err))$/.test(given) || mayRead(realPath(given)))
      return;
    const attempt = `tried to open "${given}", which is outside its own folder`;
    onRefusal(attempt);
    throw Object.assign(new Error(`The program ${attempt}.`), { code: 'EACCES' });
  }
  for (const name of READS) guardFs(name, check);
  // To empty a file and write it anew is the business of `confine`.
  guardFs('open', (args) => /^wx?$/.test(String(args[1])) || check(args));
  guard(process.getBuiltinModule('node:fs'), 'openAsBlob', check, 'promise');
  guard(process, 'loadEnvFile', check);
  syncBuiltinESMExports();
}

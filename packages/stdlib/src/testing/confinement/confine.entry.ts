// Loaded before all else in a process that runProgram starts, so that nothing holds on to an unguarded function.
import fs from 'node:fs';
import { isLibraryFile } from '../program/library.js';
import { supervisionIn } from '../supervision.js';
import { confine } from './guard.js';

const MOST_REPORTS = 10;
/** tsx compiles with esbuild, in a process and a thread of its own. */
const ESBUILD = /[\\/]node_modules[\\/]@?esbuild[\\/]/;

const { writable, refusals } = supervisionIn(import.meta.url);
const reported = new Set<string>();

confine({
  writable,
  mayStart: (file) => isLibraryFile(file) || ESBUILD.test(file),
  onRefusal(attempt) {
    if (reported.has(attempt) || reported.size === MOST_REPORTS) return;
    if (reported.size === 0) fs.writeFileSync(refusals, `The program ${attempt}.`);
    reported.add(attempt);
    fs.writeSync(2, `Refused: the program ${attempt}.\n`);
  },
});

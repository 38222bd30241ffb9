import { readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { Refusal } from './refusal.js';

export const USAGE = `Usage: npx stdlib-run [--watch | --debug] File.ts [arguments]

Checks a program for mistakes, and then runs it. All that follows the file's name goes to the program.

  --watch   Run it again each time that it is saved
  --debug   Wait for a debugger, and stop at the program's first line`;

export interface Command {
  /** The real path. */
  file: string;
  args: string[];
  watch: boolean;
  debug: boolean;
}

function isFile(name: string): boolean {
  try {
    return statSync(name).isFile();
  } catch {
    return false;
  }
}

function adviceForMissing(name: string): string {
  const folder = path.dirname(name);
  const stem = (file: string) =>
    path
      .basename(file)
      .replace(/(\.ts)?(\.\w+)?$/i, '')
      .toLowerCase();
  try {
    const similar = readdirSync(folder).find(
      (other) => stem(other) === stem(name) && /\.ts(\.txt)?$/i.test(other),
    );
    if (similar) return `Did you mean ${path.join(folder, similar)}?`;
  } catch {
    // The folder is missing too.
  }
  return `Check its name, that it has been saved, and that the terminal is in the right folder: ${process.cwd()}`;
}

/** As with `java Rings`, the ending may be left out. */
export function findProgram(name: string): string {
  const file = [`${name}.ts`, name].find(isFile);
  if (!file) throw new Refusal(`There is no file called ${name}. ${adviceForMissing(name)}`);
  if (/\.java$/i.test(file))
    throw new Refusal(`${name} is Java. Only TypeScript can run here, in a file that ends in .ts.`);
  if (!/\.m?ts$/.test(file))
    throw new Refusal(`The name of a program must end in .ts, and ${name} does not. Rename it.`);
  if (/\.test\.m?ts$/.test(file)) throw new Refusal(`${name} holds tests. Run them with: npm test`);
  return realpathSync(file);
}

/** What the words after `stdlib-run` ask for, or undefined if it is help. */
export function parseCommand(words: string[]): Command | undefined {
  const count = words.findIndex((word) => !word.startsWith('-'));
  const flags = count < 0 ? words : words.slice(0, count);
  if (flags.includes('--help') || flags.includes('-h')) return undefined;
  const unknown = flags.find((flag) => !['--watch', '--debug', '--'].includes(flag));
  if (unknown) throw new Refusal(`There is no option ${unknown}.\n\n${USAGE}`);
  if (count < 0) throw new Refusal(`Name the program to run.\n\n${USAGE}`);
  const [watch, debug] = [flags.includes('--watch'), flags.includes('--debug')];
  if (watch && debug) throw new Refusal('Use --watch or --debug, but not both at once.');
  return { file: findProgram(words[count]), args: words.slice(count + 1), watch, debug };
}

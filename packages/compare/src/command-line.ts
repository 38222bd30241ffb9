import { existsSync } from 'node:fs';
import path from 'node:path';
import { CannotCompare } from './model.js';

export const HELP = `Runs a Java program and its TypeScript port, and says whether they do the same.

Usage:
  stdlib-compare Foo.java Foo.ts [arguments] [options]    one pair
  stdlib-compare [Name …] [options]                       the pairs in scenarios.json, or those named

It compares standard output, exit status, drawing and audio calls, every frame, the sound and the files
written. Both sides get the same random numbers and a virtual clock. It needs a JDK, 17 or later.

Options:
  --input FILE       standard input for both programs (a pipe works too)
  --seed N           the seed of StdRandom, Math.random() and new Random() (default 1)
  --frames N         end both programs after N calls of show
  --seconds N        end both programs after N seconds of their own clock, which pauses and sounds move
  --timeout SECONDS  stop a program that really runs longer than this (default 30)
  --events FILE      scripted keys and clicks, as JSON: [{ "at": 500, "press": "LEFT" }]
  --edition NAME     2025, 2020, 2016 or classic (default: found from the course's library, or else 2025)
  --stdlib JAR       run Java on the course's own library: a jar or a folder. It may be given again
  --source FILE      a Java file in another folder that the original uses. It may be given again
  --encoding NAME    the encoding of the Java sources, as for javac (default UTF-8)
  --scenarios FILE   the pairs and scenarios to run (default: scenarios.json, or examples/scenarios.json)
  --report FILE      also write a self-contained HTML page
  --help             show this
  --                 pass all that follows to the programs

Exit status: 0 the same, 1 different, 2 could not compare.`;

/** The fields of a scenario that an option of the same name overrides. */
export const SCENARIO_OPTIONS = ['seed', 'frames', 'seconds', 'timeout', 'events', 'edition'] as const;
const OPTIONS = [
  ...SCENARIO_OPTIONS,
  'input',
  'stdlib',
  'source',
  'encoding',
  'scenarios',
  'report',
] as const;

export type Options = Partial<Record<Exclude<(typeof OPTIONS)[number], 'stdlib' | 'source'>, string>> & {
  stdlib?: string[];
  source?: string[];
};

/** Sorts the words into options and the rest. Node's parseArgs would take a program's `-5` for an option. */
export function parseCommandLine(words: string[]): { options: Options; rest: string[]; wantsHelp: boolean } {
  const options: Options = {};
  const rest: string[] = [];
  const queue = [...words];
  for (let word = queue.shift(); word !== undefined; word = queue.shift()) {
    if (word === '--help' || (word === '-h' && rest.length === 0)) return { options, rest, wantsHelp: true };
    if (word === '--') rest.push(...queue.splice(0));
    else if (!word.startsWith('--')) rest.push(word);
    else {
      const [given, attached] = word.slice(2).split(/=(.*)/s);
      const name = OPTIONS.find((option) => option === given);
      if (!name)
        throw new CannotCompare(
          `There is no option --${given}. If it is for the programs, put -- before it. --help lists the options.`,
        );
      const value = attached ?? queue.shift();
      if (!value || value.startsWith('--')) throw new CannotCompare(`--${name} needs a value. See --help.`);
      if (name === 'stdlib') options.stdlib = [...(options.stdlib ?? []), ...placesIn(value)];
      else if (name === 'source') options.source = [...(options.source ?? []), value];
      else options[name] = value;
    }
  }
  return { options, rest, wantsHelp: false };
}

/** A class path may be pasted in whole. */
function placesIn(classPath: string): string[] {
  return existsSync(classPath) ? [classPath] : classPath.split(path.delimiter);
}

// The command stdlib-grade.
import os from 'node:os';
import { parseArgs } from 'node:util';
import { Refusal } from '../refusal.js';
import { draft } from './commands/draft.js';
import { autograde, gradescope } from './commands/gradescope.js';
import { kit } from './commands/kit.js';
import { markClass } from './commands/mark-class.js';
import { type Command, OPTIONS, type Options } from './commands/options.js';
import { check, pack } from './commands/own-work.js';
import { say, warn } from './terminal.js';

const USAGE = `For a teacher:
  npx stdlib-grade ASSIGNMENT SUBMISSIONS --out DIR    Marks a folder, or a platform's zip
      --gradebook FILE    Fills in a copy of the gradebook or worksheet that you downloaded
      --column NAME       Its column, if that is not named for the assignment
      --scale             Scales the scores to that column's maximum
      --layout NAME       canvas, moodle, blackboard, brightspace, gradescope or folders, if it is misread
      --jobs N            Runs N programs at once: one for each core unless given
  npx stdlib-grade check WORK --assignment ASSIGNMENT  Tries one folder or zip, with the hidden tests
  npx stdlib-grade kit ASSIGNMENT --out DIR            Makes a starter kit, as a folder or a zip
  npx stdlib-grade gradescope ASSIGNMENT --out ZIP     Makes Gradescope's autograder
  npx stdlib-grade draft PORT [PROGRAM]... --out DIR   Drafts an assignment from a port's saved runs

For a student, in a starter kit:
  npx stdlib-grade check                               Tries the tests, and shows what differs
  npx stdlib-grade pack                                Makes the zip to hand in

An assignment is a folder with a model solution and an assignment.json. The least is
  { "tests": [{ "program": "Peak.ts", "args": [], "input": "3 9 4", "points": 2 }] }
The manual is docs/grading.md.`;

type Entry = [command: Command, mostWords: number, options: (keyof Options)[]];

const MARK_CLASS: Entry = [markClass, 2, ['out', 'gradebook', 'column', 'scale', 'layout', 'jobs']];
const COMMANDS = new Map<string, Entry>([
  ['check', [check, 1, ['assignment', 'out', 'jobs']]],
  ['pack', [pack, 0, ['out']]],
  ['kit', [kit, 1, ['out', 'jobs']]],
  ['gradescope', [gradescope, 1, ['out', 'jobs']]],
  ['draft', [draft, Number.POSITIVE_INFINITY, ['out', 'jobs']]],
  ['autograde', [autograde, 1, ['user']]],
]);

async function main(): Promise<number> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help || process.argv.length === 2) {
    say(USAGE);
    return values.help ? 0 : 2;
  }
  const named = COMMANDS.get(positionals[0]);
  const [command, mostWords, options] = named ?? MARK_CLASS;
  const words = positionals.slice(named ? 1 : 0);
  const extra =
    words[mostWords] ??
    Object.keys(values)
      .filter((name) => !options.includes(name as keyof Options))
      .map((name) => `--${name}`)[0];
  if (extra) throw new Refusal(`This command does not take ${extra}. See stdlib-grade --help.`);
  return command(words, values);
}

// Leaving by process.exit ends the programs that are running, and removes the temporary folders.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
  process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
process.stdout.on('error', () => {});

try {
  process.exitCode = await main();
} catch (error) {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (!(error instanceof Refusal || syscall || code?.startsWith('ERR_PARSE_ARGS'))) throw error;
  warn(message);
  process.exit(2);
}

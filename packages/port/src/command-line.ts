import { parseArgs } from 'node:util';
import { checkEncoding } from '@course/compare';
import { CannotPort } from './problems.js';

export const HELP = `Translates Java programs into TypeScript, and checks that each port does what its original does.

  stdlib-port Foo.java --out DIR    writes DIR/Foo.ts, and a file for each class that it needs
  stdlib-port FOLDER --out DIR      does a whole course, keeps its layout and brings its data files

  --exact             write every guard, even those that are proved needless
  --scenarios FILE    also check on these runs, written as for stdlib-compare
  --stdlib JAR        run Java on this copy of the library: a jar or a folder. It may be given again
  --keep CLASS        translate the course's edited copy of a library class. It may be given again
  --encoding NAME     read the Java in this encoding, such as windows-1252, as javac's -encoding does
  --no-check          run nothing
  --force             replace the ports that you have edited, and keep a copy of each

Each program is run beside its port, on the sample runs in its comments and on made-up arguments and input.
The runs and a report are saved in DIR/checks. It needs a JDK, 17 or later.
After you edit a port or its Java, run the same command again. Your edits are kept.

Exit status: 0 all were translated and none differs, 1 some file was refused or differs, 2 nothing could be done.`;

export interface CommandLine {
  inputs: string[];
  out: string;
  exact: boolean;
  force: boolean;
  check: boolean;
  scenarios?: string;
  stdlib?: string[];
  keep: string[];
  encoding?: string;
  /** The words that make these checks again, and replace no edit. The inputs come first. */
  again: string[];
}

const OPTIONS = {
  out: { type: 'string' },
  scenarios: { type: 'string' },
  stdlib: { type: 'string', multiple: true },
  keep: { type: 'string', multiple: true },
  encoding: { type: 'string' },
  exact: { type: 'boolean', default: false },
  force: { type: 'boolean', default: false },
  'no-check': { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

/** Returns nothing if help is wanted. */
export function parseCommandLine(args: string[]): CommandLine | undefined {
  const { values, positionals: inputs, tokens } = parse(args);
  if (values.help || args.length === 0) return undefined;
  if (inputs.length === 0) throw new CannotPort('Name a Java file or a folder to translate.');
  if (!values.out) throw new CannotPort('Say where the TypeScript should go, with --out FOLDER.');
  const { out, exact, force, scenarios, stdlib, encoding, keep = [] } = values;
  if (values['no-check'] && scenarios)
    throw new CannotPort('--no-check runs nothing, so it cannot go with --scenarios.');
  if (encoding !== undefined) checkEncoding(encoding);
  const repeated = tokens.flatMap((token) =>
    token.kind === 'option' && !['force', 'no-check'].includes(token.name)
      ? [token.rawName, token.value ?? []].flat()
      : [],
  );
  const again = [...inputs, ...repeated];
  return { inputs, out, exact, force, scenarios, stdlib, keep, encoding, again, check: !values['no-check'] };
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true, tokens: true });
  } catch (error) {
    throw new CannotPort(`${(error as Error).message.split('. ')[0]}. See stdlib-port --help.`);
  }
}

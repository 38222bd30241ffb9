import { parseArgs } from 'node:util';
import { CannotPort } from './problems.js';

export const HELP = `Translates Java programs into TypeScript, and checks that each port does what its original does.

  stdlib-port Foo.java --out DIR    writes DIR/Foo.ts, and a file for each class that it needs
  stdlib-port FOLDER --out DIR      does a whole course, keeps its layout and brings its data files

  --exact             wrap every int, and check every index and divisor, as Java does
  --scenarios FILE    also check on these runs, written as for stdlib-compare
  --stdlib JAR        run Java on this copy of the library: a jar or a folder. It may be given again
  --keep CLASS        translate the course's edited copy of a library class. It may be given again
  --no-check          run nothing
  --force             replace files that are there already

Each program is run beside its port, on the sample runs in its comments and on made-up arguments and input.
The runs and a report are saved in DIR/checks. It needs a JDK, 17 or later.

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
}

const OPTIONS = {
  out: { type: 'string' },
  scenarios: { type: 'string' },
  stdlib: { type: 'string', multiple: true },
  keep: { type: 'string', multiple: true },
  exact: { type: 'boolean', default: false },
  force: { type: 'boolean', default: false },
  'no-check': { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

/** Returns nothing if help is wanted. */
export function parseCommandLine(args: string[]): CommandLine | undefined {
  const { values, positionals: inputs } = parse(args);
  if (values.help || args.length === 0) return undefined;
  if (inputs.length === 0) throw new CannotPort('Name a Java file or a folder to translate.');
  if (!values.out) throw new CannotPort('Say where the TypeScript should go, with --out FOLDER.');
  const { out, exact, force, scenarios, stdlib, keep = [] } = values;
  if (values['no-check'] && scenarios)
    throw new CannotPort('--no-check runs nothing, so it cannot go with --scenarios.');
  return { inputs, out, exact, force, scenarios, stdlib, keep, check: !values['no-check'] };
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new CannotPort(`${(error as Error).message.split('. ')[0]}. See stdlib-port --help.`);
  }
}

import { parseArgs } from 'node:util';
import { CannotPort } from './problems.js';

export const HELP = `Translates Java programs into TypeScript.

  stdlib-port Foo.java --out DIR    writes DIR/Foo.ts, and a file for each class that it needs
  stdlib-port FOLDER --out DIR      does a whole course, keeps its layout and brings its data files

  --exact       wrap every int, and check every index and divisor, as Java does
  --force       replace files that are there already
  --no-check    run nothing

The status is 0 if all was translated, 1 if some file was refused, and 2 if nothing could be done.`;

export interface CommandLine {
  inputs: string[];
  out: string;
  exact: boolean;
  force: boolean;
  check: boolean;
}

const OPTIONS = {
  out: { type: 'string' },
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
  return { inputs, out: values.out, exact: values.exact, force: values.force, check: !values['no-check'] };
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new CannotPort(`${(error as Error).message.split('. ')[0]}. See stdlib-port --help.`);
  }
}

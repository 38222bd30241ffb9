import { findProgram, Refusal } from '@course/run';

export const USAGE = `Usage: npx stdlib-web File.ts [arguments] [Other.ts [arguments]]... [options]

Turns programs into a web site that runs on any static host. Several programs get an index page.

  --out FOLDER      Write the site into this folder
  --serve           Preview it on this computer
  --port NUMBER     The preview's port
  --add PATH        Publish a file or a folder that the program opens, but does not name
  --input FILE      Give the program before it this file as standard input
  --env NAME=VALUE  Set an environment variable, such as STDLIB_SEED=7
  --title TEXT      The heading of the index page
  --                All that follows is an argument of the last program`;

export interface ProgramRequest {
  /** The real path. */
  file: string;
  args: string[];
  input?: string;
}

/** Where a site goes. */
export interface Destination {
  out?: string;
  serve: boolean;
  port?: number;
}

export interface Command extends Destination {
  programs: ProgramRequest[];
  added: string[];
  env: Record<string, string>;
  title: string;
}

const usageError = (problem: string) => new Refusal(`${problem}\n\n${USAGE}`);

export function portOf(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65535)
    throw new Refusal(`--port must be a number from 0 to 65535, but it is ${value}.`);
  return Number(value);
}

/** The options that take a value. */
const OPTIONS: Record<string, (command: Command, value: string) => void> = {
  '--out': (command, out) => Object.assign(command, { out }),
  '--title': (command, title) => Object.assign(command, { title }),
  '--add': ({ added }, name) => added.push(name),
  '--port': (command, value) => Object.assign(command, { port: portOf(value) }),
  '--input'({ programs }, input) {
    if (programs.length === 0) throw new Refusal('Put --input after the program that is to read it.');
    programs[programs.length - 1].input = input;
  },
  '--env'({ env }, setting) {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
    if (!name) throw new Refusal(`--env must look like NAME=VALUE, but it is ${setting}.`);
    env[name] = value;
  },
};

/** What the words after `stdlib-web` ask for, or undefined if it is help. */
export function parseCommand(given: string[]): Command | undefined {
  const command: Command = { programs: [], serve: false, added: [], env: {}, title: 'Programs' };
  const words = [...given];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const last = command.programs.at(-1);
    const [, option, attached] = /^(--[^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    if (word === '--help' || (word === '-h' && !last)) return undefined;
    if (word === '--') last?.args.push(...words.splice(0));
    else if (word === '--serve') command.serve = true;
    else if (option) {
      if (!Object.hasOwn(OPTIONS, option))
        throw usageError(`There is no option ${word}. If it is the program's own, put it last, after --.`);
      const value = attached ?? (words[0]?.startsWith('--') ? undefined : words.shift());
      if (!value) throw usageError(`${option} needs a value.`);
      OPTIONS[option](command, value);
    } else if (last && !/\.m?ts$/.test(word)) last.args.push(word);
    else command.programs.push({ file: findProgram(word), args: [] });
  }
  if (command.programs.length === 0) throw usageError('Name the program to export.');
  if (!command.out && !command.serve)
    throw usageError('Add --out site to write the site, or --serve to preview it.');
  return command;
}

// Turns the sample runs in a program's comments into trials.
import fs from 'node:fs';
import { classNameOf, type JavaFile } from '../course/java-file.js';
import { boundsOf, eventsFor } from './inputs/behaviour.js';
import { asTyped } from './inputs/made-up.js';
import type { Kind } from './inputs/needs.js';
import type { LeftOut, Trial } from './model.js';
import { type Command, pipelinesIn } from './sample-commands.js';
import type { Subject } from './subject.js';

const MOST_SAMPLES = 8;
const MOST_INPUT_BYTES = 2 ** 24;
const NUMBERS: Kind[] = ['int', 'long', 'double'];
const FILES: Kind[] = ['file', 'image', 'sound'];
const WEB_ADDRESS = /^\w{3,}:\/\//;
/** A path from the top of a disk, from a home folder or from a folder above. */
const LEADS_OUTSIDE = /^([/\\~]+|[a-z]:[/\\])\w|(^|[/\\])\.\.([/\\]|$)/i;

/** What another program of the course prints, for a pipe. */
export type RunStage = (file: JavaFile, command: Command, input?: Buffer) => Promise<Buffer | undefined>;

/** Its sample runs, or why each is of no use. A line that only shows the usage, as `java Foo n` does, is neither. */
export async function* samplesOf(subject: Subject, runStage: RunStage): AsyncGenerator<Trial | LeftOut> {
  const program = classNameOf(subject.file);
  const pipelines = pipelinesIn(subject.file.text).flatMap((commands) => {
    const end = commands.findIndex((command) => command.program === program);
    return end < 0 || isUsage(subject, commands[end]) ? [] : [commands.slice(0, end + 1)];
  });
  for (const [name, commands] of [...new Map(pipelines.map((each) => [spell(each), each]))].slice(
    0,
    MOST_SAMPLES,
  )) {
    let input: Buffer | undefined;
    for (const command of commands.slice(0, -1)) input = await outputOf(subject, command, input, runStage);
    yield commands.length > 1 && !input
      ? { name, cause: 'unusable', why: 'What comes before the pipe could not be run.' }
      : trialOf(subject, commands[commands.length - 1], input, name);
  }
}

/** One command, with its files found in the course. */
export function trialOf(
  { data, flow, inputs }: Subject,
  command: Command,
  piped?: Buffer,
  name = '',
): Trial | LeftOut {
  const unusable = (why: string): LeftOut => ({ name, cause: 'unusable', why });
  const args: string[] = [];
  for (const [i, argument] of command.args.entries()) {
    const isFile = FILES.includes((inputs.arguments.fixed[i] ?? inputs.arguments.rest)?.kind);
    const found = isFile && !WEB_ADDRESS.test(argument) ? data.named(argument)?.name : argument;
    if (found === undefined) return unusable(`There is no ${argument} beside the program.`);
    if (LEADS_OUTSIDE.test(found)) return { name, cause: 'outside', why: `${found} is outside the course.` };
    args.push(found);
  }
  const inputFile = command.inputName && data.pathOf(command.inputName);
  if (command.inputName && !inputFile) return unusable(`There is no ${command.inputName} in the course.`);
  if (inputFile && fs.statSync(inputFile).size > MOST_INPUT_BYTES)
    return unusable(`${command.inputName} is larger than ${MOST_INPUT_BYTES / 2 ** 20} MiB.`);
  const input = inputFile
    ? fs.readFileSync(inputFile)
    : (piped ?? (inputs.readsInput ? inputs.inputFor(args) : undefined));
  const scenario = { name, args, input, events: eventsFor(flow), ...boundsOf(flow) };
  return { origin: 'sample', scenario, folders: data.folders, inputFile };
}

function isUsage({ inputs }: Subject, { args, inputName }: Command): boolean {
  const { fixed, rest, counts } = inputs.arguments;
  const isPlaceholder = (argument: string, i: number) =>
    NUMBERS.includes((fixed[i] ?? rest)?.kind) && Number.isNaN(Number(argument));
  const isShort = args.length < fixed.length && counts.length === 0;
  return isShort || args.some(isPlaceholder) || (!inputs.takesAny && !inputName && args.length > 0);
}

async function outputOf(
  subject: Subject,
  command: Command,
  input: Buffer | undefined,
  runStage: RunStage,
): Promise<Buffer | undefined> {
  const { tool, args, program, inputName } = command;
  if (tool === 'echo') return Buffer.from(`${args.join(' ')}\n`);
  if (tool === 'java') {
    const file = subject.neighbour(program ?? '');
    return file && runStage(file, command, input);
  }
  const file = ['cat', 'more', 'type'].includes(tool)
    ? subject.data.pathOf(inputName ?? args[0] ?? '')
    : undefined;
  return file && fs.statSync(file).size <= MOST_INPUT_BYTES ? fs.readFileSync(file) : undefined;
}

function spell(commands: Command[]): string {
  const words = ({ tool, program, args, inputName }: Command) =>
    [tool, program, ...args.map(asTyped), inputName && `< ${inputName}`].filter(Boolean).join(' ');
  return commands.map(words).join(' | ');
}

import { IllegalArgumentException } from '../index.js';
import { describe, EDITION_CHOICES, toEditionName } from '../internals.js';
import type { EditionName } from '../runtime/editions.js';
import type { UserAction } from './events.js';

/** What a program is given, and how long it may go on. */
export interface RunOptions {
  /** Its command-line arguments. */
  args?: readonly (string | number)[];
  /** All of its standard input. */
  input?: string | Uint8Array;
  /** Seeds the one generator behind StdRandom and `Math.random()`: 1 unless given. */
  seed?: number | bigint;
  /** Scripted keys and clicks. */
  events?: readonly UserAction[];
  /** Ends it, with status 0, after this many calls of `StdDraw.show`. */
  frames?: number;
  /** Stops it after this many milliseconds of real time: 30,000 unless given. */
  timeout?: number;
  /** Stops it once it has printed more bytes than this: 16 MiB unless given. */
  maxOutput?: number;
  /** Files to put in its working folder, by name. */
  files?: Record<string, string | Uint8Array>;
  /** A working folder of yours, in place of a temporary one. */
  cwd?: string;
  /** The edition of the library that it was written for: unless given, the one that its package.json or yours names. */
  edition?: EditionName;
  /** More environment variables. */
  env?: Record<string, string>;
  /** A JavaScript module to load before it, which may wrap the library's methods. */
  preload?: string;
}

type Rule = [description: string, holds: (value: unknown) => boolean];

const isData = (value: unknown) => typeof value === 'string' || value instanceof Uint8Array;
const isRecord = (value: unknown): value is object =>
  typeof value === 'object' && !Array.isArray(value) && !!value;
const count = (most: number): Rule => [
  `a whole number from 1 to ${most}`,
  (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= most,
];
const NAME: Rule = ['a path', (value) => typeof value === 'string'];

const RULES: Record<keyof RunOptions, Rule> = {
  args: ['an array', Array.isArray],
  input: ['a string or bytes', isData],
  seed: [
    'a whole number that fits in a long',
    (value) => (typeof value === 'bigint' ? BigInt.asIntN(64, value) === value : Number.isSafeInteger(value)),
  ],
  events: ['an array', Array.isArray],
  frames: count(2 ** 31 - 1),
  timeout: count(2 ** 31 - 1),
  maxOutput: count(2 ** 28),
  files: ['an object of strings or bytes', (value) => isRecord(value) && Object.values(value).every(isData)],
  cwd: NAME,
  edition: [
    `the string ${EDITION_CHOICES}`,
    (value) => typeof value === 'string' && toEditionName(value) === value,
  ],
  env: ['an object', isRecord],
  preload: NAME,
};

/** A teacher's mistake must not pass for a student's, so bad options are refused before anything runs. */
export function checkOptions(options: RunOptions): void {
  function refuse(problem: string): never {
    throw new IllegalArgumentException(`runProgram: ${problem}.`);
  }
  if (!isRecord(options)) refuse('the options must be an object, such as { args: [10] }');
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(RULES, name))
      refuse(`"${name}" is not one of its options: ${Object.keys(RULES).join(', ')}`);
    const [description, holds] = RULES[name as keyof RunOptions];
    if (value !== undefined && !holds(value))
      refuse(`${name} must be ${description}, but it is ${describe(value)}`);
  }
  if (options.files && options.cwd)
    refuse('files go in a temporary working folder, so cwd cannot be given too');
}

import type { EditionName } from '../runtime/editions.js';
import { EDITION_CHOICES, toEditionName } from '../runtime/editions.js';
import type { UserAction } from './events.js';
import { checkAgainst, isRecord, PATH, type Rule, wholeNumber } from './rules.js';

/** What a function is given, and how long it may go on. */
export interface FunctionOptions {
  /** All of its standard input. */
  input?: string | Uint8Array;
  /** Seeds the one generator behind StdRandom and `Math.random()`: 1 unless given. */
  seed?: number | bigint;
  /** Scripted keys and clicks. */
  events?: readonly UserAction[];
  /** Ends it, with status 0, after this many calls of `show`. */
  frames?: number;
  /** Keeps a picture of every frame, which takes time. */
  framePictures?: boolean;
  /** With `'real'`, a Stopwatch also counts the time that work takes, so readings differ from run to run. */
  stopwatch?: 'virtual' | 'real';
  /** Stops it after this many milliseconds of real time: 30,000 unless given. */
  timeout?: number;
  /** Stops it once it has printed more bytes than this: 16 MiB unless given. */
  maxOutput?: number;
  /** The edition of the library that it was written for: unless given, the one that its package.json or yours names. */
  edition?: EditionName;
}

/** What a program is given, and how long it may go on. */
export interface RunOptions extends FunctionOptions {
  /** Its command-line arguments. */
  args?: readonly (string | number)[];
  /** Stops it once its process takes more bytes of memory than this: 1 GiB unless given. */
  maxMemory?: number;
  /** Stops it once it has written more bytes than this to files: 256 MiB unless given. */
  maxDisk?: number;
  /** Files to put in its working folder, by name. */
  files?: Record<string, string | Uint8Array>;
  /** A folder of yours, which is copied to be its working folder. Yours does not change. */
  cwd?: string;
  /** More environment variables. */
  env?: Record<string, string>;
  /** A JavaScript module to load before it, which may wrap the library's methods. */
  preload?: string;
}

export const DEFAULT_TIMEOUT = 30_000;
/** The most that Node's timers take. */
export const LONGEST_TIMEOUT = 2 ** 31 - 1;
export const DEFAULT_MAX_OUTPUT = 2 ** 24;
export const DEFAULT_MAX_MEMORY = 2 ** 30;

const count = (most: number) => wholeNumber(1, most);
const isData = (value: unknown) => typeof value === 'string' || value instanceof Uint8Array;

export const FUNCTION_RULES: Record<keyof FunctionOptions, Rule> = {
  input: ['a string or bytes', isData],
  seed: [
    'a whole number that fits in a long',
    (value) => (typeof value === 'bigint' ? BigInt.asIntN(64, value) === value : Number.isSafeInteger(value)),
  ],
  events: ['an array', Array.isArray],
  frames: count(2 ** 31 - 1),
  framePictures: ['true or false', (value) => typeof value === 'boolean'],
  stopwatch: ["'virtual' or 'real'", (value) => value === 'virtual' || value === 'real'],
  timeout: count(LONGEST_TIMEOUT),
  maxOutput: count(2 ** 28),
  edition: [
    `the string ${EDITION_CHOICES}`,
    (value) => typeof value === 'string' && toEditionName(value) === value,
  ],
};

const RULES: Record<keyof RunOptions, Rule> = {
  args: ['an array', Array.isArray],
  ...FUNCTION_RULES,
  // Node itself needs the first 128 MiB.
  maxMemory: wholeNumber(2 ** 27, 2 ** 40),
  maxDisk: wholeNumber(0, 2 ** 31),
  files: ['an object of strings or bytes', (value) => isRecord(value) && Object.values(value).every(isData)],
  cwd: PATH,
  env: ['an object', isRecord],
  preload: PATH,
};

/** Refuses options that `runProgram` cannot take. */
export function checkOptions(options: RunOptions): void {
  checkAgainst('runProgram', options, RULES);
}

import { IllegalArgumentException } from '../index.js';
import { EDITION_CHOICES, toEditionName } from '../internals.js';
import type { EditionName } from '../runtime/editions.js';
import type { UserAction } from './events.js';
import { checkAgainst, isRecord, NAME, type Rule, wholeNumber } from './rules.js';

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

const count = (most: number) => wholeNumber(1, most);
const isData = (value: unknown) => typeof value === 'string' || value instanceof Uint8Array;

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

/** Refuses options that `runProgram` cannot take. */
export function checkOptions(options: RunOptions): void {
  checkAgainst('runProgram', options, RULES);
  if (options.files && options.cwd) {
    throw new IllegalArgumentException(
      'runProgram: files go in a temporary working folder, so cwd cannot be given too.',
    );
  }
}

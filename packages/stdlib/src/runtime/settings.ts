// The only module that reads STDLIB_* variables.
import { path } from '#files';
import { environment } from '#process';
import { quote } from '../java/checks.js';
import { IllegalArgumentException } from '../java/exceptions.js';
import { EDITION_CHOICES, type EditionName, toEditionName } from './editions.js';
import { host, perRun } from './per-run.js';

/** The settings of this run. File names are absolute. */
export interface Settings {
  window: 'auto' | 'link' | 'off';
  /** Where `stdlib-run --watch` keeps the window between runs. */
  windowHost: string | undefined;
  picture: string | undefined;
  audio: 'auto' | 'off' | { file: string };
  clock: 'real' | 'virtual';
  /** Whether a stopwatch on the virtual clock counts the real time of work too. */
  stopwatch: 'virtual' | 'real';
  frames: number | undefined;
  seed: bigint | undefined;
  edition: EditionName | undefined;
  /** A JSON file of scripted keys and clicks. */
  events: string | undefined;
  /** Whether vitest, Jest or Node's own runner started this process or one of its ancestors. */
  underTestRunner: boolean;
  inCI: boolean;
}

/** The settings, read and checked at first use. */
export const settings: () => Settings = perRun(() => readSettings(host()?.env ?? environment()));

/** The one setting that matters before the library's first use. A bad value is refused then. */
export function startsOnVirtualClock(): boolean {
  return environment().STDLIB_CLOCK?.trim().toLowerCase() === 'virtual';
}

/** Reads every setting from an environment. An empty variable counts as unset. */
export function readSettings(env: Record<string, string | undefined>): Settings {
  function read<T>(name: string, allowed: string, parse: (text: string) => T | undefined): T | undefined {
    // Windows' `set NAME=value && …` leaves a space behind the value.
    const text = env[name]?.trim();
    if (!text) return undefined;
    const value = parse(text);
    if (value === undefined)
      throw new IllegalArgumentException(`${name} must be ${allowed}, but it is ${quote(text)}.`);
    return value;
  }
  function choice<T extends string>(name: string, ...values: T[]): T {
    const allowed = `${values.slice(0, -1).join(', ')} or ${values.at(-1)}`;
    return read(name, allowed, (text) => values.find((value) => value === text.toLowerCase())) ?? values[0];
  }

  return {
    window: choice('STDLIB_WINDOW', 'auto', 'link', 'off'),
    windowHost: env.STDLIB_WINDOW_HOST || undefined,
    picture: read(
      'STDLIB_PICTURE',
      'a file name ending in .png, .jpg, .jpeg, .gif, .bmp, .tif or .tiff',
      (text) => (/\.(png|jpe?g|gif|bmp|tiff?)$/i.test(text) ? path.resolve(text) : undefined),
    ),
    audio: read('STDLIB_AUDIO', 'auto, off or a file name ending in .wav', parseAudio) ?? 'auto',
    clock: choice('STDLIB_CLOCK', 'real', 'virtual'),
    stopwatch: choice('STDLIB_STOPWATCH', 'virtual', 'real'),
    frames: read('STDLIB_FRAMES', 'a whole number, 1 or more', (text) =>
      /^\d+$/.test(text) && Number(text) > 0 ? Number(text) : undefined,
    ),
    seed: read('STDLIB_SEED', 'a whole number that fits in a long (64 bits)', parseSeed),
    edition: read('STDLIB_EDITION', EDITION_CHOICES, toEditionName),
    events: read('STDLIB_EVENTS', 'a file name', (text) => path.resolve(text)),
    underTestRunner: Boolean(env.VITEST || env.JEST_WORKER_ID || env.NODE_TEST_CONTEXT),
    inCI: Boolean(env.CI) && env.CI !== 'false' && env.CI !== '0',
  };
}

function parseAudio(text: string): Settings['audio'] | undefined {
  const word = text.toLowerCase();
  if (word === 'auto' || word === 'off') return word;
  return word.endsWith('.wav') ? { file: path.resolve(text) } : undefined;
}

function parseSeed(text: string): bigint | undefined {
  if (!/^[+-]?\d{1,19}$/.test(text)) return undefined;
  const seed = BigInt(text);
  return BigInt.asIntN(64, seed) === seed ? seed : undefined;
}

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { IllegalArgumentException, type Picture } from '../index.js';
import { DEEP_STACK_FLAG, editionOfCourse, entryFile, load } from '../internals.js';
import { inputEvents } from './events.js';
import { checkOptions, type RunOptions } from './options.js';
import { pictureOf } from './pixels.js';
import { runProcess } from './run-process.js';
import { samplesOf } from './sound.js';
import { readFolder, writeFolder } from './working-folder.js';

/** Settings and colours from the teacher's shell would make one run differ from the next. */
const NOT_INHERITED = /^(STDLIB_|TSX_|NODE_OPTIONS$|FORCE_COLOR$)/;
/** Node takes the watchdog for a debugger. */
const WATCHDOG_NOISE = /Waiting for the debugger to disconnect\.\.\.\r?\n$/;

/** All that a program did. */
export interface RunResult {
  /** What it printed. */
  stdout: string;
  /** What it printed on standard error, where an uncaught error goes. */
  stderr: string;
  /** Its exit status: 0 if all went well, and null if a limit stopped it. */
  status: number | null;
  /** The limit that stopped it, if one did. */
  stoppedBy: 'time' | 'output' | undefined;
  /** The last frame that it showed, as `StdDraw.save` would write it. */
  readonly picture: Picture | undefined;
  /** All that it played, mixed at the right times, as 44,100 mono samples a second. */
  readonly sound: number[] | undefined;
  /** What it printed, undecoded. */
  stdoutBytes: Buffer;
  /** The picture as a PNG file's bytes. */
  png: Buffer | undefined;
  /** The sound as a WAV file's bytes. */
  wav: Buffer | undefined;
  /** What it left in its temporary working folder, by name. */
  files: Record<string, Buffer>;
}

/**
 * Runs a TypeScript or JavaScript program from any folder, with no window or loudspeaker, on the virtual clock.
 * Whatever the program does wrong is in the result, and is never thrown.
 * @throws IllegalArgumentException if the file is missing or an option is wrong
 */
export async function runProgram(file: string, options: RunOptions = {}): Promise<RunResult> {
  checkOptions(options);
  if (typeof file !== 'string' || !fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new IllegalArgumentException(`runProgram: there is no file "${path.resolve(String(file))}".`);
  }
  if (options.cwd && !fs.statSync(options.cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new IllegalArgumentException(`runProgram: there is no folder "${path.resolve(options.cwd)}".`);
  }
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'stdlib-run-'));
  try {
    return await runIn(scratch, path.resolve(file), options);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function runIn(scratch: string, file: string, options: RunOptions): Promise<RunResult> {
  const [work, picture, sound, events] = ['work', 'picture.png', 'sound.wav', 'events.json'].map((name) =>
    path.join(scratch, name),
  );
  writeFolder(work, options.files ?? {});
  fs.writeFileSync(events, JSON.stringify(inputEvents(options.events ?? [])));
  const modules = [
    entryFile('supervise'),
    load.resolve('tsx'),
    ...(options.preload ? [options.preload] : []),
  ];
  const flags = [DEEP_STACK_FLAG, ...modules.map((module) => `--import=${pathToFileURL(module)}`)];

  const ended = await runProcess(process.execPath, [...flags, file, ...(options.args ?? []).map(String)], {
    cwd: options.cwd ?? work,
    env: {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name))),
      STDLIB_WINDOW: 'off',
      STDLIB_CLOCK: 'virtual',
      STDLIB_PICTURE: picture,
      STDLIB_AUDIO: sound,
      STDLIB_EVENTS: options.events && events,
      STDLIB_SEED: `${options.seed ?? 1}`,
      STDLIB_FRAMES: options.frames?.toString(),
      STDLIB_EDITION: options.edition ?? editionOfCourse(path.dirname(file)),
      // Temporary files, tsx's cache among them, go when the scratch folder does.
      TMPDIR: scratch,
      TEMP: scratch,
      ...options.env,
    },
    input: options.input ?? '',
    timeout: options.timeout ?? 30_000,
    maxOutput: options.maxOutput ?? 2 ** 24,
    askToStop: (_child, channel) => channel.write('stop'),
  });

  const [png, wav] = [picture, sound].map((name) =>
    fs.existsSync(name) ? fs.readFileSync(name) : undefined,
  );
  // Decoding takes time and memory, so it waits until a test asks.
  const decoded: { picture?: Picture; sound?: number[] } = {};
  return {
    stdout: ended.stdout.toString(),
    stderr: ended.stderr.toString().replace(WATCHDOG_NOISE, ''),
    status: ended.status,
    stoppedBy: ended.stoppedBy,
    get picture() {
      decoded.picture ??= png && pictureOf(png);
      return decoded.picture;
    },
    get sound() {
      decoded.sound ??= wav && Array.from(samplesOf(wav));
      return decoded.sound;
    },
    stdoutBytes: ended.stdout,
    png,
    wav,
    files: readFolder(work),
  };
}

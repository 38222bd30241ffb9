// What a run printed, showed and played, whether it was a program's or a function's.
import fs from 'node:fs';
import { inflateSync } from 'node:zlib';
import { wordsOf } from '../image/bitmap.js';
import type { Picture } from '../index.js';
import type { FrameLog, LoggedFrame, StoredPixels } from './frame-recorder.js';
import { type KeptFile, keepFile } from './kept-file.js';
import { pictureOf, pictureOfPng } from './pixels.js';
import type { Scratch } from './scratch.js';
import { type Channel, soundOf } from './sound.js';

/** Something that was on show: a call of `show`, or the strokes between two waits when buffering is off. */
export interface Frame {
  /** What showed it. */
  kind: 'StdDraw' | 'Draw' | 'Picture';
  /** 0 for StdDraw. Draws count from 1 as they are made, and pictures from 1 as they are first shown. */
  number: number;
  /** When it was shown, in milliseconds on the program's clock. */
  time: number;
  /** The milliseconds until the same window's next frame, or until the end. */
  duration: number;
  /** What it looked like: kept for each window's last frame, and with the option `framePictures` for all. */
  readonly picture: Picture | undefined;
}

/** All that was printed, shown and played. */
export interface Outcome {
  /** What it printed. `println` ends a line with `\n` on every system. */
  stdout: string;
  /** What it printed on standard error. */
  stderr: string;
  /** The last frame of the first canvas to show one, as `StdDraw.save` would write it. */
  readonly picture: Picture | undefined;
  /** Each frame that it showed, in order. */
  readonly frames: Frame[];
  /** The last frame of each canvas and shown picture, in the order in which they appeared. */
  readonly windows: Frame[];
  /** The milliseconds that had passed on its clock when it ended. */
  readonly time: number;
  /** All that it played, mixed at the right times, as 44,100 mono samples a second. */
  readonly sound: number[] | undefined;
  /** The left channel of the sound. */
  readonly soundLeft: number[] | undefined;
  /** The right channel of the sound. */
  readonly soundRight: number[] | undefined;
  /** What it printed, undecoded, as BinaryStdOut needs. */
  stdoutBytes: Buffer;
  /** The picture as a PNG file's bytes. */
  png: Buffer | undefined;
  /** The sound as a WAV file's bytes. */
  readonly wav: Buffer | undefined;
}

/** Gives an object properties that are worked out at first use, since decoding takes time and memory. */
function withLazy<T extends object, U>(
  object: T,
  makers: { [Name in keyof U]: () => U[Name] },
  enumerable: boolean,
) {
  for (const [name, make] of Object.entries<() => unknown>(makers)) {
    let value: unknown;
    const set = (given: unknown) => {
      value = given;
    };
    Object.defineProperty(object, name, {
      get: () => (value ??= make()),
      set,
      enumerable,
      configurable: true,
    });
  }
  return object as T & U;
}

function readPicture(file: KeptFile, { width, height, start, length }: StoredPixels): Picture {
  return pictureOf({ width, height, pixels: wordsOf(inflateSync(file.read(start, length))) });
}

/** A program that was killed may have left no log, or half of one. */
function readLog(file: string): FrameLog {
  try {
    return JSON.parse(fs.readFileSync(file, 'utf8'));
  } catch {
    return { frames: [], windows: [], endTime: Number.NaN };
  }
}

/** Gathers what a run left in its scratch folder, which can then be removed. */
export function readOutcome(scratch: Scratch, stdoutBytes: Buffer, stderr: string): Outcome {
  const png = fs.existsSync(scratch.picture) ? fs.readFileSync(scratch.picture) : undefined;
  const [wav, framePixels] = [scratch.sound, scratch.framePixels].map(keepFile);
  const log = readLog(scratch.frameLog);
  const toFrame = ({ pixels, ...frame }: LoggedFrame): Frame =>
    withLazy(frame, { picture: () => framePixels && pixels && readPicture(framePixels, pixels) }, false);
  const channel = (side?: Channel) => () => wav && soundOf(wav, side);

  const printed = { stdout: stdoutBytes.toString(), stderr, stdoutBytes, png };
  const main = {
    picture: () => png && pictureOfPng(png),
    sound: channel(),
    wav: () => wav?.read(0, wav.size),
  };
  const details = {
    frames: () => log.frames.map(toFrame),
    windows: () => log.windows.map(toFrame),
    time: () => log.endTime,
    soundLeft: channel('left'),
    soundRight: channel('right'),
  };
  // A failed comparison of a whole result prints all that is enumerable.
  return withLazy(withLazy(printed, main, true), details, false);
}

// What one run of a program did, on whichever platform it ran.
import type { Mistake } from '@course/run/core';
import type { Files } from '../files.js';

/** Rows of blue, green, red and alpha bytes, compressed with zlib, as the library's frame recorder stores them. */
export interface Image {
  width: number;
  height: number;
  readonly deflated: Uint8Array;
}

/** A canvas, or a picture that was shown. */
export interface Window {
  isCanvas: boolean;
  /** What it showed last. */
  image: Image;
  /** All that it showed, each from a time in milliseconds. Empty unless frames were recorded. */
  frames: { time: number; image: Image }[];
}

export interface Ending {
  /** Null if a limit stopped it. */
  status: number | null;
  stoppedBy?: 'time' | 'output' | 'memory' | 'disk';
  /** A sentence on the first thing that it was not allowed to do. */
  refused?: string;
  /** What it threw and did not catch. */
  error?: { name: string; mistake?: Mistake };
}

export interface Recording extends Ending {
  stdout: Uint8Array;
  stderr: string;
  /** In the order in which they appeared. */
  windows: Window[];
  /** The milliseconds on its clock when it ended. */
  time: number;
  /** 16-bit stereo samples, 44,100 a second, with the low byte first. */
  readonly sound: Uint8Array;
  /** The files that it wrote. */
  files: Files;
}

// Runs beside a program, and notes each frame that it shows.
import fs from 'node:fs';
import { now } from '../runtime/clock.js';
import type { ShownFrame } from '../runtime/observers.js';
import { observe } from '../runtime/observers.js';
import { whileWaiting } from '../runtime/waiting.js';
import type { Scratch } from './scratch.js';

const MAX_FRAMES = 100_000;
const MAX_WINDOWS = 100;
const MAX_PIXEL_BYTES = 2 ** 30;

/** Where a frame's deflated ARGB pixels are in the scratch folder's file of them. */
export interface StoredPixels {
  width: number;
  height: number;
  start: number;
  length: number;
}

/** One frame, as it is noted. */
export interface LoggedFrame extends Pick<ShownFrame, 'kind' | 'number' | 'time'> {
  duration: number;
  pixels?: StoredPixels;
}

/** What the recorder leaves for the runner. */
export interface FrameLog {
  frames: LoggedFrame[];
  /** The last frame of each window. */
  windows: LoggedFrame[];
  endTime: number;
}

interface OnShow {
  shown: ShownFrame;
  logged: LoggedFrame;
}

/** Starts recording. Returns the way to stop, and to write the log. */
export function recordFrames(scratch: Scratch, withPictures: boolean): () => void {
  const frames: LoggedFrame[] = [];
  const windows = new Map<number, OnShow>();
  let bytesStored = 0;

  function storePixels({ shown, logged }: OnShow): void {
    if (logged.pixels) return;
    const { width, height, pixels } = shown.bitmap();
    const zlib = process.getBuiltinModule('node:zlib');
    const packed = zlib.deflateSync(pixels, { level: 1 });
    fs.appendFileSync(scratch.framePixels, packed);
    logged.pixels = { width, height, start: bytesStored, length: packed.length };
    bytesStored += packed.length;
  }
  function storeIfWanted(window: OnShow): void {
    if (withPictures && frames.length < MAX_FRAMES && bytesStored < MAX_PIXEL_BYTES) storePixels(window);
  }

  function frame(shown: ShownFrame): void {
    const { kind, number, time } = shown;
    const key = kind === 'Picture' ? -number : number;
    const last = windows.get(key);
    // Strokes with no wait between them are seen together, so they make one frame.
    const isSame = last && !last.shown.isExplicit && last.logged.time === time;
    const window = isSame ? last : { shown, logged: { kind, number, time, duration: 0 } };
    if (isSame) {
      last.shown = shown;
      last.logged.pixels = undefined;
    } else {
      if (last) last.logged.duration = time - last.logged.time;
      if (frames.length < MAX_FRAMES) frames.push(window.logged);
      windows.set(key, window);
      if (windows.size > MAX_WINDOWS) forgetOldestWindow();
    }
    if (shown.isExplicit) storeIfWanted(window);
  }

  /** A frame holds on to its pixels, and a program may show any number of pictures. */
  const forgotten: LoggedFrame[] = [];
  function forgetOldestWindow(): void {
    for (const [key, { logged }] of windows) {
      if (key === 0) continue;
      if (frames.length < MAX_FRAMES) forgotten.push(logged);
      windows.delete(key);
      return;
    }
  }

  const stopObserving = observe({ frame });
  if (withPictures) whileWaiting(() => windows.forEach(storeIfWanted));

  return () => {
    stopObserving();
    const endTime = now();
    windows.forEach(storePixels);
    const last = [...windows.values()].map(({ logged }) => logged);
    for (const logged of [...forgotten, ...last]) logged.duration = endTime - logged.time;
    const log: FrameLog = { frames, windows: last, endTime };
    fs.writeFileSync(scratch.frameLog, JSON.stringify(log));
  };
}

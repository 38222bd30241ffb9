// The temporary folder of one run, through which its script goes in and its picture, frames and sound come out.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { inputEvents } from './events.js';
import type { FunctionOptions } from './options.js';

/** The files of a scratch folder. */
export type Scratch = ReturnType<typeof scratchAt>;

export function scratchAt(folder: string) {
  const file = (name: string) => path.join(folder, name);
  return {
    folder,
    work: file('work'),
    events: file('events.json'),
    picture: file('picture.png'),
    sound: file('sound.wav'),
    frameLog: file('frames.json'),
    framePixels: file('frames.bin'),
    /** It exists if the program went over its memory limit. */
    overMemory: file('over-memory'),
  };
}

export function makeScratch(): Scratch {
  return scratchAt(fs.mkdtempSync(path.join(os.tmpdir(), 'stdlib-run-')));
}

export function removeScratch({ folder }: Scratch): void {
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** Writes a run's script of events, and returns the settings that give it no window, loudspeaker or real waits. */
export function prepareRun(scratch: Scratch, options: FunctionOptions): NodeJS.ProcessEnv {
  if (options.events) fs.writeFileSync(scratch.events, JSON.stringify(inputEvents(options.events)));
  return {
    STDLIB_WINDOW: 'off',
    STDLIB_CLOCK: 'virtual',
    STDLIB_STOPWATCH: options.stopwatch,
    STDLIB_PICTURE: scratch.picture,
    STDLIB_AUDIO: scratch.sound,
    STDLIB_EVENTS: options.events && scratch.events,
    STDLIB_SEED: `${options.seed ?? 1}`,
    STDLIB_FRAMES: options.frames?.toString(),
    STDLIB_EDITION: options.edition,
  };
}

// The temporary folder of one run, through which its script goes in and its picture, frames and sound come out.
import fs from 'node:fs';
import path from 'node:path';
import { removeTree, temporaryFolder } from './confinement/temporary-folder.js';
import { inputEvents } from './events.js';
import type { FunctionOptions } from './options.js';

/** The files of a scratch folder. */
export type Scratch = ReturnType<typeof scratchAt>;

export function scratchAt(folder: string) {
  const results = path.join(folder, 'results');
  const file = (name: string) => path.join(results, name);
  return {
    folder,
    /** The program's working copy. */
    copy: path.join(folder, 'copy'),
    /** The folder of all the rest, which the library writes from inside the program's process. */
    results,
    program: file('program.json'),
    refusals: file('refused.txt'),
    events: file('events.json'),
    picture: file('picture.png'),
    sound: file('sound.wav'),
    frameLog: file('frames.json'),
    framePixels: file('frames.bin'),
    /** It exists if the program went over its memory limit. */
    overMemory: file('over-memory'),
    /** It exists if the program went over its limit of processor time. */
    overTime: file('over-time'),
  };
}

export function makeScratch(): Scratch {
  const scratch = scratchAt(temporaryFolder('run'));
  fs.mkdirSync(scratch.results);
  return scratch;
}

export function removeScratch({ folder }: Scratch): void {
  removeTree(folder);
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

import type { Job } from '../job.js';
import { audioMemory } from './audio-memory.js';
import { audioPlay } from './audio-play.js';
import { audioRead } from './audio-read.js';
import { binary } from './binary.js';
import { cafeWall } from './cafe-wall.js';
import { discs } from './discs.js';
import { editor } from './editor.js';
import { filter } from './filter.js';
import { gifOfAnimation, gifOfPhoto } from './gif.js';
import { grading } from './grading.js';
import { importing } from './import.js';
import { inputMemory } from './input-memory.js';
import { liveWindow, windowMemory } from './live-window.js';
import { grid, lines, texts } from './marks.js';
import { pageDiscs, pageKeys, pageMemory } from './page.js';
import { pngRead } from './png-read.js';
import { points, pointsInWindow } from './points.js';
import { printf, printlnDouble, printlnInt } from './printing.js';
import { random } from './random.js';
import { readDouble, readInt } from './read-numbers.js';
import { indexChecks, starting } from './running.js';
import { translated, translating } from './translating.js';

/** Every job, by its name on the command line, in the order of the table. */
export const JOBS: Record<string, Job> = {
  'read-int': readInt,
  'read-double': readDouble,
  printf,
  'println-double': printlnDouble,
  'println-int': printlnInt,
  binary,
  random,
  points,
  'points-window': pointsInWindow,
  discs,
  texts,
  grid,
  lines,
  window: liveWindow,
  filter,
  'png-read': pngRead,
  'gif-photo': gifOfPhoto,
  'gif-animation': gifOfAnimation,
  'cafe-wall': cafeWall,
  'audio-read': audioRead,
  'audio-play': audioPlay,
  import: importing,
  'stdlib-run': starting,
  'index-checks': indexChecks,
  'page-discs': pageDiscs,
  'page-keys': pageKeys,
  editor,
  translating,
  translated,
  grading,
  'input-memory': inputMemory,
  'window-memory': windowMemory,
  'page-memory': pageMemory,
  'audio-memory': audioMemory,
};

// Commands cross to the windows' thread through shared memory, so the last one arrives even if the program then
// spins or stops on a breakpoint. An entry is an opcode, a canvas's id, a count and that many numbers.

import type { Rasteriser } from '../../../raster/rasteriser.js';
import type { MethodName } from './commands.js';

/** The commands that take only numbers. An opcode is an index into this list. */
export const NUMERIC_COMMANDS: Array<MethodName<Rasteriser>> = [
  'present',
  'stopBuffering',
  'setColor',
  'setStroke',
  'clear',
  'line',
  'rectangle',
  'ellipse',
  'arc',
  'sprite',
];

/** The opcode that stands in for any other command, which travels as a `Message`. Its one number is the message's id. */
export const MESSAGE = -1;
/** How many numbers of an entry come before its arguments. */
export const HEADER = 3;

/** Who runs a command. A number is the id of a canvas. */
export type Target = number | 'sprites' | 'manager';

export interface Message {
  id: number;
  target: Target;
  name: string;
  args: unknown[];
  wantsReply: boolean;
}

export interface Reply {
  id: number;
  value?: unknown;
  error?: string;
}

export const CAPACITY = 1 << 14;
export const MASK = CAPACITY - 1;

// Slots of the control words. Positions count numbers, and wrap as ints do.
export const WRITTEN = 0;
export const READER_ASLEEP = 1;
/** The position that the writer waits for the reader to reach. */
export const WANTED = 2;
export const WRITER_WAITING = 3;
/** On a cache line of its own, since both threads write all the time. */
export const READ = 16;
export const READER_STATE = 17;

export const READER = { starting: 0, running: 1, gone: 2 } as const;

const CONTROL_WORDS = 32;

/** Views of a ring's memory. */
export function openRing(memory = new SharedArrayBuffer(4 * CONTROL_WORDS + 8 * CAPACITY)) {
  return {
    memory,
    control: new Int32Array(memory, 0, CONTROL_WORDS),
    numbers: new Float64Array(memory, 4 * CONTROL_WORDS),
  };
}

/** Whether one position is at or past another. */
export function hasReached(position: number, goal: number): boolean {
  return ((position - goal) | 0) >= 0;
}

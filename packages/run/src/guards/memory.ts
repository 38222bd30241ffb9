// Throws Java's OutOfMemoryError shortly before V8 would end the process.
import { NegativeArraySizeException, OutOfMemoryError } from '@course/stdlib';
import { explained } from './explained.js';

/** What the platform can tell of the program's memory. */
export interface Heap {
  /** The share of it that is in use, from 0 to 1, garbage included. */
  used(): number;
  collectGarbage(): void;
}

/** V8 grows an array by half, and gives up if that would pass 134 million elements. */
const LONGEST_GROWN = 80_000_000;
const LONGEST_MADE = 130_000_000;
/** Garbage is collected above the first share, and the program is stopped if the second is still in use. */
const [CROWDED, FULL] = [0.75, 0.65];
/** A site is looked at more often if this share was taken since its last look. */
const FAST_GROWTH = 0.02;
const LONGEST_INTERVAL = 10_000;
/** Sites beyond these share a counter. */
const SITES = 1024;

export const MEMORY_ADVICE =
  'Look for a loop that never ends, and that keeps adding to an array, a string or a collection.';

let heap: Heap | undefined;
const turnsLeft = new Int32Array(SITES);
const intervals = new Float64Array(SITES).fill(1);
const lastUsed = new Float64Array(SITES);

export function watchHeap(watched: Heap | undefined): void {
  heap = watched;
}

const outOfMemory = (message: string, advice = MEMORY_ADVICE) =>
  explained(new OutOfMemoryError('Java heap space'), message, advice);

function look(site: number): void {
  const used = heap?.used() ?? 0;
  const isFast = used - lastUsed[site] > FAST_GROWTH;
  intervals[site] = isFast
    ? Math.max(1, intervals[site] / 4)
    : Math.min(intervals[site] * 1.1, LONGEST_INTERVAL);
  turnsLeft[site] = intervals[site];
  lastUsed[site] = used;
  if (!heap || used < CROWDED) return;
  heap.collectGarbage();
  if (heap.used() > FULL) throw outOfMemory('The program has run out of memory.');
}

/** Called on each turn of a loop. Measuring is slow, so a loop that takes little memory is seldom measured. */
export function memory(site: number): void {
  if (--turnsLeft[site % SITES] <= 0) look(site % SITES);
}

/** Gives back an array, or the length that `push` returned, unless the array could soon grow no more. */
export function grown<T>(result: T): T {
  const length = Array.isArray(result) ? result.length : result;
  if (typeof length !== 'number' || length <= LONGEST_GROWN) return result;
  throw outOfMemory(
    `The program has run out of memory: an array has grown past ${LONGEST_GROWN / 1e6} million elements.`,
  );
}

/** Gives back the first argument of `new Array` or `Array.from`, unless no array can be that long. */
export function size<T>(argument: T): T {
  const length = typeof argument === 'number' ? argument : Object(argument).length;
  if (length < 0) {
    const error = new NegativeArraySizeException(String(length));
    throw explained(
      error,
      `An array cannot have the length ${length}.`,
      'Check how the length is worked out.',
    );
  }
  if (!(length > LONGEST_MADE)) return argument;
  throw outOfMemory(
    `There is not enough memory for an array of ${length} elements.`,
    'Check how the length is worked out. For so many numbers, use a typed array, such as Int32Array.',
  );
}

import { totalmem } from 'node:os';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Heap } from '../guards/index.js';

/** Typed arrays lie outside V8's heap, where the only limit is the computer's. */
const ALL_MEMORY = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);

export const heap: Heap = {
  used() {
    const { used_heap_size: inside, external_memory: outside, heap_size_limit: limit } = getHeapStatistics();
    return Math.max(inside / limit, (inside + outside) / ALL_MEMORY);
  },
  collectGarbage() {
    // The flag gives `gc` only to contexts that are made after it.
    setFlagsFromString('--expose-gc');
    runInNewContext('gc()');
  },
};

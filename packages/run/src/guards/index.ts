// What a compiled program needs as it runs. It uses the library, and nothing of Node or of the compiler.
import * as guards from './all.js';
import { type Heap, watchHeap } from './memory.js';
import { GUARDS_NAME } from './name.js';

export type { CompiledFile } from '../compiled-file.js';
export { formatMistake, type Mistake } from '../mistake.js';
export { explainError, type RunningFile } from './explain-error.js';
export type { Heap } from './memory.js';

/** Call this once, before a compiled program runs. Without a `heap`, only the length of arrays is limited. */
export function installGuards(heap?: Heap): void {
  watchHeap(heap);
  // V8 inlines what can never be replaced.
  Object.defineProperty(globalThis, GUARDS_NAME, { value: Object.freeze({ ...guards }) });
}

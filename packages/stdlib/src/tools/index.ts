/**
 * What the teacher's tools need of the library. A student's program never imports this.
 * @module
 */
export { decodeText, EDITIONS, editionOfCourse, observe, wavHeader } from '../internals.js';
export type { Edition, EditionName } from '../runtime/editions.js';
export type { Observer, ShownFrame } from '../runtime/observers.js';
export { inputEvents } from '../testing/events.js';
export { checkOptions } from '../testing/options.js';
export { comparePixels, differenceImage } from '../testing/picture-distance.js';
export { encodePng, type Pixels, pixelsOf } from '../testing/pixels.js';
export { runProcess } from '../testing/run-process.js';
export { samplesOf } from '../testing/sound.js';
export { type CallRole, type LibraryCall, OBSERVED_CALLS, observeCalls } from './calls.js';
export { atTimeLimit } from './time-limit.js';

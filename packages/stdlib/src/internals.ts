// What testing/ and tools/ need beyond the public names. They are bundled apart, so a module that they imported
// directly would be a second copy, with state of its own.
export { wavHeader } from './audio/formats/wav.js';
export { bitmapOf } from './draw/pictures/picture.js';
export { bytesOf, swapAll, wordsOf } from './image/bitmap.js';
export { describe } from './java/checks.js';
export { setLineEnd } from './java/to-text.js';
export { runNext, useVirtualTimers } from './runtime/after-main.js';
export { now, sleepUntil } from './runtime/clock.js';
export { editionOfCourse } from './runtime/current-edition.js';
export { EDITION_CHOICES, EDITIONS, toEditionName } from './runtime/editions.js';
export { entryFile, load } from './runtime/modules.js';
export { observe } from './runtime/observers.js';
export { startRun } from './runtime/per-run.js';
export { DEEP_STACK_FLAG } from './runtime/stack.js';
export { runningTask } from './runtime/tasks.js';
export { decodeText } from './runtime/text.js';
export { whileWaiting } from './runtime/waiting.js';

// What a course's site needs of the testing module in order to run tests in a browser's worker. It brings its own
// stand-ins for the parts of Node that these use, and builds those on the seam.

export { writePng } from '#codecs';
export { fileInfo, listFolder, makeFolder, openFile, readFile, remove, rename, replaceFile } from '#files';
export { readImage } from '#image-formats';
export { compareCollectionsByContents } from '../runtime/test-runners.js';
export { assertPicture } from '../testing/assert-picture.js';
export { inputEvents } from '../testing/events.js';
export { recordFrames } from '../testing/frame-recorder.js';
export { checkOptions } from '../testing/options.js';
export { readOutcome } from '../testing/outcome.js';
export { pictureDistance } from '../testing/picture-distance.js';
export { runFunction } from '../testing/run-function.js';
export { prepareRun, scratchAt } from '../testing/scratch.js';
export { atTimeLimit } from './time-limit.js';

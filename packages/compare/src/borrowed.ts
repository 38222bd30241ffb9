// The parts of the library's testing module that are not public, and that the Java side needs too.
export { inputEvents } from '../../stdlib/src/testing/events.js';
export { checkOptions } from '../../stdlib/src/testing/options.js';
export { comparePixels, differenceImage } from '../../stdlib/src/testing/picture-distance.js';
export { encodePng, type Pixels, pixelsOf } from '../../stdlib/src/testing/pixels.js';
export { runProcess } from '../../stdlib/src/testing/run-process.js';
export { samplesOf } from '../../stdlib/src/testing/sound.js';

/// <reference types="node" preserve="true" />

/**
 * Everything that `import { … } from '@course/stdlib'` can bring.
 * @module stdlib
 */

import { setExceptionHook } from './java/exception-hook.js';
import { setLineEnd } from './java/to-text.js';
import { useVirtualTimers } from './runtime/after-main.js';
import { firstCopy } from './runtime/first-copy.js';
import { startsOnVirtualClock } from './runtime/settings.js';
import { explainUncaughtErrors, pointAtCaller } from './runtime/stack.js';
import { compareCollectionsByContents } from './runtime/test-runners.js';

export * from './audio/index.js';
export * from './collections/index.js';
export * from './draw/index.js';
export * from './io/index.js';
export * from './java/index.js';
export * from './math/index.js';
export { isMain } from './runtime/program.js';

if (process.platform === 'win32') setLineEnd('\r\n');
setExceptionHook(pointAtCaller);
compareCollectionsByContents();
explainUncaughtErrors();
// A later copy's clock is never used.
if (startsOnVirtualClock() && !firstCopy()) useVirtualTimers();

/// <reference types="node" preserve="true" />

/**
 * Everything that `import { … } from '@course/stdlib'` can bring.
 * @module stdlib
 */

import { setExceptionHook } from './java/exception-hook.js';
import { useVirtualTimers } from './runtime/after-main.js';
import { firstCopy } from './runtime/first-copy.js';
import { startsOnVirtualClock } from './runtime/settings.js';
import { explainUncaughtErrors, pointAtCaller } from './runtime/stack.js';

export * from './audio/index.js';
export * from './collections/index.js';
export * from './draw/index.js';
export * from './io/index.js';
export * from './java/index.js';
export * from './math/index.js';
export { isMain } from './runtime/program.js';

setExceptionHook(pointAtCaller);
explainUncaughtErrors();
// A later copy's clock is never used.
if (startsOnVirtualClock() && !firstCopy()) useVirtualTimers();

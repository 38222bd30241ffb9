/// <reference types="node" preserve="true" />

/**
 * Everything that `import { … } from '@course/stdlib'` can bring.
 * @module stdlib
 */

import { explainErrors, isWindows } from '#process';
import { keepConsoleInOrder } from '#streams';
import { setLineEnd } from './java/to-text.js';
import { useVirtualTimers } from './runtime/after-main.js';
import { startsOnVirtualClock } from './runtime/settings.js';
import { compareCollectionsByContents } from './runtime/test-runners.js';

export * from './audio/index.js';
export * from './collections/index.js';
export * from './draw/index.js';
export * from './io/index.js';
export * from './java/index.js';
export * from './math/index.js';
export { isMain } from './runtime/program.js';

if (isWindows()) setLineEnd('\r\n');
keepConsoleInOrder();
explainErrors();
compareCollectionsByContents();
if (startsOnVirtualClock()) useVirtualTimers();

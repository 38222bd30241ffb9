// What the page has asked this worker to run.
import type { Job, Loader } from './protocol.js';

export const loader: Loader = Reflect.get(globalThis, 'stdlibLoader');
export const job: Job = loader.job;

/** Whether memory can be shared with the page, which is the only way for it to reach a program that is running. */
export const isShared: boolean = crossOriginIsolated;

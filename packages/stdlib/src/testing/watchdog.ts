import { Worker } from 'node:worker_threads';
import { entryFile } from '../runtime/node/modules.js';
import type { Scratch } from './scratch.js';

/** For grading. With these, a program that passes its memory limit is killed at once, and its picture is lost. */
export interface StrictLimits {
  /** In milliseconds. Unlike real time, it does not run out sooner on a busy computer. */
  maxProcessorTime: number;
}

/** What the watchdog's thread is given. */
export interface Watch extends Scratch {
  maxMemory: number;
  strictLimits: StrictLimits | undefined;
}

/** Starts the thread that ends this process when descriptor 3 says so, or when it takes too much memory or time. */
export function startWatchdog(scratch: Scratch, maxMemory: number, strictLimits?: StrictLimits): void {
  const workerData: Watch = { ...scratch, maxMemory, strictLimits };
  new Worker(entryFile('watchdog'), { execArgv: [], workerData }).unref();
}

// The thread of autosave.ts.
import { workerData } from 'node:worker_threads';
import { FRAMES, IS_DUE, STALLED } from './autosave.js';
import { emitOnMainThread } from './interrupt.js';

const INTERVAL_MS = 1000;

const cells: Int32Array = workerData;
let framesBefore = 0;

setInterval(() => {
  const frames = Atomics.load(cells, FRAMES);
  const hasStalled = frames !== 0 && frames === framesBefore;
  framesBefore = hasStalled ? 0 : frames;
  Atomics.store(cells, IS_DUE, 1);
  if (!hasStalled) return;
  Atomics.store(cells, FRAMES, 0);
  emitOnMainThread(STALLED);
}, INTERVAL_MS);

// The thread of refresher.ts.
import { workerData } from 'node:worker_threads';
import { FRAMES, IS_DUE, STALLED } from './refresher.js';

const INTERVAL_MS = 1000;

const cells: Int32Array = workerData;
let framesBefore = 0;

function breakIn(): void {
  const { Session } = process.getBuiltinModule('node:inspector');
  const session = new Session();
  session.connectToMainThread();
  session.post('Runtime.evaluate', { expression: `process._exiting || process.emit('${STALLED}')` });
  session.disconnect();
}

setInterval(() => {
  const frames = Atomics.load(cells, FRAMES);
  const hasStalled = frames !== 0 && frames === framesBefore;
  framesBefore = hasStalled ? 0 : frames;
  Atomics.store(cells, IS_DUE, 1);
  if (!hasStalled) return;
  Atomics.store(cells, FRAMES, 0);
  breakIn();
}, INTERVAL_MS);

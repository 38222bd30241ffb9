// The windows' thread: it rasterises the program's commands and serves the result as pages.
import { parentPort, workerData } from 'node:worker_threads';
import { Rasteriser } from '../../../raster/rasteriser.js';
import { SpriteStore } from '../../../raster/sprite-store.js';
import { notice } from '../../../runtime/standard-streams.js';
import { postEvent } from '../channel/events.js';
import { Receiver } from '../channel/receiver.js';
import { openRing, READER, READER_STATE, type Target } from '../channel/ring.js';
import { interruptProgram } from '../interrupt.js';
import { FAILURES, STATUS, type ThreadSetup } from '../thread-setup.js';
import { WindowManager } from './window-manager.js';

const BUSY_FRAME_MS = 100;

const setup: ThreadSetup = workerData;
const { ring, port, events, status } = setup;
const { control } = openRing(ring);
Atomics.store(control, READER_STATE, READER.running);
process.on('uncaughtExceptionMonitor', (error) => notice(error.message));
process.on('exit', () => Atomics.store(control, READER_STATE, READER.gone));

function signal(slot: number): void {
  Atomics.store(status, slot, 1);
  Atomics.notify(status, slot);
}

const manager = new WindowManager(setup, {
  onConnected: () => signal(STATUS.settled),
  onStopped: () => signal(STATUS.stopped),
  onInput: (window, event) => postEvent(events, window, event),
  onClosed(endsProgram, isRunning) {
    Atomics.add(status, STATUS.closings, 1);
    if (endsProgram) {
      Atomics.store(status, STATUS.mustExit, 1);
      if (isRunning) interruptProgram();
    }
    parentPort?.postMessage('changed');
  },
  onFailure(failure) {
    Atomics.store(status, STATUS.failure, FAILURES.indexOf(failure));
    signal(STATUS.settled);
    parentPort?.postMessage('changed');
  },
});

const sprites = new SpriteStore();
/** By the id of the canvas, which is also that of its window. */
const rasterisers = new Map<number, Rasteriser>();
/** The canvases whose frame on show is newer than their window's. */
const changed = new Map<number, Rasteriser>();
let lastOffered = Number.NEGATIVE_INFINITY;

function execute(target: Target, name: string, args: unknown[]): unknown {
  const call = (owner: object): unknown => Reflect.get(owner, name).apply(owner, args);
  if (target === 'sprites') return call(sprites);
  if (target === 'manager') {
    offerFrames(false);
    return call(manager);
  }
  let rasteriser = rasterisers.get(target);
  if (!rasteriser) {
    rasteriser = new Rasteriser(sprites);
    rasterisers.set(target, rasteriser);
  }
  const result = call(rasteriser);
  if (!rasteriser.hasFrontBuffer || name === 'present' || name === 'resize') changed.set(target, rasteriser);
  return result;
}

function offerFrames(isBehind: boolean): void {
  // While strokes are queueing up, showing each step would take as long as drawing them.
  const canWait = isBehind && performance.now() - lastOffered < BUSY_FRAME_MS;
  for (const [id, rasteriser] of changed) {
    if (canWait && !rasteriser.hasFrontBuffer) continue;
    manager.setDrawing(id, () => rasteriser.shownFrame(), rasteriser.density);
    changed.delete(id);
    lastOffered = performance.now();
  }
}

const receiver = new Receiver(ring, port, execute, offerFrames);
parentPort?.on('message', () => receiver.takeTurn());
receiver.takeTurn();

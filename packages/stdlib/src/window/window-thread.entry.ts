// The windows' thread: it rasterises the program's commands and serves the result as pages.
import { parentPort, workerData } from 'node:worker_threads';
import { InputState } from '../input/input-state.js';
import { Rasteriser } from '../raster/rasteriser.js';
import { notice } from '../runtime/standard-streams.js';
import { Receiver } from './channel/receiver.js';
import { openRing, READER, READER_STATE } from './channel/ring.js';
import { Desktop } from './desktop.js';
import { interruptProgram } from './interrupt.js';
import { FAILURES, STATUS, STD_DRAW_WINDOW, type ThreadSetup } from './shared-state.js';

const BUSY_FRAME_MS = 100;

const { mode, ring, input, status, port }: ThreadSetup = workerData;
const { control } = openRing(ring);
Atomics.store(control, READER_STATE, READER.running);
process.on('uncaughtExceptionMonitor', (error) => notice(error.message));
process.on('exit', () => Atomics.store(control, READER_STATE, READER.gone));

function settle(): void {
  Atomics.store(status, STATUS.settled, 1);
  Atomics.notify(status, STATUS.settled);
}

const rasteriser = new Rasteriser();
const desktop = new Desktop(mode, new InputState(input), {
  onSeen: settle,
  onClosed(window) {
    if (window === STD_DRAW_WINDOW) {
      Atomics.store(status, STATUS.closed, 1);
      interruptProgram();
    }
    parentPort?.postMessage('changed');
  },
  onFailure(failure) {
    Atomics.store(status, STATUS.failure, FAILURES.indexOf(failure));
    settle();
    parentPort?.postMessage('changed');
  },
});

let hasNewFrame = false;
let lastOffered = Number.NEGATIVE_INFINITY;

function execute(target: string, name: string, args: unknown[]): unknown {
  const owner = target === 'renderer' ? rasteriser : desktop;
  const result: unknown = Reflect.get(owner, name).apply(owner, args);
  if (owner === rasteriser) hasNewFrame ||= !rasteriser.isFrozen || name === 'freeze' || name === 'resize';
  return result;
}

const receiver = new Receiver(ring, port, execute, (isBehind) => {
  // While strokes are queueing up, showing each step would take as long as drawing them.
  const canWait = isBehind && !rasteriser.isFrozen && performance.now() - lastOffered < BUSY_FRAME_MS;
  if (!hasNewFrame || canWait) return;
  desktop.setDrawing(() => rasteriser.shownFrame(), rasteriser.density);
  hasNewFrame = false;
  lastOffered = performance.now();
});
parentPort?.on('message', () => receiver.takeTurn());
receiver.takeTurn();

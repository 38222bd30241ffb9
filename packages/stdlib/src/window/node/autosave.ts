// A program that never waits gives us no moment to write its picture. A thread marks the time, and the next frame takes it.
// If no frame comes, because the program loops without calling the library, the thread breaks in through the inspector.
import { entryFile } from '../../runtime/node/modules.js';
import { whenNotBlocked } from '../../runtime/waiting.js';

/** The shared cells: a count of frames, which the thread resets once it has broken in, and whether a refresh is due. */
export const [FRAMES, IS_DUE] = [0, 1];
export const STALLED = '@course/stdlib:stalled';

let cells: Int32Array | undefined;

/** Counts a frame, and says whether it is time for a refresh. */
export function isAutosaveDue(): boolean {
  if (!cells) return false;
  cells[FRAMES]++;
  if (cells[IS_DUE] === 0) return false;
  cells[IS_DUE] = 0;
  return true;
}

/** Starts the thread. `onStall` is called in the middle of the program's own code, once frames have stopped coming. */
export function startAutosave(onStall: () => void): void {
  const { Worker, isMainThread } = process.getBuiltinModule('node:worker_threads');
  if (cells || !isMainThread) return;
  cells = new Int32Array(new SharedArrayBuffer(8));
  process.on(STALLED, () => whenNotBlocked(onStall));
  // If the thread fails, the picture still comes at the next wait or at the end.
  new Worker(entryFile('autosave'), { workerData: cells, execArgv: [] }).on('error', () => {}).unref();
}

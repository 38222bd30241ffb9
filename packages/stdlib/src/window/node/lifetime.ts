// How a program with windows ends. After its last line, or an uncaught error, it stays until they are closed.
import type { Worker } from 'node:worker_threads';
import { loadCanvas } from '../../raster/node/load-canvas.js';
import { atExit } from '../../runtime/exit.js';
import { onUncaughtError } from '../../runtime/node/errors.js';
import { block, blockWhile, whileWaiting } from '../../runtime/waiting.js';
import type { Commands } from './channel/commands.js';
import type { EventQueue } from './channel/events.js';
import { reportForWindow } from './error-report.js';
import { exitWhenInterrupted } from './interrupt.js';
import type { WindowManager } from './thread/window-manager.js';
import { STATUS } from './thread-setup.js';

const CHECK_INTERVAL_MS = 50;
/** The thread gives the pages less time than this. */
const LONGEST_STOP_MS = 5000;

/** Keeps the process alive while a window is open, and ends it when the user closes one that ends the program. */
export class Lifetime {
  private isExiting = false;
  private hasFailed = false;

  constructor(
    private readonly worker: Worker,
    private readonly manager: Commands<WindowManager>,
    private readonly status: Int32Array,
    events: EventQueue,
  ) {
    worker.on('message', () => {
      this.exitIfClosed();
      this.unrefUnlessOpen();
    });
    worker.unref();
    process.on('beforeExit', () => {
      if (!manager.ask('isAnyVisible')) return;
      manager.send('setOutcome', events.hasListener ? 'listening' : 'finished');
      worker.ref();
    });
    whileWaiting(() => this.exitIfClosed());
    exitWhenInterrupted();
    onUncaughtError((report, error) => this.showFailure(report, error));
    atExit(() => {
      this.isExiting = true;
      if (!this.hasFailed) this.stop();
    });
  }

  /** Lets the process end if no window is open. Call it when one may have gone. */
  unrefUnlessOpen(): void {
    if (!this.manager.ask('isAnyVisible')) this.worker.unref();
  }

  private mustExit(): boolean {
    return Atomics.load(this.status, STATUS.mustExit) !== 0;
  }

  private exitIfClosed(): void {
    if (this.mustExit() && !this.isExiting) process.exit(0);
  }

  private showFailure(report: string, error: unknown): boolean {
    if (this.isExiting || !this.isWindowOpen()) return false;
    this.hasFailed = true;
    // Added last, so that output, sound and picture files are complete before the wait.
    atExit(() => {
      this.manager.send('setError', reportForWindow(error, report, 'program'));
      this.manager.send('setOutcome', 'failed');
      while (this.isWindowOpen()) block(CHECK_INTERVAL_MS);
      this.stop();
    });
    return true;
  }

  private isWindowOpen(): boolean {
    try {
      return !this.mustExit() && this.manager.ask('isAnyVisible');
    } catch {
      // The error may be that the thread has stopped.
      return false;
    }
  }

  private stop(): void {
    // Node aborts if the thread is inside node-canvas when the process ends.
    this.manager.ask('stop');
    blockWhile(this.status, STATUS.stopped, 0, LONGEST_STOP_MS);
    // Node unloads an addon with the last thread that uses it, while node-canvas still has clean-up to run there.
    loadCanvas();
  }
}

import { now } from '../runtime/clock.js';
import { atExit } from '../runtime/exit.js';
import { notice } from '../runtime/standard-streams.js';
import { whileWaiting } from '../runtime/waiting.js';

const PATIENCE_MS = 2000;

/** Speaks up when a program draws with double buffering on, and then waits or ends with nothing ever shown. */
export class ShowReminder {
  private firstWait: number | undefined;
  private isWatching = false;

  constructor(
    private readonly kind: string,
    private readonly hasShown: () => boolean,
  ) {}

  noteStroke(): void {
    if (this.isWatching) return;
    this.isWatching = true;
    whileWaiting((until) => {
      // Reading input is left out: a program may draw all of a long file before it shows.
      if (until === undefined) return;
      this.firstWait ??= now();
      if (now() - this.firstWait > PATIENCE_MS) this.remind();
    });
    atExit(() => process.exitCode || this.remind());
  }

  private remind(): void {
    if (!this.hasShown())
      notice(`Nothing has been shown: after ${this.kind}.enableDoubleBuffering(), call ${this.kind}.show().`);
  }
}

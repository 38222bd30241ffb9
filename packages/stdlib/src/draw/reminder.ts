import { hasFailed } from '#process';
import { now } from '../runtime/clock.js';
import { atExit } from '../runtime/exit.js';
import { notice } from '../runtime/standard-streams.js';
import { whileWaiting } from '../runtime/waiting.js';

const PATIENCE_MS = 2000;

/** Speaks up about a likely mistake if it still stands once the program has been waiting a while, or has ended. */
export class Reminder {
  private firstWait: number | undefined;
  private isWatching = false;

  /** `advice` gives nothing once all is well. */
  constructor(private readonly advice: () => string | undefined) {}

  /** Call when the mistake may have been made. */
  watch(): void {
    if (this.isWatching) return;
    this.isWatching = true;
    whileWaiting((until) => {
      // Reading input is left out: a program may draw all of a long file before it shows.
      if (until === undefined) return;
      this.firstWait ??= now();
      if (now() - this.firstWait > PATIENCE_MS) this.remind();
    });
    atExit(() => hasFailed() || this.remind());
  }

  remind(): void {
    const advice = this.advice();
    if (advice) notice(advice);
  }
}

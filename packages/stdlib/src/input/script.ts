import { readFileSync } from 'node:fs';
import { IllegalArgumentException } from '../java/exceptions.js';
import { isVirtual, now, sleepUntil } from '../runtime/clock.js';
import { fileError } from '../runtime/file-errors.js';
import { type InputEvent, toInputEvent } from './events.js';
import type { InputState } from './input-state.js';

/** After this many polls at one instant of the virtual clock, the program must be spinning until input comes. */
const POLLS_OF_A_SPIN = 10_000;

/** Plays the keys and clicks of a STDLIB_EVENTS file as their times come. */
export class InputScript {
  /** Latest first. */
  private readonly pending: Array<{ at: number; event: InputEvent | 'close' }>;
  private lastPollTime = -1;
  private pollsAtThatTime = 0;

  constructor(file: string) {
    this.pending = readEntries(file)
      .map((entry, index) => {
        const [at, event] = [
          Object(entry).at,
          Object(entry).type === 'close' ? ('close' as const) : toInputEvent(entry),
        ];
        if (Number.isFinite(at) && event) return { at, event };
        throw new IllegalArgumentException(
          `STDLIB_EVENTS: entry ${index} is not a timed event: ${JSON.stringify(entry)}.`,
        );
      })
      .sort((a, b) => a.at - b.at)
      .reverse();
  }

  playInto(input: InputState): void {
    let next = this.pending.at(-1);
    if (!next) return;
    this.pollsAtThatTime = now() === this.lastPollTime ? this.pollsAtThatTime + 1 : 0;
    if (isVirtual() && this.pollsAtThatTime >= POLLS_OF_A_SPIN) sleepUntil(next.at);
    this.lastPollTime = now();
    for (; next && next.at <= this.lastPollTime; next = this.pending.at(-1)) {
      if (next.event === 'close') process.exit(0);
      input.apply(next.event);
      input.forgetTap(next.event);
      this.pending.pop();
      this.pollsAtThatTime = 0;
    }
  }
}

function readEntries(file: string): unknown[] {
  try {
    const entries: unknown = JSON.parse(readFileSync(file, 'utf8'));
    if (Array.isArray(entries)) return entries;
    throw new Error('it must hold a JSON array');
  } catch (error) {
    throw fileError('STDLIB_EVENTS', 'read', file, error);
  }
}

import { edition } from '../../runtime/current-edition.js';
import { clip, type Stereo, toInt16 } from '../samples.js';
import { openOutput } from './open-output.js';
import { BACKLOG, type Output } from './output.js';
import { QUEUE_CAPACITY } from './queue.js';

/** Single samples wait for the output once in this many (3 ms), which keeps the other calls cheap. */
const SAMPLES_PER_WAIT = 128;
const BATCH = QUEUE_CAPACITY / 4;

/** Takes what one class plays to an output, which it opens at the first sound. */
export class Player {
  readonly #fullScale = edition().fullScale;
  #output: Output | undefined;
  #sinceWait = 0;

  /** Queues one sample for each side. */
  playSample(left: number, right: number): void {
    const output = this.#open();
    output.expect?.(1);
    output.queue.push(this.#toInt16(left), this.#toInt16(right));
    if (++this.#sinceWait < SAMPLES_PER_WAIT) return;
    this.#sinceWait = 0;
    output.waitForBacklog(BACKLOG);
  }

  /** Queues as many samples for each side, and returns when only the last moment of them is left. */
  playSamples(left: ArrayLike<number>, right: ArrayLike<number>): void {
    this.#playFrames(left.length, BACKLOG, (queue, i) =>
      queue.push(this.#toInt16(left[i]), this.#toInt16(right[i])),
    );
  }

  /** Plays a sound after any queued samples, and returns at its end. */
  playSound(sound: Stereo): void {
    this.#playFrames(sound.length / 2, 0, (queue, i) => queue.push(sound[2 * i], sound[2 * i + 1]));
  }

  /** Waits until every queued sample has been heard. */
  drain(): void {
    this.#output?.waitForBacklog(0);
  }

  /** Starts a sound, and returns at once. */
  startBackground(sound: Stereo, loop: boolean): void {
    this.#open().send({ play: sound, loop });
  }

  /** Stops every sound that `startBackground` started. */
  stopBackground(): void {
    this.#output?.send('stop');
  }

  #open(): Output {
    this.#output ??= openOutput();
    return this.#output;
  }

  #toInt16(sample: number): number {
    return toInt16(clip(sample), this.#fullScale);
  }

  #playFrames(count: number, backlog: number, push: (queue: Output['queue'], index: number) => void): void {
    if (count <= 0) return;
    const output = this.#open();
    output.expect?.(count);
    for (let i = 0; i < count; i++) {
      if (i > 0 && i % BATCH === 0) output.waitForBacklog(2 * BATCH);
      push(output.queue, i);
    }
    this.#sinceWait = 0;
    output.waitForBacklog(backlog);
  }
}

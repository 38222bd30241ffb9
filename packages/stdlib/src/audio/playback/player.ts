import { edition } from '../../runtime/current-edition.js';
import { framesOf, readerOf, type Sound } from '../sound.js';
import { openOutput, openSilence } from './open-output.js';
import { BACKLOG, type Output } from './output.js';
import { QUEUE_CAPACITY, type SampleQueue } from './queue.js';

/** Single samples wait for the output once in this many (3 ms), which keeps the other calls cheap. */
const SAMPLES_PER_WAIT = 128;
const BATCH = QUEUE_CAPACITY / 4;

/** Takes what one class plays to an output, which it opens at the first sound. */
export class Player {
  readonly #fullScale = edition().fullScale;
  #output: Output | undefined;
  /** The same from the moment that it is asked for, when a device may still be opening. */
  #opening: Output | undefined;
  #sinceWait = 0;

  /** Queues one sample for each side. */
  playSample(left: number, right: number): void {
    const output = this.#output ?? this.#open();
    const value = this.#toInt16(left);
    output.prepare?.(1);
    output.queue.push(value, right === left ? value : this.#toInt16(right));
    if (++this.#sinceWait < SAMPLES_PER_WAIT) return;
    this.#sinceWait = 0;
    output.waitForBacklog(BACKLOG);
  }

  /** Queues as many samples for each side, and returns when only the last moment of them is left. */
  playSamples(left: ArrayLike<number>, right: ArrayLike<number>): void {
    this.#playFrames(left.length, BACKLOG, (queue, start, count) => {
      for (let i = start; i < start + count; i++) queue.push(this.#toInt16(left[i]), this.#toInt16(right[i]));
    });
  }

  /** Plays a sound after any queued samples, and returns at its end. */
  playSound(sound: Sound): void {
    const read = readerOf(sound);
    this.#playFrames(framesOf(sound), 0, (queue, start, count) => {
      const frames = read(start, count);
      for (let i = 0; i < frames.length; i += 2) queue.push(frames[i], frames[i + 1]);
    });
  }

  /** Waits until every queued sample has been heard. */
  drain(): void {
    this.#output?.waitForBacklog(0);
  }

  /** Starts a sound, and returns at once. */
  startBackground(sound: Sound, loop: boolean): void {
    this.#open().send({ play: sound, loop });
  }

  /** The same for a copy of samples. It does not even wait for the device, so that a game's first beep costs no frame. */
  startSamples(left: ArrayLike<number>, right: ArrayLike<number>, loop: boolean): void {
    const sound = new Int16Array(2 * left.length);
    for (let i = 0; i < left.length; i++) {
      sound[2 * i] = this.#toInt16(left[i]);
      sound[2 * i + 1] = this.#toInt16(right[i]);
    }
    this.#opening ??= openOutput();
    this.#opening.send({ play: sound, loop });
  }

  /** Stops every background sound. */
  stopBackground(): void {
    this.#opening?.send('stop');
  }

  /** Waits for the device, so that the first sound starts when the program thinks it does. */
  #open(): Output {
    if (this.#output) return this.#output;
    this.#opening ??= openOutput();
    if (this.#opening.waitUntilOpen?.() === false) this.#opening = openSilence();
    this.#output = this.#opening;
    return this.#output;
  }

  /** `toInt16(clip(sample))` in fewer steps, since this runs for every sample. */
  #toInt16(sample: number): number {
    if (sample >= 1) return 32767;
    return sample <= -1 ? -this.#fullScale : (this.#fullScale * sample) | 0;
  }

  #playFrames(
    count: number,
    backlog: number,
    push: (queue: SampleQueue, start: number, count: number) => void,
  ): void {
    if (count <= 0) return;
    const output = this.#open();
    output.prepare?.(count);
    for (let start = 0; start < count; start += BATCH) {
      if (start > 0) output.waitForBacklog(2 * BATCH);
      push(output.queue, start, Math.min(BATCH, count - start));
    }
    this.#sinceWait = 0;
    output.waitForBacklog(backlog);
  }
}

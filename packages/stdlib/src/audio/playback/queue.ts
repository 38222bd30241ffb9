import { sharedMemory } from '#process';

/** Three seconds, so that a long sound rides out a slow moment on the program's thread. A power of two. */
export const QUEUE_CAPACITY = 2 ** 17;

const WRITTEN = 0;
const TAKEN = 1;

/** The stereo frames that the program has played and the mixer has not yet taken. The two may be on different threads. */
export class SampleQueue {
  /** Both counts wrap around, so only their difference means anything. */
  private readonly counts: Int32Array;
  private readonly frames: Int16Array;

  constructor(readonly memory = sharedMemory(8 + 4 * QUEUE_CAPACITY)) {
    this.counts = new Int32Array(memory, 0, 2);
    this.frames = new Int16Array(memory, 8);
  }

  /** How many frames have ever been added. */
  get written(): number {
    return Atomics.load(this.counts, WRITTEN);
  }

  /** How many frames the mixer has ever taken. */
  get taken(): number {
    return Atomics.load(this.counts, TAKEN);
  }

  get length(): number {
    return (this.written - this.taken) | 0;
  }

  /** Adds a frame. The caller makes sure that there is room. */
  push(left: number, right: number): void {
    const written = this.counts[WRITTEN];
    const offset = 2 * (written & (QUEUE_CAPACITY - 1));
    this.frames[offset] = left;
    this.frames[offset + 1] = right;
    // An atomic store would cost more than all the rest of `play`. Without it, the worst is one stale sample.
    this.counts[WRITTEN] = written + 1;
  }

  /** Takes a number of frames, and adds them to the start of a mix if there is one. */
  take(count: number, mix?: Int32Array | Int16Array): void {
    const start = 2 * this.counts[TAKEN];
    if (mix)
      for (let i = 0; i < 2 * count; i++) mix[i] += this.frames[(start + i) & (2 * QUEUE_CAPACITY - 1)];
    Atomics.add(this.counts, TAKEN, count);
  }
}

import { BLOCK_FRAMES } from './note.js';

const CEILING = 0.9;
/** How fast the gain comes back, for each block: it doubles in a third of a second. */
const RECOVERY = 1.003;

/** Turns loud passages down so that nothing clips. It looks one block ahead, so the gain never jumps. */
export class Limiter {
  #gain = 1;

  /** Writes a block as 16 bits, ending at a gain that suits the next block too. */
  write(block: Float32Array, next: Float32Array, target: Int16Array): void {
    const end = Math.min(1, this.#gain * RECOVERY, safeGain(block), safeGain(next));
    const step = (end - this.#gain) / BLOCK_FRAMES;
    for (let i = 0, gain = this.#gain; i < block.length; i += 2, gain += step) {
      target[i] = 32768 * gain * block[i];
      target[i + 1] = 32768 * gain * block[i + 1];
    }
    this.#gain = end;
  }
}

function safeGain(block: Float32Array): number {
  let peak = CEILING;
  for (let i = 0; i < block.length; i++) if (Math.abs(block[i]) > peak) peak = Math.abs(block[i]);
  return CEILING / peak;
}

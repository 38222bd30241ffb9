import { SAMPLE_RATE } from '../samples.js';
import type { Channel } from './channel.js';
import { drumOf, type Envelope, instrumentOf, waveOf } from './instruments.js';

/** Messages take effect, and envelopes move, once in this many frames: 1.5 ms. */
export const BLOCK_FRAMES = 64;
const BLOCK_SECONDS = BLOCK_FRAMES / SAMPLE_RATE;
/** A dying note ends at this share of its full loudness. */
const INAUDIBLE = 0.0005;
/** One note's strength, which leaves room for a chord before the limiter has to act. */
const LOUDNESS = 0.36;

/** One sounding note: a wave, under an envelope, that grows duller as it fades. */
export class Note {
  /** Whether its key is still down. */
  isHeld = true;
  #isReleased = false;
  #isRising = true;
  #level = 0;
  readonly #strength: number;
  readonly #wave: Float32Array;
  readonly #envelope: Envelope;
  readonly #decay: number;
  /** 0 for a drum, whose wave plays as it is. */
  readonly #hertz: number = 0;
  #position = 0;
  #filtered = 0;
  #left = 0;
  #right = 0;

  constructor(
    readonly channel: Channel,
    readonly key: number,
    velocity: number,
    isDrum: boolean,
  ) {
    this.#strength = (velocity / 127) ** 1.6;
    if (isDrum) {
      const drum = drumOf(key);
      this.#wave = drum.wave;
      this.#envelope = drum.envelope;
    } else {
      const instrument = instrumentOf(channel.program);
      this.#hertz = 440 * 2 ** ((key - 69) / 12);
      this.#wave = waveOf(instrument, this.#hertz);
      this.#envelope = instrument;
    }
    // Low strings ring longer than high ones.
    const stretch = isDrum ? 1 : 2 ** ((60 - key) / 36);
    this.#decay = Math.exp(-BLOCK_SECONDS / (this.#envelope.decay * stretch));
  }

  /** How much it would be missed. */
  get importance(): number {
    return this.#strength * (this.#isRising ? 1 : this.#level);
  }

  get isOver(): boolean {
    return !this.#isRising && this.#level < INAUDIBLE;
  }

  /** Adds its next block to a stereo mix. */
  addTo(mix: Float32Array): void {
    this.#moveEnvelope();
    const wave = this.#wave;
    const mask = wave.length - 1;
    const cycles = (this.#hertz * this.channel.bend) / SAMPLE_RATE;
    const step = cycles === 0 ? 1 : cycles * wave.length;
    const gain = this.#level * this.#strength;
    const openness = cycles === 0 ? 1 : Math.min(1, 2 * Math.PI * cycles * (2.5 + 14 * gain));
    // Gains slide across the block, since a jump would click.
    const leftStep = (LOUDNESS * gain * this.channel.left - this.#left) / BLOCK_FRAMES;
    const rightStep = (LOUDNESS * gain * this.channel.right - this.#right) / BLOCK_FRAMES;
    let position = this.#position;
    let filtered = this.#filtered;
    let left = this.#left;
    let right = this.#right;
    for (let i = 0; i < 2 * BLOCK_FRAMES; i += 2) {
      filtered += openness * (wave[position & mask] - filtered);
      position += step;
      left += leftStep;
      right += rightStep;
      mix[i] += left * filtered;
      mix[i + 1] += right * filtered;
    }
    this.#position = position - Math.floor(position / wave.length) * wave.length;
    this.#filtered = filtered;
    this.#left = left;
    this.#right = right;
  }

  /** Lets it die away, even if the pedal is down. */
  release(): void {
    this.#isReleased = true;
  }

  #moveEnvelope(): void {
    const { attack, sustain, release } = this.#envelope;
    if (!this.isHeld && !this.channel.isPedalDown) this.#isReleased = true;
    if (this.#isRising) {
      this.#level = Math.min(1, this.#level + BLOCK_SECONDS / attack);
      this.#isRising = this.#level < 1 && !this.#isReleased;
    } else if (this.#isReleased) this.#level *= Math.min(this.#decay, Math.exp(-BLOCK_SECONDS / release));
    else this.#level = sustain + (this.#level - sustain) * this.#decay;
  }
}

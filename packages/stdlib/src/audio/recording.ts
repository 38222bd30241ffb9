import { IllegalArgumentException } from '../java/exceptions.js';
import { numberArray } from './number-array.js';
import { clip, MAX_MINUTES, MAX_SAMPLES, SAMPLE_RATE, type Side } from './samples.js';

/** The samples played since `startRecording`, kept a second at a time so that nothing is copied as they grow. */
export class Recording {
  /** In each, the channels take turns. */
  private readonly seconds: Float64Array[] = [];
  private readonly channels: number;
  private length = 0;

  /** `className` is for messages. A mono recording keeps only the left side. */
  constructor(
    private readonly className: string,
    isStereo: boolean,
  ) {
    this.channels = isStereo ? 2 : 1;
  }

  add(left: number, right: number): void {
    this.checkRoom(1);
    const at = (this.length++ % SAMPLE_RATE) * this.channels;
    if (at === 0) this.seconds.push(new Float64Array(SAMPLE_RATE * this.channels));
    const second = this.seconds[this.seconds.length - 1];
    second[at] = clip(left);
    if (this.channels === 2) second[at + 1] = clip(right);
  }

  addAll(left: ArrayLike<number>, right = left): void {
    this.checkRoom(left.length);
    for (let i = 0; i < left.length; i++) this.add(left[i], right[i]);
  }

  /** One side, or else the average of the channels. */
  toArray(side?: Side): number[] {
    const samples = numberArray(this.length);
    const [first, last] = [side ?? 0, side ?? this.channels - 1];
    for (let i = 0; i < this.length; i++) {
      const second = this.seconds[Math.floor(i / SAMPLE_RATE)];
      const at = (i % SAMPLE_RATE) * this.channels;
      samples[i] = (second[at + first] + second[at + last]) / 2;
    }
    return samples;
  }

  private checkRoom(count: number): void {
    if (this.length + count <= MAX_SAMPLES) return;
    throw new IllegalArgumentException(
      `${this.className}.play: a recording can last ${MAX_MINUTES} minutes at most. Call ${this.className}.stopRecording() first.`,
    );
  }
}

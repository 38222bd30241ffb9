import { IllegalArgumentException } from '../java/exceptions.js';
import { numberArray } from './number-array.js';
import { clip, MAX_MINUTES, MAX_SAMPLES, SAMPLE_RATE } from './samples.js';

/** The samples played since `startRecording`, kept a second at a time so that nothing is copied as they grow. */
export class Recording {
  private readonly seconds: Float64Array[] = [];
  private length = 0;

  add(sample: number): void {
    this.checkRoom(1);
    const index = this.length++ % SAMPLE_RATE;
    if (index === 0) this.seconds.push(new Float64Array(SAMPLE_RATE));
    this.seconds[this.seconds.length - 1][index] = clip(sample);
  }

  addAll(samples: ArrayLike<number>): void {
    this.checkRoom(samples.length);
    for (let i = 0; i < samples.length; i++) this.add(samples[i]);
  }

  toArray(): number[] {
    const samples = numberArray(this.length);
    for (let i = 0; i < this.length; i++)
      samples[i] = this.seconds[Math.floor(i / SAMPLE_RATE)][i % SAMPLE_RATE];
    return samples;
  }

  private checkRoom(count: number): void {
    if (this.length + count <= MAX_SAMPLES) return;
    throw new IllegalArgumentException(
      `StdAudio.play: a recording can last ${MAX_MINUTES} minutes at most. Call StdAudio.stopRecording() first.`,
    );
  }
}

import { IllegalArgumentException, IllegalStateException } from '../java/exceptions.js';
import { numberArray } from './number-array.js';
import { clip, MAX_MINUTES, MAX_SAMPLES, SAMPLE_RATE } from './samples.js';

/** The samples played since `startRecording`, kept a second at a time so that nothing is copied as they grow. */
export class Recording {
  private readonly seconds: Float64Array[] = [];
  private length = 0;

  /** `owner` is the class that records, for messages. */
  constructor(private readonly owner: string) {}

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

  at(index: number): number {
    return this.seconds[Math.floor(index / SAMPLE_RATE)][index % SAMPLE_RATE];
  }

  toArray(): number[] {
    const samples = numberArray(this.length);
    for (let i = 0; i < this.length; i++) samples[i] = this.at(i);
    return samples;
  }

  private checkRoom(count: number): void {
    if (this.length + count <= MAX_SAMPLES) return;
    throw new IllegalArgumentException(
      `${this.owner}.play: a recording can last ${MAX_MINUTES} minutes at most. Call ${this.owner}.stopRecording() first.`,
    );
  }
}

/** Refuses to start a recording during another. */
export function checkNotRecording(owner: string, recording: object | undefined): void {
  if (!recording) return;
  throw new IllegalStateException(
    `${owner}.startRecording: a recording has already started. Call ${owner}.stopRecording() first.`,
  );
}

/** Refuses to stop a recording that has not started. */
export function checkRecording(owner: string, recording: object | undefined): asserts recording {
  if (recording) return;
  throw new IllegalStateException(
    `${owner}.stopRecording: no recording has started. Call ${owner}.startRecording() first.`,
  );
}

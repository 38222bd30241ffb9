import { clipToInt16, type Stereo } from '../samples.js';
import { type FrameReader, framesOf, readerOf, type Sound } from '../sound.js';
import type { SampleQueue } from './queue.js';

/** More sounds than this at once, and the oldest that is not a loop makes way. */
const MAX_VOICES = 256;

/** What a program can ask of the background. */
export type Command = { play: Sound; loop: boolean } | 'stop';

interface Voice {
  read: FrameReader;
  frames: number;
  loop: boolean;
  position: number;
}

/** Adds the program's samples and its background sounds together. It knows nothing of time. */
export class Mixer {
  private voices: Voice[] = [];

  constructor(private readonly queue: SampleQueue) {}

  apply(command: Command): void {
    if (command === 'stop') this.voices = [];
    else if (framesOf(command.play) > 0) {
      if (this.voices.length === MAX_VOICES) {
        const oldest = this.voices.findIndex((voice) => !voice.loop);
        this.voices.splice(Math.max(0, oldest), 1);
      }
      const { play, loop } = command;
      this.voices.push({ read: readerOf(play), frames: framesOf(play), loop, position: 0 });
    }
  }

  /** The frames until every background sound that has an end is over. */
  get untilBackgroundEnds(): number {
    return Math.max(0, ...this.voices.map(({ frames, loop, position }) => (loop ? 0 : frames - position)));
  }

  /** The frames until there is nothing to hear. */
  get untilSilence(): number {
    if (this.voices.some((voice) => voice.loop)) return Infinity;
    return Math.max(this.queue.length, this.untilBackgroundEnds);
  }

  /** Moves on by a number of frames, and returns them. The first `samples` of them take from the queue. */
  mix(count: number, samples = Math.min(count, this.queue.length)): Stereo {
    const sum = new Int32Array(2 * count);
    this.advance(count, samples, sum);
    const mixed = new Int16Array(sum.length);
    for (let i = 0; i < sum.length; i++) mixed[i] = clipToInt16(sum[i]);
    return mixed;
  }

  /** Moves on by a number of frames that nobody will hear, nor any later part of the sounds that are playing. */
  skip(count: number): void {
    this.advance(count, Math.min(count, this.queue.length));
  }

  private advance(count: number, samples: number, sum?: Int32Array): void {
    this.queue.take(samples, sum);
    for (const voice of this.voices) {
      if (sum) addVoice(voice, sum);
      voice.position += count;
      if (voice.loop) voice.position %= voice.frames;
    }
    this.voices = this.voices.filter(({ frames, position }) => position < frames);
  }
}

function addVoice({ read, frames, loop, position }: Voice, sum: Int32Array): void {
  const end = loop ? sum.length : Math.min(sum.length, 2 * (frames - position));
  for (let done = 0, from = position; done < end; from = 0) {
    const piece = read(from, Math.min((end - done) / 2, frames - from));
    for (let i = 0; i < piece.length; i++) sum[done++] += piece[i];
  }
}

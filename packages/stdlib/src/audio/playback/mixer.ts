import { clipToInt16, type Stereo } from '../samples.js';
import type { SampleQueue } from './queue.js';

/** More sounds than this at once, and the oldest that is not a loop makes way. */
const MAX_VOICES = 256;

/** What a program can ask of the background. */
export type Command = { play: Stereo; loop: boolean } | 'stop';

interface Voice {
  sound: Stereo;
  loop: boolean;
  offset: number;
}

/** Adds the program's samples and its background sounds together. It knows nothing of time. */
export class Mixer {
  private voices: Voice[] = [];

  constructor(private readonly queue: SampleQueue) {}

  obey(command: Command): void {
    if (command === 'stop') this.voices = [];
    else if (command.play.length > 0) {
      if (this.voices.length === MAX_VOICES) {
        const oldest = this.voices.findIndex((voice) => !voice.loop);
        this.voices.splice(Math.max(0, oldest), 1);
      }
      this.voices.push({ sound: command.play, loop: command.loop, offset: 0 });
    }
  }

  /** The frames until every background sound that has an end is over. */
  get untilBackgroundEnds(): number {
    return Math.max(
      0,
      ...this.voices.map(({ sound, loop, offset }) => (loop ? 0 : (sound.length - offset) / 2)),
    );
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

  /** Moves on by a number of frames that nobody will hear. */
  skip(count: number): void {
    this.advance(count, Math.min(count, this.queue.length));
  }

  private advance(count: number, samples: number, sum?: Int32Array): void {
    this.queue.take(samples, sum);
    for (const voice of this.voices) {
      if (sum) addVoice(voice, sum);
      voice.offset += 2 * count;
      if (voice.loop) voice.offset %= voice.sound.length;
    }
    this.voices = this.voices.filter(({ sound, offset }) => offset < sound.length);
  }
}

function addVoice({ sound, loop, offset }: Voice, sum: Int32Array): void {
  const count = loop ? sum.length : Math.min(sum.length, sound.length - offset);
  for (let i = 0, next = offset; i < count; i++) {
    sum[i] += sound[next++];
    if (next === sound.length) next = 0;
  }
}

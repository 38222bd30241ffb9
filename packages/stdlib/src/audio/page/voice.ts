import { SAMPLE_RATE, type Stereo } from '../samples.js';
import type { VoiceKind } from './protocol.js';

/** A long sound is made ready in pieces, so that it starts at once, and a tune is synthesised as it goes. */
const PIECE = SAMPLE_RATE / 4;

/** A sound's frames from a position. Each call starts where the last one ended, or else at 0. */
type Read = (position: number, count: number) => Stereo;

/** One playing of a sound. The browser mixes the voices on its own thread, so a busy page leaves no gap. */
export class Voice {
  /** Missing while the synthesiser loads. */
  read: Read | undefined;
  /** What to add to a frame of the program's clock for the same frame of the context's. It is fixed once we start. */
  offset = 0;
  /** On the program's clock. */
  end: number;
  /** How many frames have been handed to the browser. */
  private done = 0;
  private isStopped = false;
  private readonly nodes = new Set<AudioBufferSourceNode>();

  constructor(
    readonly line: number,
    readonly kind: VoiceKind,
    readonly start: number,
    private readonly frames: number,
    readonly cost: { bytes: number; load: number },
  ) {
    this.end = kind === 'loop' ? Number.POSITIVE_INFINITY : start + frames;
  }

  /** Its share of the page's work. One that has been stopped leaves room for the next at once. */
  get load(): number {
    return this.isStopped && this.hasStarted ? 0 : this.cost.load;
  }

  get hasStarted(): boolean {
    return this.done > 0;
  }

  /** Whether all of it has been heard by a frame of the context's clock. */
  isOver(frame: number): boolean {
    return this.start + this.done >= this.end && (!this.hasStarted || this.end + this.offset <= frame);
  }

  /** Hands over what is due before the frame `until`. If it is late, it starts at `earliest`, and loses nothing. */
  schedule(context: AudioContext, earliest: number, until: number): void {
    if (!this.read) return;
    this.offset = Math.max(this.offset, earliest - this.start - this.done);
    for (
      let at = this.start + this.done;
      at < this.end && at + this.offset < until;
      at = this.start + this.done
    ) {
      const node = new AudioBufferSourceNode(context, {
        buffer: this.nextBuffer(this.read, Math.min(PIECE, this.end - at)),
      });
      node.connect(context.destination);
      node.onended = () => this.nodes.delete(node);
      node.start((at + this.offset) / SAMPLE_RATE);
      this.nodes.add(node);
    }
  }

  /** Ends it at a frame of the program's clock, unless it ends sooner. */
  stopAt(frame: number): void {
    if (frame >= this.end) return;
    this.end = frame;
    this.isStopped = true;
    for (const node of this.nodes) node.stop(Math.max(0, frame + this.offset) / SAMPLE_RATE);
  }

  private nextBuffer(read: Read, length: number): AudioBuffer {
    const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate: SAMPLE_RATE });
    const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
    for (let filled = 0; filled < length; ) {
      const position = (this.done + filled) % this.frames;
      const values = read(position, Math.min(length - filled, this.frames - position));
      for (let i = 0; i < values.length; i += 2, filled++) {
        left[filled] = values[i] / 32768;
        right[filled] = values[i + 1] / 32768;
      }
    }
    this.done += length;
    return buffer;
  }
}

// `#audio-output` in a worker: sound goes to the page ahead of its time, and the clock gives the pace.
import { isShared } from '../../runtime/browser/job.js';
import { Outbox, post } from '../../runtime/browser/outbox.js';
import { now, sleepUntil } from '../../runtime/clock.js';
import { isTune } from '../midi/tune.js';
import type { Cue } from '../page/protocol.js';
import type { Command } from '../playback/mixer.js';
import { HEAD_START, MAX_FRAMES_AT_EXIT, type Output } from '../playback/output.js';
import { SampleQueue } from '../playback/queue.js';
import { durationOf, samplesIn } from '../samples.js';
import { framesOf, type Sound } from '../sound.js';

/** With this many frames queued, they are sent whatever it costs. */
const LONGEST_WAITING = samplesIn(20);
/** Of the sounds that a program starts in one moment, only the latest are sent. A loop with no pause would flood the page. */
const MOST_STARTS = 32;

let lines = 0;

/** Opens a line to the page's speaker. */
export function openDeviceOutput(): Output {
  return new PageOutput();
}

const currentFrame = () => samplesIn(now());

class PageOutput implements Output {
  readonly queue = new SampleQueue();
  private readonly line = lines++;
  private readonly outbox = new Outbox(() => this.flush(), 0);
  private starts: Array<Extract<Cue, { play: unknown }>> = [];
  private stop: Cue | undefined;
  /** When the first frame of the queue is to be heard. */
  private queueStart = 0;
  /** When the last background sound that has an end is over. */
  private backgroundEnd = 0;

  /** The page then opens its speaker, which would make the first note late. */
  constructor() {
    this.post([]);
  }

  prepare(count: number): void {
    if (currentFrame() > this.queueEnd) {
      this.flush();
      this.queueStart = currentFrame() + Math.max(0, HEAD_START - count);
    }
    this.outbox.mark();
  }

  waitForBacklog(count: number): void {
    if (this.queue.length >= LONGEST_WAITING) this.flush();
    else this.outbox.mark();
    if (this.queueEnd - count > currentFrame()) sleepUntil(durationOf(this.queueEnd - count));
  }

  send(command: Command): void {
    const at = currentFrame();
    if (command === 'stop') {
      this.starts = [];
      this.stop ??= { at, stop: 'background' };
      this.backgroundEnd = 0;
    } else {
      const { play, loop } = command;
      if (this.starts.length === MOST_STARTS) this.starts.shift();
      this.starts.push({ at, kind: loop ? 'loop' : 'once', play });
      if (!loop) this.backgroundEnd = Math.max(this.backgroundEnd, at + framesOf(play));
    }
    this.outbox.mark();
  }

  waitForBackground(): void {
    sleepUntil(durationOf(this.backgroundEnd));
  }

  close(): void {
    this.flush();
    const at = currentFrame();
    this.post([
      { at, stop: 'background' },
      { at: at + MAX_FRAMES_AT_EXIT, stop: 'stream' },
    ]);
  }

  private get queueEnd(): number {
    return this.queueStart + this.queue.length;
  }

  private flush(): void {
    const copies = new Map(this.starts.map(({ play }) => [play, play]));
    if (!isShared) for (const sound of copies.keys()) copies.set(sound, unshared(sound));
    const cues: Cue[] = this.starts.map((cue) => ({ ...cue, play: copies.get(cue.play) as Sound }));
    if (this.stop) cues.unshift(this.stop);
    [this.starts, this.stop] = [[], undefined];

    const { length } = this.queue;
    const samples = new Int16Array(2 * length);
    this.queue.take(length, samples);
    if (samples.some((value) => value !== 0))
      cues.push({ at: this.queueStart, kind: 'stream', play: samples });
    this.queueStart += length;
    if (cues.length > 0) this.post(cues);
  }

  private post(cues: Cue[]): void {
    post({ type: 'sound', line: this.line, sentAt: currentFrame(), cues });
  }
}

/** A file's sound lies in shared memory, which only an isolated page can be sent. */
function unshared(sound: Sound): Sound {
  return isTune(sound) ? { ...sound, messages: sound.messages.slice() } : sound.slice();
}

import { every } from '#timers';
import { isVirtual, now, realTime, sleepUntil } from '../../runtime/clock.js';
import { host } from '../../runtime/per-run.js';
import { whileWaiting } from '../../runtime/waiting.js';
import { durationOf, SAMPLE_RATE, samplesIn } from '../samples.js';
import type { Capture } from './capture.js';
import { type Command, Mixer } from './mixer.js';
import { BACKLOG, HEAD_START, MAX_FRAMES_AT_EXIT, type Output } from './output.js';
import { SampleQueue } from './queue.js';

const CAPTURE_INTERVAL_MS = 50;

/**
 * Sound that nobody hears, paced by the clock and perhaps captured.
 * Everything has its place on one timeline, so the mixer can lag behind the clock and catch up later.
 */
export class ClockOutput implements Output {
  readonly queue = new SampleQueue();
  private readonly mixer = new Mixer(this.queue);
  /** The frames mixed so far. Frame 0 is time 0 of the clock. */
  private position = 0;
  /** A time before which the queue cannot run dry. Single samples check this, which is cheaper than the queue. */
  private busyUntil = -1;

  constructor(private readonly capture?: Capture) {
    if (!capture) return;
    let due = 0;
    const keepCaptureFresh = () => {
      if (realTime() < due) return;
      due = realTime() + CAPTURE_INTERVAL_MS;
      this.catchUp();
    };
    whileWaiting(keepCaptureFresh);
    // For the time after the program's last line, while its window is open.
    if (!host()) every(CAPTURE_INTERVAL_MS, keepCaptureFresh);
  }

  prepare(count: number): void {
    if (now() > this.busyUntil) this.resume(count);
  }

  private resume(count: number): void {
    this.busyUntil = durationOf(this.queueEnd);
    if (samplesIn(now()) <= this.queueEnd) return;
    this.catchUp();
    if (!isVirtual()) for (let i = count; i < HEAD_START; i++) this.queue.push(0, 0);
  }

  waitForBacklog(count: number): void {
    if (this.queue.length > count) sleepUntil(durationOf(this.queueEnd - count));
    // Mixing in large steps is cheaper.
    if (this.queue.length >= count + BACKLOG || count === 0) this.catchUp();
  }

  send(command: Command): void {
    this.catchUp();
    this.mixer.apply(command);
  }

  waitForBackground(): void {
    sleepUntil(durationOf(this.position + this.mixer.untilBackgroundEnds));
  }

  close(): void {
    this.catchUp();
    this.mixTo(this.position + Math.min(this.queue.length, MAX_FRAMES_AT_EXIT));
  }

  private get queueEnd(): number {
    return this.position + this.queue.length;
  }

  private catchUp(): void {
    this.mixTo(samplesIn(now()));
  }

  private mixTo(end: number): void {
    while (this.capture?.isOpen) {
      const count = Math.min(end - this.position, this.mixer.untilSilence, SAMPLE_RATE);
      if (count <= 0) break;
      this.capture.write(this.position, this.mixer.mix(count));
      this.position += count;
    }
    if (end <= this.position) return;
    this.mixer.skip(end - this.position);
    this.position = end;
  }
}

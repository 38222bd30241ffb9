// What a program plays, on its way to the output that the settings choose.
import { isVirtual } from '../../runtime/clock.js';
import { atExit } from '../../runtime/exit.js';
import { settings } from '../../runtime/settings.js';
import { notice } from '../../runtime/standard-streams.js';
import { DeviceOutput } from '../device/device-output.js';
import { clip, type Stereo, toInt16 } from '../samples.js';
import { Capture } from './capture.js';
import { ClockOutput } from './clock-output.js';
import { BACKLOG, type Output } from './output.js';
import { QUEUE_CAPACITY } from './queue.js';

/** Single samples wait for the output once in this many (3 ms), which keeps the other calls cheap. */
const SAMPLES_PER_WAIT = 128;
const BATCH = QUEUE_CAPACITY / 4;

let current: Output | undefined;
let sinceWait = 0;

function output(): Output {
  if (current) return current;
  const opened = openOutput();
  // Node skips beforeExit after process.exit, a closed window or an uncaught error, so those end promptly.
  process.on('beforeExit', () => opened.waitForBackground());
  atExit(() => opened.close());
  current = opened;
  return opened;
}

function openOutput(): Output {
  const { audio } = settings();
  if (typeof audio === 'object') return new ClockOutput(new Capture(audio.file));
  if (audio === 'off' || isVirtual()) return new ClockOutput();
  const device = new DeviceOutput();
  if (device.isAlive) return device;
  notice('StdAudio: no sound, because its player could not be started. Try installing @course/stdlib again.');
  return new ClockOutput();
}

/** Queues one sample. */
export function playSample(sample: number): void {
  const out = output();
  const value = toInt16(clip(sample));
  out.expect?.(1);
  out.queue.push(value, value);
  if (++sinceWait < SAMPLES_PER_WAIT) return;
  sinceWait = 0;
  out.waitForBacklog(BACKLOG);
}

/** Queues samples, and returns when only the last moment of them is left. */
export function playSamples(samples: ArrayLike<number>): void {
  playFrames(samples.length, BACKLOG, (queue, i) => {
    const value = toInt16(clip(samples[i]));
    queue.push(value, value);
  });
}

/** Plays a sound after any queued samples, and returns at its end. */
export function playSound(sound: Stereo): void {
  playFrames(sound.length / 2, 0, (queue, i) => queue.push(sound[2 * i], sound[2 * i + 1]));
}

function playFrames(
  count: number,
  backlog: number,
  push: (queue: Output['queue'], index: number) => void,
): void {
  if (count <= 0) return;
  const out = output();
  out.expect?.(count);
  for (let i = 0; i < count; i++) {
    if (i > 0 && i % BATCH === 0) out.waitForBacklog(2 * BATCH);
    push(out.queue, i);
  }
  sinceWait = 0;
  out.waitForBacklog(backlog);
}

/** Waits until every queued sample has been heard. */
export function drain(): void {
  current?.waitForBacklog(0);
}

/** Starts a sound, and returns at once. */
export function startBackground(sound: Stereo, loop: boolean): void {
  output().send({ play: sound, loop });
}

/** Stops every sound that `startBackground` started. */
export function stopBackground(): void {
  current?.send('stop');
}

// `#audio-output` on Node: a thread mixes, and a child process plays.
import type { Worker } from 'node:worker_threads';
import { now, sleep } from '../../runtime/clock.js';
import { entryFile } from '../../runtime/node/modules.js';
import { notice } from '../../runtime/standard-streams.js';
import { block } from '../../runtime/waiting.js';
import type { Output } from '../playback/output.js';
import { SampleQueue } from '../playback/queue.js';
import { durationOf } from '../samples.js';
import { CLOSE_TIMEOUT_MS, type MixerData, Phase, Status, type ToMixer } from './protocol.js';

const POLL_MS = 2;
/** A thread that cannot even load never reports that it has ended. */
const START_TIMEOUT_MS = 15_000;

/** Starts to open the system's sound device. */
export function openDeviceOutput(): Output {
  return new DeviceOutput();
}

/** The mixer's thread, as the program's thread sees it. */
class DeviceOutput implements Output {
  readonly queue = new SampleQueue();
  private readonly status = new Int32Array(new SharedArrayBuffer(4 * Object.keys(Status).length));
  private readonly mixer: Worker;
  private readonly deadline = now() + START_TIMEOUT_MS;
  private messages = 0;

  constructor() {
    const threads = process.getBuiltinModule('node:worker_threads');
    const workerData: MixerData = { queue: this.queue.memory, status: this.status };
    this.mixer = new threads.Worker(entryFile('sound-mixer'), { workerData, execArgv: [] });
    this.mixer.on('error', () => {}).unref();
  }

  waitUntilOpen(): boolean {
    while (this.read(Status.phase) === Phase.opening && now() < this.deadline) sleep(POLL_MS);
    if (this.isAlive) return true;
    notice(
      'StdAudio: no sound, because its player could not be started. Try installing @course/stdlib again.',
    );
    return false;
  }

  /** Whether the mixer thread is running. */
  private get isAlive(): boolean {
    return this.read(Status.phase) === Phase.playing;
  }

  waitForBacklog(count: number): void {
    while (this.isAlive) {
      const excess = ((this.queue.written - this.read(Status.heard)) | 0) - count;
      if (excess <= 0) return;
      sleep(Math.max(POLL_MS, durationOf(excess)));
    }
  }

  send(message: ToMixer): void {
    this.messages++;
    this.mixer.postMessage(message);
  }

  waitForBackground(): void {
    if (this.read(Status.phase) === Phase.opening) this.waitUntilOpen();
    while (this.isAlive && this.read(Status.settled) !== this.messages) sleep(POLL_MS);
  }

  close(): void {
    this.send('close');
    const deadline = now() + 2 * CLOSE_TIMEOUT_MS;
    while (this.isAlive && now() < deadline) block(POLL_MS);
  }

  private read(place: number): number {
    return Atomics.load(this.status, place);
  }
}

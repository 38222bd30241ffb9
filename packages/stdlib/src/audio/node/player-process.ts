import { type ChildProcess, spawn } from 'node:child_process';
import os from 'node:os';
import { entryFile } from '../../runtime/node/modules.js';
import type { Stereo } from '../samples.js';
import { type BackEnd, CLOSE_TIMEOUT_MS, type FromPlayer, type ToPlayer } from './protocol.js';

/** A player that owes an answer and gives none for this long has hung. */
const HANG_TIMEOUT_MS = 5000;
const CHECK_INTERVAL_MS = 100;

/** Left alone, speaker has PulseAudio take 125 ms at a time. That is more than the mixer's lead, and sound is lost. */
const BACK_END_ENV = { speaker: { PULSE_LATENCY_MSEC: '200' }, '@audio/speaker': {} };

/** Why a player stopped: its package is not there, it found no device, or it failed while playing. */
export type Failure = 'missing' | 'no device' | 'crashed';

/** A child process that plays through one back end. */
export class PlayerProcess {
  /** Whether the device is open. */
  isOpen = false;
  /** The frames sent that the device has not yet taken. */
  waiting = 0;
  /** Resolves when the process has gone, with the reason unless `close` asked it to. */
  readonly ended: Promise<Failure | undefined>;
  private isClosing = false;
  private readonly child: ChildProcess;

  constructor(backEnd: BackEnd) {
    this.child = spawn(process.execPath, [entryFile('sound-player'), backEnd, String(process.pid)], {
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
      windowsHide: true,
      // Keeps a back end's core dump out of the student's folder, and their debugger out of the player.
      cwd: os.tmpdir(),
      env: { ...BACK_END_ENV[backEnd], ...process.env, NODE_OPTIONS: '' },
    });

    let failure: Failure = 'no device';
    let silentFor = 0;
    this.child.on('message', (message: FromPlayer) => {
      silentFor = 0;
      if (message === 'missing') failure = 'missing';
      else if (message === 'open') this.isOpen = true;
      else {
        this.waiting -= message;
        failure = 'crashed';
      }
    });
    // Counting ticks, not time, forgives a laptop that slept.
    const watch = setInterval(() => {
      silentFor += CHECK_INTERVAL_MS;
      if (silentFor > HANG_TIMEOUT_MS) this.child.kill('SIGKILL');
    }, CHECK_INTERVAL_MS);
    this.ended = new Promise((resolve) => {
      const end = () => {
        clearInterval(watch);
        resolve(this.isClosing ? undefined : failure);
      };
      this.child.on('close', end).on('error', end);
    });
  }

  write(frames: Stereo): void {
    this.waiting += frames.length / 2;
    this.send(frames);
  }

  /** Lets the device play what it has, and ends the process. */
  async close(): Promise<void> {
    if (!this.isClosing) {
      this.send('close');
      setTimeout(() => this.child.kill('SIGKILL'), this.isOpen ? CLOSE_TIMEOUT_MS : 0);
    }
    this.isClosing = true;
    this.isOpen = false;
    await this.ended;
  }

  private send(message: ToPlayer): void {
    // A send fails only when the process has gone, which `ended` reports.
    this.child.send?.(message, () => {});
  }
}

import { SAMPLE_RATE } from '../samples.js';
import type { Command } from './mixer.js';
import type { SampleQueue } from './queue.js';

/** How far a program may run ahead of what is heard, as in Java. */
export const BACKLOG = SAMPLE_RATE / 10;

/** The most of the queue that is still played when the process ends, even in the middle of a long sound. */
export const MAX_FRAMES_AT_EXIT = 2 * BACKLOG;

/** On the real clock a trickle of samples starts this late, or the time between the first few would be gaps. */
export const HEAD_START = SAMPLE_RATE / 20;

/** Where sound goes, and what gives it its pace. Waits run the hooks of runtime/waiting.ts. */
export interface Output {
  readonly queue: SampleQueue;
  /** Waits for a device, and returns whether it can be used. If not, it says why. Commands may be sent sooner. */
  waitUntilOpen?(): boolean;
  /** Called just before a number of frames are added to the queue. */
  prepare?(count: number): void;
  /** Waits until no more than a number of the queue's frames are still to be heard. */
  waitForBacklog(count: number): void;
  /** Starts or stops background sound. */
  send(command: Command): void;
  /** Waits for the background sounds that have an end. */
  waitForBackground(): void;
  /** Lets the last moment of queued samples sound, as the process ends. It runs no hooks. */
  close(): void;
}

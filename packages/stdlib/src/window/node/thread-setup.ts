// What the program's thread and the windows' thread agree on.
import type { MessagePort } from 'node:worker_threads';
import type { EventOutlet } from './channel/events.js';

/** Slots of the shared status, each 0 until the windows' thread sets it. */
export const STATUS = {
  /** The user closed a window whose closing ends the program. */
  mustExit: 0,
  /** No window could be opened: an index into FAILURES. */
  failure: 1,
  /** The first window has appeared, or failed to. */
  settled: 2,
  /** How many times the user has closed a window. */
  closings: 3,
  /** The pages have their last frames, and the thread is idle for good. */
  stopped: 4,
} as const;

export const FAILURES = [
  undefined,
  'no browser could be started',
  'the browser was started but never connected',
  'this system does not allow a server on 127.0.0.1',
  'the program ended before its address was opened',
  'the command that kept its window open has ended',
] as const;

export type Failure = NonNullable<(typeof FAILURES)[number]>;

/** What the windows' thread starts with. */
export interface ThreadSetup {
  mode: 'auto' | 'link';
  program: string;
  /** The address of a process that keeps the windows between runs. */
  host: string | undefined;
  ring: SharedArrayBuffer;
  port: MessagePort;
  events: EventOutlet;
  status: Int32Array;
}

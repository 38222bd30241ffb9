// Keys and clicks cross from the windows' thread as messages. Shared counts make it cheap to ask whether one has come.
import type { MessagePort } from 'node:worker_threads';
import type { WindowEvent } from '../../../input/events.js';
import { realTime } from '../../../runtime/clock.js';
import { wakeUp } from '../../../runtime/waiting.js';
import type { LiveEvent, LiveEvents } from '../../windows.js';

/** A program that never looks at its input must not be swamped by it. */
const MOST_WAITING = 1 << 16;
const [POSTED, TAKEN] = [0, 1];

/** What the windows' thread needs in order to post events. */
export interface EventOutlet {
  port: MessagePort;
  counts: Int32Array;
  wakeUp: Int32Array;
}

/** The windows' end. */
export function postEvent({ port, counts, wakeUp }: EventOutlet, window: number, event: WindowEvent): void {
  const waiting = (Atomics.load(counts, POSTED) - Atomics.load(counts, TAKEN)) | 0;
  if (waiting >= MOST_WAITING) return;
  port.postMessage({ window, at: realTime(), event } satisfies LiveEvent);
  Atomics.add(counts, POSTED, 1);
  Atomics.notify(wakeUp, 0);
}

/** The program's end. */
export class EventQueue implements LiveEvents {
  readonly outlet: EventOutlet;
  hasListener = false;
  private readonly threads = process.getBuiltinModule('node:worker_threads');
  private readonly port: MessagePort;
  private readonly counts = new Int32Array(new SharedArrayBuffer(8));
  private readonly received: LiveEvent[] = [];

  constructor() {
    const { port1, port2 } = new this.threads.MessageChannel();
    this.port = port1;
    this.outlet = { port: port2, counts: this.counts, wakeUp };
  }

  onArrival(callback: () => void): void {
    this.port.on('message', (event: LiveEvent) => {
      this.received.push(event);
      callback();
    });
    this.port.unref();
    this.hasListener = true;
  }

  peek(): LiveEvent | undefined {
    if (this.received.length === 0 && Atomics.load(this.counts, POSTED) !== this.counts[TAKEN]) {
      const next = this.threads.receiveMessageOnPort(this.port);
      if (next) this.received.push(next.message);
    }
    return this.received[0];
  }

  remove(): void {
    this.received.shift();
    Atomics.add(this.counts, TAKEN, 1);
  }
}

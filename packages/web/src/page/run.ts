// One run of a program, in a worker of its own. It shows nothing: see player.ts.
import { INPUT_BYTES, Mailbox, type PageEvent, type ToPage, type WindowEvent } from '@course/stdlib/page';
import type { Start } from '../model.js';

/** How soon events that found the mailbox full are offered again. */
const RETRY_MS = 20;
/** A program that never looks at its keys lets them pile up. */
const MOST_QUEUED_EVENTS = 10_000;

export class Run {
  /** Whether messages reach the program, which is so once it has run its last line. */
  isReceiving = false;
  /** Whether the program waits for input that has yet to be given. */
  isReading = false;
  private readonly worker: Worker;
  private readonly url: string;
  private mailbox: Mailbox | undefined;
  private wakeUp: Int32Array | undefined;
  private readonly events: PageEvent[] = [];
  private retry: number | undefined;
  /** An empty piece ends the input. */
  private readonly input: Uint8Array[] = [];

  constructor(start: Start, onMessage: (message: ToPage) => void) {
    // A page on disk may start a worker only from a blob.
    this.url = URL.createObjectURL(new Blob([start.loaded.loader], { type: 'text/javascript' }));
    this.worker = new Worker(this.url);
    this.worker.onmessage = ({ data }: MessageEvent<ToPage>) => {
      this.handleMessage(data);
      onMessage(data);
    };
    // The program's own errors come as messages, so this is the library failing to load.
    this.worker.onerror = ({ message = 'This browser did not let it start.' }) => {
      this.stop();
      const report = `The program could not run. ${message}\nUse a recent Chrome, Edge or Firefox.`;
      onMessage({ type: 'ended', status: 1, crash: { report } });
    };
    this.worker.postMessage(start);
  }

  stop(): void {
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    URL.revokeObjectURL(this.url);
    clearTimeout(this.retry);
    this.mailbox = undefined;
    this.isReceiving = this.isReading = false;
  }

  /** Tells the program what the user did in one of its windows. */
  sendEvent(window: number, event: WindowEvent): void {
    const last = this.events.at(-1);
    const isMove = (each?: object) => Reflect.get(each ?? {}, 'type') === 'mouseMove';
    if (isMove(event) && isMove(last?.event) && last?.window === window) this.events.pop();
    if (this.events.length < MOST_QUEUED_EVENTS) this.events.push({ window, event, time: Date.now() });
    this.deliverEvents();
  }

  /** Adds to standard input. */
  sendInput(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; at += INPUT_BYTES)
      this.input.push(bytes.subarray(at, at + INPUT_BYTES));
    this.deliverInput();
  }

  endInput(): void {
    this.input.push(new Uint8Array());
    this.deliverInput();
  }

  private handleMessage(message: ToPage): void {
    if (message.type === 'started') {
      this.mailbox = message.mailbox && new Mailbox(message.mailbox);
      this.wakeUp = message.wakeUp;
    } else if (message.type === 'read') {
      this.isReading = true;
      this.deliverInput();
    } else if (message.type === 'receiving') {
      this.isReceiving = true;
      this.deliverEvents();
    } else if (message.type === 'ended') this.stop();
  }

  private deliverEvents(): void {
    const { mailbox, events } = this;
    if (mailbox) {
      while (events.length > 0 && mailbox.putEvent(events[0])) events.shift();
      clearTimeout(this.retry);
      if (events.length > 0) this.retry = window.setTimeout(() => this.deliverEvents(), RETRY_MS);
      this.wake();
      if (this.isReceiving) this.worker.postMessage('wake');
    } else if (this.isReceiving) for (const event of events.splice(0)) this.worker.postMessage(event);
  }

  private deliverInput(): void {
    const [piece] = this.input;
    if (!this.isReading || !piece || !this.mailbox) return;
    if (piece.length > 0) this.input.shift();
    this.isReading = false;
    this.mailbox.putInput(piece);
    this.wake();
  }

  private wake(): void {
    if (this.wakeUp) Atomics.notify(this.wakeUp, 0);
  }
}

// On Windows a plain read of standard input cannot be interrupted, and garbles what is typed at a console.
// So a worker thread reads through one of Node's streams while this one waits.
import type { MessagePort } from 'node:worker_threads';
import { blockWhile, INPUT_POLL_MS, runWaitHooks } from '../waiting.js';
import type { InputSetup, Reply } from './input-thread.entry.js';
import { entryFile } from './modules.js';

/** Reads only when it is asked to, so that it takes nothing that is meant for the shell or for `process.stdin`. */
export class InputThread {
  private readonly threads = process.getBuiltinModule('node:worker_threads');
  private readonly port: MessagePort;
  private readonly replies = new Int32Array(new SharedArrayBuffer(4));
  private unread: Uint8Array = new Uint8Array();
  /** Whether a request is unanswered. It is a field, since a hook may throw and end the read that sent it. */
  private hasAsked = false;

  constructor(isConsole: boolean) {
    const { port1, port2: port } = new this.threads.MessageChannel();
    this.port = port1;
    const workerData: InputSetup = { isConsole, port, replies: this.replies };
    new this.threads.Worker(entryFile('input-thread'), {
      workerData,
      transferList: [port],
      execArgv: [],
    }).unref();
  }

  /** Waits for some bytes and returns how many came: 0 at the end. */
  read(buffer: Uint8Array): number {
    if (this.unread.length === 0) this.unread = this.nextChunk();
    const bytes = this.unread.subarray(0, buffer.length);
    buffer.set(bytes);
    this.unread = this.unread.subarray(bytes.length);
    return bytes.length;
  }

  private nextChunk(): Uint8Array {
    for (;;) {
      runWaitHooks();
      if (!this.hasAsked) this.port.postMessage('read');
      this.hasAsked = true;
      const seen = Atomics.load(this.replies, 0);
      const reply: Reply | undefined = this.threads.receiveMessageOnPort(this.port)?.message;
      if (reply) {
        this.hasAsked = false;
        if (reply instanceof Uint8Array) return reply;
        throw Object.assign(new Error(reply.message), { code: reply.code });
      }
      blockWhile(this.replies, 0, seen, INPUT_POLL_MS);
    }
  }
}

// Answers each message with the next bytes of standard input, and with none at its end.
import { type OnReadOpts, Socket } from 'node:net';
import { ReadStream } from 'node:tty';
import { type MessagePort, workerData } from 'node:worker_threads';

/** What the thread starts with. It counts its replies in `replies`, which wakes the program. */
export interface InputSetup {
  isConsole: boolean;
  port: MessagePort;
  replies: Int32Array;
}

/** Bytes, or why there are none. */
export type Reply = Uint8Array | { message: string; code?: string };

const CTRL_Z = 0x1a;
const LINE_FEED = 0x0a;
const END = new Uint8Array();

const { isConsole, port, replies }: InputSetup = workerData;
let stream: Socket | undefined;
let isAtLineStart = true;
let last: Reply | undefined;

function reply(answer: Reply): void {
  port.postMessage(answer);
  Atomics.add(replies, 0, 1);
  Atomics.notify(replies, 0);
}

function finish(answer: Reply): void {
  last = answer;
  reply(answer);
}

const fail = ({ message, code }: NodeJS.ErrnoException) => finish({ message, code });

const onread: OnReadOpts = {
  buffer: new Uint8Array(64 * 1024),
  callback(length, buffer) {
    // The console's Unicode call leaves it to us to take Ctrl-Z on a line of its own as the end.
    const isEnd = isConsole && isAtLineStart && buffer[0] === CTRL_Z;
    isAtLineStart = buffer[length - 1] === LINE_FEED;
    reply(isEnd ? END : buffer.slice(0, length));
    // This stops the stream until the next request.
    return false;
  },
};

function open(): Socket {
  const options = { onread, readable: true, writable: false };
  const opened = isConsole ? new ReadStream(0, options) : new Socket({ ...options, fd: 0 });
  return opened.on('end', () => finish(END)).on('error', fail);
}

port.on('message', () => {
  if (last) return reply(last);
  try {
    stream ??= open();
    stream.resume();
  } catch (error) {
    fail(error as Error);
  }
});

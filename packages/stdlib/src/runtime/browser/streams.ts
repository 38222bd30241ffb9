// `#streams` in a worker: standard input, output and error are the page's console.
import type { Sink } from '../open-file.js';
import { block, INPUT_POLL_MS, runWaitHooks } from '../waiting.js';
import { assetBytes, assetModule } from './assets.js';
import { toUtf8 } from './encoding.js';
import { mailbox } from './inbox.js';
import { job } from './job.js';
import { Outbox, post, sendAll } from './outbox.js';
import type { Descriptor } from './protocol.js';

/** A batch is full at either of these. The program then waits, as it would for a terminal. */
const [BATCH_BYTES, BATCH_PIECES] = [131_072, 256];
/** Enough for a screen of text before a long calculation. */
const BURST = 200;

const batch = new Uint8Array(BATCH_BYTES);
/** Where each stretch of one stream starts. */
const starts: Array<[Descriptor, number]> = [];
let length = 0;
const outbox = new Outbox(sendBatch, BURST);
let beforeConsole: (() => void) | undefined;
/** Input that has arrived, and that the program has yet to read. */
let unread: Uint8Array | undefined;

function sendBatch(): void {
  const pieces = starts.map(([descriptor, start], i): [Descriptor, Uint8Array] => [
    descriptor,
    batch.slice(start, starts[i + 1]?.[1] ?? length),
  ]);
  starts.length = length = 0;
  post({ type: 'output', pieces });
}

function write(descriptor: Descriptor, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length; ) {
    while (length === BATCH_BYTES || starts.length === BATCH_PIECES) block(1);
    if (starts.at(-1)?.[0] !== descriptor) starts.push([descriptor, length]);
    const piece = bytes.subarray(done, done + BATCH_BYTES - length);
    batch.set(piece, length);
    length += piece.length;
    done += piece.length;
    outbox.mark();
  }
}

/** Standard output (1) or standard error (2). */
export function outputStream(descriptor: Descriptor): Sink {
  return { write: (bytes) => write(descriptor, bytes), writeText: (text) => write(descriptor, toUtf8(text)) };
}

/** Waits for some bytes of standard input, running the wait hooks meanwhile, and returns how many came: 0 at the end. */
export function readInput(buffer: Uint8Array): number {
  if (job.input) unread ??= assetBytes(job.input);
  else if (!unread?.length) unread = askPage();
  const piece = unread.subarray(0, buffer.length);
  buffer.set(piece);
  unread = unread.subarray(piece.length);
  return piece.length;
}

function askPage(): Uint8Array {
  sendAll();
  mailbox.clearInput();
  post({ type: 'read' });
  for (;;) {
    runWaitHooks();
    const bytes = mailbox.takeInput();
    if (bytes) return bytes;
    block(INPUT_POLL_MS);
  }
}

/** The page has a button for it. */
export function endOfInputHint(): string | undefined {
  return undefined;
}

/** Runs work before each write that `console.log` makes to standard output. */
export function beforeConsoleOutput(work: () => void): void {
  beforeConsole = work;
}

/** Writes as `process.stdout` and `process.stderr` do. */
export function writeAsConsole(descriptor: Descriptor, data: string | Uint8Array): void {
  if (descriptor === 1) beforeConsole?.();
  write(descriptor, typeof data === 'string' ? toUtf8(data) : data);
}

/** Gives the program Node's `console`. Most calls print only plain text, and need not load the rest of it. */
export function keepConsoleInOrder(): void {
  let full: Console | undefined;
  const isPlain = (value: unknown) => typeof value === 'string' && !value.includes('%');
  for (const method of Object.keys(console) as Array<keyof Console>) {
    const descriptor = method === 'log' ? 1 : method === 'error' ? 2 : undefined;
    const print = (...args: unknown[]) => {
      if (descriptor && !full && args.every(isPlain))
        return writeAsConsole(descriptor, `${args.join(' ')}\n`);
      full ??= assetModule<typeof import('./console.js')>('console').newConsole(writeAsConsole) as Console;
      if (full[method]) Reflect.apply(full[method], full, args);
    };
    Reflect.set(console, method, print);
  }
}

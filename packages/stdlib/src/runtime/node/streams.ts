// `#streams` on Node: standard input, output and error, all blocking.
import fs from 'node:fs';
import { errorCode, type Sink } from '../open-file.js';
import { block, hasWaitHooks, INPUT_POLL_MS, runWaitHooks } from '../waiting.js';
import { Descriptor, isTemporary } from './descriptors.js';
import { InputThread } from './input-thread.js';

const sinks = new Map<number, Sink>();
let inputThread: InputThread | undefined;

/** Waits for some bytes of standard input, running the wait hooks meanwhile, and returns how many came: 0 at the end. */
export function readInput(buffer: Uint8Array): number {
  // Nothing can interrupt a blocking read, not even the window closing. Outside Windows, touching process.stdin makes
  // it non-blocking.
  if (process.platform === 'win32') inputThread ??= startInputThread();
  else if (hasWaitHooks()) void process.stdin;
  for (let delay = 0.05; ; delay = Math.min(2 * delay, INPUT_POLL_MS)) {
    runWaitHooks();
    try {
      return inputThread?.read(buffer) ?? fs.readSync(0, buffer);
    } catch (error) {
      // A Windows pipe ends with the error EOF.
      if (errorCode(error) === 'EOF' || errorCode(error) === 'EBADF') return 0;
      if (!isTemporary(error)) throw error;
      block(delay);
    }
  }
}

/** A console always needs the thread, a pipe only while there are hooks, and a file never. */
function startInputThread(): InputThread | undefined {
  if (isWindowsConsole(0)) return new InputThread(true);
  return hasWaitHooks() && isPipe() ? new InputThread(false) : undefined;
}

function isPipe(): boolean {
  // Node's isFIFO() is always false on Windows.
  const { S_IFMT, S_IFIFO } = fs.constants;
  return (fs.fstatSync(0).mode & S_IFMT) === S_IFIFO;
}

function isWindowsConsole(descriptor: number): boolean {
  return process.platform === 'win32' && process.getBuiltinModule('node:tty').isatty(descriptor);
}

/** How to end the input, if a person is typing it. */
export function endOfInputHint(): string | undefined {
  if (!fs.fstatSync(0).isCharacterDevice() || !process.getBuiltinModule('node:tty').isatty(0))
    return undefined;
  const keys = process.platform === 'win32' ? 'Ctrl-Z and then Enter' : 'Ctrl-D';
  return `(To end the input, press ${keys} on a line of its own.)`;
}

/** Standard output (1) or standard error (2). */
export function outputStream(descriptor: 1 | 2): Sink {
  let sink = sinks.get(descriptor);
  if (!sink) {
    if (descriptor === 1) makeBlocking(process.stdout);
    sink = isWindowsConsole(descriptor) ? consoleSink(descriptor) : new Descriptor(descriptor);
    sinks.set(descriptor, sink);
  }
  return sink;
}

/**
 * A Windows console takes the bytes of a descriptor in its own code page. Only Node's terminal streams reach its Unicode
 * calls. This one is not `process.stdout`, which a worker thread cannot use while the program is busy.
 */
function consoleSink(descriptor: number): Sink {
  const stream = new (process.getBuiltinModule('node:tty').WriteStream)(descriptor);
  return { write: (bytes) => stream.write(bytes), writeText: (text) => stream.write(text) };
}

/** Runs work before each write that `console.log` makes to standard output. */
export function beforeConsoleOutput(work: () => void): void {
  const { write } = process.stdout;
  process.stdout.write = function (this: unknown, ...args: unknown[]) {
    work();
    return Reflect.apply(write, this, args);
  };
}

/**
 * When a pipe is full, Node queues console.log for an event loop that a synchronous program never reaches, so its
 * lines come late or never. This makes each stream blocking as Node creates it, and creates nothing itself.
 * Standard error matters too: after `2>&1` it shares its mode with standard output.
 */
export function keepConsoleInOrder(): void {
  for (const name of ['stdout', 'stderr']) {
    const property = Object.getOwnPropertyDescriptor(process, name);
    const create = property?.get;
    if (!create || !property.configurable) continue;
    Object.defineProperty(process, name, {
      ...property,
      get() {
        Object.defineProperty(process, name, property);
        return makeBlocking(create.call(process));
      },
    });
  }
}

function makeBlocking(stream: object): object {
  (stream as { _handle?: { setBlocking?(blocking: boolean): void } })._handle?.setBlocking?.(true);
  return stream;
}

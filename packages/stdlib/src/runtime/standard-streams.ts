// Blocking bytes in and out. Node leaves pipes and terminals non-blocking, so both directions retry.
import fs from 'node:fs';
import { InputThread } from './input-thread.js';
import { host, perRun } from './per-run.js';
import { block, hasWaitHooks, INPUT_POLL_MS, runWaitHooks } from './waiting.js';
import { consoleStream, isWindowsConsole } from './windows-console.js';

const shownNotices = perRun(() => new Set<string>());
let inputThread: InputThread | undefined;

/** The code of a system error, such as 'ENOENT'. */
export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Waits for some bytes of standard input and returns how many came: 0 at the end. */
export function readStandardInput(buffer: Uint8Array): number {
  const inner = host();
  if (inner) return inner.read(buffer);
  // Nothing can interrupt a blocking read, not even the window closing. Outside Windows, touching process.stdin makes
  // it non-blocking.
  if (process.platform === 'win32') inputThread ??= startInputThread();
  else if (hasWaitHooks()) void process.stdin;
  for (let delay = 0.05; ; delay = Math.min(2 * delay, INPUT_POLL_MS)) {
    runWaitHooks();
    try {
      return inputThread?.read(buffer) ?? fs.readSync(0, buffer);
    } catch (error) {
      const code = errorCode(error);
      // A Windows pipe ends with the error EOF.
      if (code === 'EOF' || code === 'EBADF') return 0;
      if (code !== 'EAGAIN' && code !== 'EINTR') throw error;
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

/** Whether a descriptor is a standard stream that runFunction has taken over. */
export function isHosted(descriptor: number): boolean {
  return descriptor <= 2 && host() !== undefined;
}

/** Writes all of the bytes to a file descriptor, however slow its reader is. */
export function writeFully(descriptor: number, bytes: Uint8Array): void {
  if (isHosted(descriptor)) {
    host()?.write(descriptor, bytes);
    return;
  }
  const stream = consoleStream(descriptor);
  if (stream) {
    stream.write(bytes);
    return;
  }
  for (let written = 0; written < bytes.length; ) {
    try {
      written += fs.writeSync(descriptor, bytes, written);
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN' && errorCode(error) !== 'EINTR') throw error;
      block(1);
    }
  }
}

/** Tells the user something in one line on standard error, once. Safe on any thread. */
export function notice(message: string): void {
  if (shownNotices().has(message)) return;
  shownNotices().add(message);
  try {
    writeFully(2, Buffer.from(`${message}\n`));
  } catch {
    // With standard error closed there is no one to tell.
  }
}

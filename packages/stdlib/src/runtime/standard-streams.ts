// The standard streams of the current run: the process's, or those that runFunction puts in their place.
import { toUtf8 } from '#encoding';
import { outputStream, readInput } from '#streams';
import type { Sink } from './open-file.js';
import { host, perRun } from './per-run.js';

export { errorCode } from './open-file.js';

const shownNotices = perRun(() => new Set<string>());

/** Waits for some bytes of standard input and returns how many came: 0 at the end. */
export function readStandardInput(buffer: Uint8Array): number {
  return host()?.read(buffer) ?? readInput(buffer);
}

/** Standard output (1) or standard error (2), of whichever run is current at each write. */
export function standardSink(descriptor: 1 | 2): Sink {
  const stream = outputStream(descriptor);
  return {
    write(bytes) {
      const inner = host();
      if (inner) inner.write(descriptor, bytes);
      else stream.write(bytes);
    },
    writeText(text, size) {
      const inner = host();
      if (inner) inner.write(descriptor, toUtf8(text));
      else stream.writeText(text, size);
    },
  };
}

/** Tells the user something in one line on standard error, once. Safe on any thread. */
export function notice(message: string): void {
  if (shownNotices().has(message)) return;
  shownNotices().add(message);
  try {
    standardSink(2).write(toUtf8(`${message}\n`));
  } catch {
    // With standard error closed there is no one to tell.
  }
}

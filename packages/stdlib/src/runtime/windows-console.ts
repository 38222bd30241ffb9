// A Windows console takes the bytes of a descriptor in its own code page. Only Node's terminal streams reach its
// Unicode calls.
import type { WriteStream } from 'node:tty';

const streams = new Map<number, WriteStream | undefined>();

/** Whether a descriptor is a standard stream on a Windows console. */
export function isWindowsConsole(descriptor: number): boolean {
  return (
    process.platform === 'win32' && descriptor <= 2 && process.getBuiltinModule('node:tty').isatty(descriptor)
  );
}

/**
 * The stream for a descriptor that is a Windows console, and undefined for any other. It writes before it returns.
 * It is not `process.stdout`, which a worker thread cannot use while the program is busy.
 */
export function consoleStream(descriptor: number): WriteStream | undefined {
  if (process.platform !== 'win32' || descriptor > 2) return undefined;
  if (!streams.has(descriptor)) {
    const tty = process.getBuiltinModule('node:tty');
    streams.set(descriptor, tty.isatty(descriptor) ? new tty.WriteStream(descriptor) : undefined);
  }
  return streams.get(descriptor);
}

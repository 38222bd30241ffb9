// What a function sees in place of the process, while runFunction runs it.
import { Console } from 'node:console';
import { EventEmitter } from 'node:events';
import { IllegalStateException, StdRandom } from '../index.js';
import { setLineEnd } from '../java/to-text.js';
import { useVirtualTimers } from '../runtime/after-main.js';
import type { Host } from '../runtime/per-run.js';
import { startRun } from '../runtime/per-run.js';

const CONSOLE_METHODS = ['log', 'info', 'debug', 'dir', 'table', 'warn', 'error'] as const;

/** Replaces properties of an object, and returns the way to put them back. */
function replace(object: object, replacements: object): () => void {
  const before = Object.keys(replacements).map(
    (name) => [name, Object.getOwnPropertyDescriptor(object, name)] as const,
  );
  Object.assign(object, replacements);
  return () => {
    for (const [name, property] of before) {
      if (property) Object.defineProperty(object, name, property);
      else Reflect.deleteProperty(object, name);
    }
  };
}

/** The input, output and ending of one run. */
export class StandInProcess extends EventEmitter implements Host {
  /** Set once the function has called `process.exit`, or the library has for it. */
  status: number | undefined;
  /** Set once the function has printed too much. It may catch what was thrown, and must still fail. */
  failure: Error | undefined;
  /** Whether what is printed now comes after `process.exit`, as from a `catch` or `finally`. */
  isMuted = false;
  private readonly printed = [1, 2].map(() => ({ bytes: Buffer.allocUnsafe(1024), length: 0 }));

  constructor(
    readonly env: NodeJS.ProcessEnv,
    private input: Uint8Array,
    private readonly maxOutput: number,
  ) {
    super();
    this.setMaxListeners(0);
  }

  read(buffer: Uint8Array): number {
    const count = Math.min(buffer.length, this.input.length);
    buffer.set(this.input.subarray(0, count));
    this.input = this.input.subarray(count);
    return count;
  }

  write(descriptor: number, bytes: Uint8Array): void {
    if (this.isMuted) return;
    const stream = this.printed[descriptor - 1];
    const length = stream.length + bytes.length;
    if (length > this.maxOutput) {
      this.failure ??= new IllegalStateException(
        `runFunction: the function printed more than ${this.maxOutput} bytes. Look for an endless loop, or raise maxOutput.`,
      );
      throw this.failure;
    }
    if (length > stream.bytes.length) stream.bytes = Buffer.concat([stream.bytes], 2 * length);
    stream.bytes.set(bytes, stream.length);
    stream.length = length;
  }

  abort(error: unknown): void {
    this.emit('abort', error);
  }

  /** What has been written to standard output (1) or standard error (2). */
  bytesOf(descriptor: number): Buffer {
    const { bytes, length } = this.printed[descriptor - 1];
    return bytes.subarray(0, length);
  }

  /** Takes the process's place, for the library and for Node's globals. Returns the way to give it back. */
  enter(): () => void {
    const exit = (status?: number | string | null) => {
      this.status ??= Number(status ?? 0);
      this.isMuted = true;
      const error = new IllegalStateException('process.exit has ended the function.');
      // An async function's promise may never settle now.
      this.abort(error);
      throw error;
    };
    const writeTo =
      (descriptor: number) =>
      (data: string | Uint8Array, ...rest: unknown[]) => {
        this.write(descriptor, Buffer.from(data));
        rest.find((each) => typeof each === 'function')?.();
        return true;
      };
    // A test runner's own console does not go through process.stdout.
    const plain = new Console({
      stdout: process.stdout,
      stderr: process.stderr,
      ignoreErrors: false,
      colorMode: false,
    });
    const lineEnd = setLineEnd('\n');
    const undo = [
      () => setLineEnd(lineEnd),
      startRun(this),
      useVirtualTimers(),
      replace(process, { exit }),
      replace(process.stdout, { write: writeTo(1) }),
      replace(process.stderr, { write: writeTo(2) }),
      replace(console, Object.fromEntries(CONSOLE_METHODS.map((name) => [name, plain[name]]))),
      replace(Math, { random: () => StdRandom.uniformDouble() }),
    ];
    return () => {
      try {
        this.emit('close');
      } finally {
        for (const step of undo.reverse()) step();
      }
    };
  }
}

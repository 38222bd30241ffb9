import { fileError } from '../runtime/file-errors.js';
import { perRun } from '../runtime/per-run.js';
import { errorCode } from '../runtime/standard-streams.js';
import { Output } from './output.js';

const standard = perRun((): { output?: Output } => ({}));

/** Standard output, shared by StdOut and `new Out()`. */
export function standardOutput(): Output {
  const state = standard();
  if (!state.output) {
    makeBlocking(process.stdout);
    state.output = new Output(1, fail);
  }
  return state.output;
}

/** Whether the program's last output left its line open. */
export function isShowingPrompt(): boolean {
  return standard().output?.midLine ?? false;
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

function fail(method: string, error: unknown): never {
  // The reader has all it wants, as with `| head -1`.
  if (['EPIPE', 'ECONNRESET', 'EOF'].includes(errorCode(error) ?? '')) process.exit();
  throw fileError(method, 'write', 'standard output', error);
}

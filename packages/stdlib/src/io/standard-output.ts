import { exit } from '#process';
import { fileError } from '../runtime/file-errors.js';
import { observers } from '../runtime/observers.js';
import { errorCode } from '../runtime/open-file.js';
import { perRun } from '../runtime/per-run.js';
import { notice, standardSink } from '../runtime/standard-streams.js';
import { Output } from './output.js';

const standard = perRun((): { output?: Output } => ({}));

/** Standard output, shared by StdOut and `new Out()`. */
export function standardOutput(): Output {
  const state = standard();
  state.output ??= new Output(standardSink(1), fail, tellObservers);
  return state.output;
}

/** As in Java, whatever is printed after this is dropped. */
export function closeStandardOutput(): void {
  const drop = () =>
    notice(
      'Warning: System.out has been closed, so nothing more is printed. Closing a writer on it closes it too.',
    );
  standard().output = new Output({ write: drop, writeText: drop }, fail);
}

/** Whether the program's last output left its line open. */
export function isShowingPrompt(): boolean {
  return standard().output?.midLine ?? false;
}

function tellObservers(byteCount: number): void {
  for (const observer of observers) observer.output?.(byteCount);
}

function fail(method: string, error: unknown): never {
  // The reader has all it wants, as with `| head -1`.
  if (['EPIPE', 'ECONNRESET', 'EOF'].includes(errorCode(error) ?? '')) exit();
  throw fileError(method, 'write', 'standard output', error);
}

// As much of Node's `process` as means something on a page.
import { ending, exit, job, onEnding, path, realTime, writeAsConsole } from '@course/stdlib/worker';
import type { ProcessMember } from '../supported.js';

function stream(descriptor: 1 | 2) {
  return {
    isTTY: false,
    write(data: string | Uint8Array, ...rest: unknown[]): boolean {
      writeAsConsole(descriptor, data);
      const callback = rest.at(-1);
      if (typeof callback === 'function') queueMicrotask(() => callback());
      return true;
    },
  };
}

const nanoseconds = () => Math.round(realTime() * 1e6);

function hrtime([seconds, rest] = [0, 0]): [number, number] {
  const elapsed = nanoseconds() - (seconds * 1e9 + rest);
  return [Math.floor(elapsed / 1e9), elapsed % 1e9];
}

export const nodeProcess: Record<ProcessMember, unknown> = {
  argv: ['node', job.program, ...job.args],
  env: job.env,
  platform: 'browser',
  stdout: stream(1),
  stderr: stream(2),
  exit: (status?: number | null) => exit(status ?? undefined),
  get exitCode() {
    return ending.status;
  },
  set exitCode(status: number | undefined) {
    ending.status = status;
  },
  /** No signal ever reaches a page. */
  on(event: string, listener: (status: number) => void) {
    if (event === 'exit' || event === 'beforeExit') onEnding(event, () => listener(ending.status ?? 0));
    return nodeProcess;
  },
  cwd: () => path.resolve(),
  uptime: () => realTime() / 1000,
  hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
  nextTick: (callback: (...args: unknown[]) => void, ...args: unknown[]) =>
    queueMicrotask(() => callback(...args)),
};

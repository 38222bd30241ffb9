import { clearTimeout, setTimeout } from 'node:timers';
import { runInNewContext } from 'node:vm';
import { IllegalArgumentException, IllegalStateException } from '../index.js';
import { describe } from '../java/checks.js';
import { runNext } from '../runtime/after-main.js';
import { inputEvents } from './events.js';
import { recordFrames } from './frame-recorder.js';
import {
  DEFAULT_MAX_OUTPUT,
  DEFAULT_TIMEOUT,
  FUNCTION_RULES,
  type FunctionOptions,
  LONGEST_TIMEOUT,
} from './options.js';
import { type Outcome, readOutcome } from './outcome.js';
import { checkAgainst } from './rules.js';
import { makeScratch, prepareRun, removeScratch, type Scratch } from './scratch.js';
import { StandInProcess } from './stand-in-process.js';

/** All that a function did. */
export interface FunctionResult<T> extends Outcome {
  /** What it returned: `undefined` if `process.exit` or the option `frames` ended it first. */
  value: T;
  /** What it gave to `process.exit`, and otherwise 0. */
  status: number;
}

/** An async function's run lasts until its promise settles, and two runs cannot overlap. */
let isRunning = false;

/**
 * Calls a function with its own input, random numbers, clock, canvases and sound, and returns what it did.
 * It runs in this process, with no window or loudspeaker, and its pauses take no real time.
 *
 * ```ts
 * import { StdIn } from '@course/stdlib';
 * import { runFunction } from '@course/stdlib/testing';
 *
 * const { value } = runFunction(() => StdIn.readInt() + StdIn.readInt(), { input: '2 3' }); // 5
 * ```
 * @throws whatever the function throws
 * @throws IllegalStateException if it goes past `timeout` or `maxOutput`
 * @throws IllegalArgumentException if an option is wrong
 */
export function runFunction<T>(fn: () => T, options?: FunctionOptions): ResultOf<T>;
export function runFunction(fn: () => unknown, options: FunctionOptions = {}): unknown {
  if (typeof fn !== 'function') {
    throw new IllegalArgumentException(
      `runFunction: fn must be a function, but it is ${describe(fn)}. To pass arguments, write runFunction(() => f(1, 2)).`,
    );
  }
  checkAgainst('runFunction', options, FUNCTION_RULES);
  if (isRunning) {
    throw new IllegalStateException(
      'runFunction: another function is still running. Is an await missing before an earlier call?',
    );
  }
  const run = new Run(options);
  let isAsync = false;
  try {
    const value = run.call(fn);
    if (!(value instanceof Promise)) return run.finish(value);
    isAsync = true;
    return run
      .settle(value)
      .then((settled) => run.finish(settled))
      .finally(() => run.close());
  } finally {
    if (!isAsync) run.close();
  }
}

/** A function's result, or for an async function the promise of it. */
export type ResultOf<T> = [T] extends [never]
  ? FunctionResult<undefined>
  : [T] extends [Promise<infer Settled>]
    ? Promise<FunctionResult<Settled>>
    : FunctionResult<T>;

/** One call of `runFunction`, from setting the process aside to putting it back. */
class Run {
  private readonly timeout: number;
  /** Until when listeners and timers go on after the function has returned. */
  private readonly runTasksUntil: number;
  private readonly scratch: Scratch;
  private readonly process: StandInProcess;
  private readonly leave: () => void;
  private readonly stopRecording: () => void;

  constructor(options: FunctionOptions) {
    const lastEvent = inputEvents(options.events ?? [], 'runFunction').at(-1)?.at ?? -1;
    this.runTasksUntil = options.frames ? Number.POSITIVE_INFINITY : lastEvent;
    // Time spent at a breakpoint must not count.
    const isDebugging = process.getBuiltinModule('node:inspector').url() !== undefined;
    this.timeout = isDebugging ? LONGEST_TIMEOUT : (options.timeout ?? DEFAULT_TIMEOUT);
    this.scratch = makeScratch();
    const env = prepareRun(this.scratch, options);
    this.process = new StandInProcess(
      env,
      Buffer.from(options.input ?? ''),
      options.maxOutput ?? DEFAULT_MAX_OUTPUT,
    );
    this.leave = this.process.enter();
    this.stopRecording = recordFrames(this.scratch, options.framePictures ?? false);
    isRunning = true;
  }

  /** Calls the student's code. Only a script's timeout can stop a loop on this thread. */
  call(fn: () => unknown): unknown {
    try {
      return runInNewContext('fn()', { fn }, { timeout: this.timeout, displayErrors: false });
    } catch (error) {
      return this.rethrowUnlessExit(
        Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? this.timedOut() : error,
      );
    }
  }

  settle(promise: Promise<unknown>): Promise<unknown> {
    let timer: NodeJS.Timeout;
    return new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(this.timedOut()), this.timeout);
      this.process.once('abort', reject);
      promise.then(resolve, reject);
    })
      .catch((error) => this.rethrowUnlessExit(error))
      .finally(() => clearTimeout(timer));
  }

  finish(value: unknown): FunctionResult<unknown> {
    const { process } = this;
    if (process.status === undefined) {
      this.call(() => {
        while (process.status === undefined && runNext(this.runTasksUntil));
        if (process.status === undefined) process.emit('beforeExit');
      });
    }
    process.isMuted = false;
    this.call(() => process.emit('exit'));
    if (process.failure) throw process.failure;
    this.stopRecording();
    const outcome = readOutcome(this.scratch, process.bytesOf(1), process.bytesOf(2).toString());
    return Object.assign(outcome, { value, status: process.status ?? 0 });
  }

  close(): void {
    isRunning = false;
    try {
      this.leave();
    } finally {
      removeScratch(this.scratch);
    }
  }

  /** Throws what really went wrong, unless the error was only `process.exit` unwinding the stack. */
  private rethrowUnlessExit(error: unknown): undefined {
    if (this.process.failure) throw this.process.failure;
    if (!this.process.isMuted) throw error;
  }

  private timedOut(): Error {
    return new IllegalStateException(
      `runFunction: the function was still running after ${this.timeout} ms. End an animation with the option frames, look for an endless loop, or raise timeout.`,
    );
  }
}

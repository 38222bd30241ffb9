// Loaded before the port. It watches through the library's interface for tools, and writes the trace.
import path from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { Color, Font } from '@course/stdlib';
import { atTimeLimit, type LibraryCall, observe, observeCalls } from '@course/stdlib/tools';
import { callersOf, originOf } from './caller.js';
import { Digest } from './digest.js';
import { BUDGET, type Value } from './format.js';
import { FrameRecorder } from './frames.js';
import { TraceWriter } from './writer.js';

/** What the tool asks for, as JSON in COMPARE_TRACE. */
export interface TracerSettings {
  results: string;
  pixelFrames: number;
  frames?: number | undefined;
  milliseconds?: number | undefined;
}

const NOT_STARTED = ['ERR_MODULE_NOT_FOUND', 'MODULE_NOT_FOUND', 'ERR_UNKNOWN_FILE_EXTENSION'];

function encode(value: unknown): Value {
  if (Number.isFinite(value) || ['string', 'boolean'].includes(typeof value)) return value as Value;
  if (typeof value === 'bigint') return Number(value);
  if (value instanceof Color) return { color: value.getRGB() };
  if (value instanceof Font) return { font: [value.getName(), value.getStyle(), value.getSize()] };
  if (typeof value !== 'object' || value === null) return value === null ? null : { code: String(value) };
  if (!isArray(value)) return { code: '{…}' };
  return { numbers: Buffer.from(Float64Array.from(value, Number).buffer).toString('base64') };
}

function isArray(value: unknown): value is ArrayLike<number> {
  return typeof value === 'object' && Number.isInteger((value as ArrayLike<number> | null)?.length);
}

/** An error's class and those above it. The name comes first, since a bundler may have renamed the class. */
function classesOf(error: unknown): string[] {
  if (!(error instanceof Error)) return [];
  const names = [error.name === 'Error' ? error.constructor.name : error.name];
  for (let type = Object.getPrototypeOf(error); type !== Object.prototype; type = Object.getPrototypeOf(type))
    names.push(type.constructor.name);
  const { code } = error as NodeJS.ErrnoException;
  return [...new Set([...(code === 'ENOENT' ? ['FileNotFoundException'] : []), ...names])];
}

class Tracer {
  readonly #trace: TraceWriter;
  readonly #frames: FrameRecorder;
  readonly #room = { ...BUDGET };
  readonly #untraced = new Digest();
  readonly #drawNumbers = new WeakMap<object, number>();
  #drawCount = 0;
  /** The lines of the call of `show` that is under way. */
  #showing: string | undefined;
  #hasEnded = false;

  constructor(private readonly settings: TracerSettings) {
    this.#trace = new TraceWriter(settings.results);
    this.#frames = new FrameRecorder(this.#trace, settings.pixelFrames);
  }

  start(): void {
    observeCalls((call) => this.#handle(call));
    this.#watchOutput();
    this.#watchFrames();
    this.#watchEnding();
    const { milliseconds } = this.settings;
    if (milliseconds !== undefined) atTimeLimit(milliseconds, () => this.#endAtLimit('seconds'));
  }

  #handle(call: LibraryCall): unknown {
    const { method, role, args } = call;
    if (role === 'random') this.#noteRandom(call);
    else if (role === 'pixel' || (method === 'play' && typeof args[0] === 'number')) this.#noteDetail(call);
    else return this.#traceAction(call);
    return call.run(args);
  }

  #noteRandom({ callee }: LibraryCall): void {
    if (--this.#room.random >= 0) this.#trace.write('random', callersOf(callee, 1, { isDirect: true }), '');
    else if (this.#room.random === -1) this.#trace.write('full', '', 'random');
  }

  #noteDetail({ owner, method, args, callee }: LibraryCall): void {
    if (--this.#room.detail >= 0) {
      const lines = callersOf(callee, 1, { isDirect: true });
      this.#trace.write('call', lines, `${owner}.${method}`, ...args.map(encode));
    } else if (this.#room.detail === -1) this.#trace.write('full', '', 'detail');
  }

  #traceAction(call: LibraryCall): unknown {
    const { owner, method, args } = call;
    const name = `${owner === 'Draw' ? `Draw#${this.#numberOf(call.target as object)}` : owner}.${method}`;
    for (const value of args) if (isArray(value)) this.#room.numbers -= value.length;
    const hasRoom = --this.#room.call >= 0 && this.#room.numbers >= 0;
    const lines = hasRoom ? callersOf(call.callee, this.#depth(), { isDirect: true }) : '';
    if (hasRoom) this.#trace.write('call', lines, name, ...args.map(encode));
    else this.#untraced.add(name, args);

    if (method === 'pause' || method === 'sleep') this.#frames.notePause(lines);
    this.#showing = method === 'show' ? lines : undefined;
    const result = call.run(args);
    if (method === 'save' && /\.(jpe?g|gif)$/i.test(`${args[0]}`)) {
      // A lossy file hides small differences, so its pixels are also saved as a PNG.
      const copy = this.#trace.newFile('png');
      call.run([copy]);
      this.#trace.write('lossless', '', `${args[0]}`, path.basename(copy));
    }
    return result;
  }

  #depth(): number {
    return --this.#room.stacks >= 0 ? BUDGET.callers : 1;
  }

  #numberOf(draw: object): number {
    if (!this.#drawNumbers.has(draw)) this.#drawNumbers.set(draw, ++this.#drawCount);
    return this.#drawNumbers.get(draw) ?? 0;
  }

  /** The library reports what it prints, but console.log has to be caught at the stream. */
  #watchOutput(): void {
    const output = (byteCount: number): void => {
      if (--this.#room.print >= 0)
        this.#trace.write('print', callersOf(output, this.#depth()), '', byteCount);
    };
    observe({ output });
    const { write } = process.stdout;
    Reflect.set(process.stdout, 'write', (...args: unknown[]) => {
      output(Buffer.byteLength(args[0] as string));
      return Reflect.apply(write, process.stdout, args);
    });
  }

  #watchFrames(): void {
    const midi = new Set<string>();
    observe({
      frame: (frame) => {
        if (!frame.isExplicit || this.#showing === undefined) return this.#frames.noteStroke(frame);
        this.#frames.noteShow(frame, this.#showing);
        if (this.#frames.shows === this.settings.frames) this.#endAtLimit('frames');
      },
      keepsFrames: true,
      mutesMidi: true,
      midi: ({ method }) => {
        const use = method.includes('.read') ? 'read' : 'play';
        if (!midi.has(use)) this.#trace.write('midi', '', use);
        midi.add(use);
      },
    });
  }

  #watchEnding(): void {
    // This goes before the library's own monitor, which adds a handler that is not the program's.
    process.prependListener('uncaughtExceptionMonitor', (error: NodeJS.ErrnoException) => {
      if (process.listenerCount('uncaughtException') > 0) return;
      const [origin, classes] = [originOf(error), classesOf(error)];
      // A file that will not load fails before any line of the program has run.
      const isUnreadable = classes[0] === 'TransformError' || (error instanceof SyntaxError && !origin);
      const how = isUnreadable || NOT_STARTED.includes(error?.code ?? '') ? 'unable' : 'error';
      this.#end(
        how,
        origin,
        error instanceof Error ? `${error.name}: ${error.message}` : String(error),
        ...classes,
      );
    });
    // This runs on top of the program's stack, whether it called process.exit or was stopped in mid-loop.
    const atExit = (): void => {
      const lines = callersOf(atExit, BUDGET.callers);
      this.#end(lines ? 'exit' : 'returned', lines);
      const { calls, sum } = this.#untraced;
      if (calls > 0) this.#trace.write('digest', '', '', calls, sum);
      this.#trace.stopBuffering();
      this.#frames.keepLast();
    };
    process.once('exit', atExit);
  }

  #endAtLimit(limit: 'frames' | 'seconds'): void {
    this.#end('limit', callersOf(this.#endAtLimit, BUDGET.callers), limit);
    process.exit(0);
  }

  #end(how: string, lines: string, ...values: string[]): void {
    if (!this.#hasEnded) this.#trace.write('end', lines, how, ...values);
    this.#hasEnded = true;
  }
}

if (isMainThread && process.env.COMPARE_TRACE) {
  const settings = JSON.parse(process.env.COMPARE_TRACE);
  delete process.env.COMPARE_TRACE;
  new Tracer(settings).start();
}

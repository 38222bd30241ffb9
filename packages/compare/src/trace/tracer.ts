// Watches a port through the library's interface for tools, and writes the trace.
import path from 'node:path';
import { Color, Font } from '@course/stdlib';
import { atTimeLimit, type LibraryCall, observe, observeCalls } from '@course/stdlib/tools';
import { callersOf, forgetPlaces, originOf } from './caller.js';
import { Chance } from './chance.js';
import { Digest } from './digest.js';
import { causeOf, classesOf, failedToLoad, javaMessageOf } from './errors.js';
import { BUDGET, type Value } from './format.js';
import { FrameRecorder } from './frames.js';
import { LineByLine } from './input.js';
import { TraceWriter } from './writer.js';

/** What the tool asks for. */
export interface TracerSettings {
  results: string;
  pixelFrames: number;
  frames?: number | undefined;
  milliseconds?: number | undefined;
  /** Whether all that the port reads of its input goes through `input`. */
  seesReads: boolean;
}

/** Where code that a tool has added to a port leaves its findings. */
const OBSERVED = '__observed';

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

export class Tracer {
  readonly input: LineByLine = new LineByLine((position) =>
    this.#trace.write('input', callersOf(this.input.read, 1), `${position}`, this.#printed),
  );
  readonly #chance = new Chance();
  readonly #trace: TraceWriter;
  readonly #frames: FrameRecorder;
  readonly #room = { ...BUDGET };
  readonly #untraced = new Digest();
  readonly #drawNumbers = new WeakMap<object, number>();
  #drawCount = 0;
  /** The lines of the call of `show` that is under way. */
  #showing: string | undefined;
  #printed = 0;
  #isRefused = false;
  #hasEnded = false;

  constructor(private readonly settings: TracerSettings) {
    this.#trace = new TraceWriter(settings.results);
    this.#frames = new FrameRecorder(this.#trace, settings.pixelFrames);
  }

  /** Returns the way to stop, for a process that goes on to another port. */
  start(): () => void {
    forgetPlaces();
    Math.random = () => this.#chance.random();
    const undo = [observeCalls((call) => this.#handle(call)), this.#chance.watchSeed()];
    this.#watchOutput();
    this.#watchFrames();
    const { milliseconds, seesReads } = this.settings;
    if (!seesReads) this.#trace.write('full', '', 'input');
    if (milliseconds !== undefined) atTimeLimit(milliseconds, () => this.#endAtLimit('seconds'));
    return () => {
      for (const step of undo) step();
    };
  }

  #handle(call: LibraryCall): unknown {
    const { method, role, args } = call;
    if (role === 'random') this.#noteRandom(call);
    else if (role === 'pixel' || (method === 'play' && typeof args[0] === 'number')) this.#noteDetail(call);
    else return this.#traceAction(call);
    return call.run(args);
  }

  #noteRandom({ owner, callee }: LibraryCall): void {
    const name = owner === 'StdRandom' && this.#chance.isSeededByProgram ? 'seeded' : '';
    if (--this.#room.random >= 0) this.#trace.write('random', callersOf(callee, 1, { isDirect: true }), name);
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
      this.#printed += byteCount;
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

  /** Takes note of an error that ends the port. */
  noteError(thrown: unknown): void {
    const error = causeOf(thrown);
    const origin = originOf(error);
    const text = error instanceof Error ? `${error.name}: ${error.message}` : String(error);
    if (!this.#hasEnded) this.#trace.write('thrown', '', '', javaMessageOf(error));
    this.#end(failedToLoad(error, origin) ? 'unable' : 'error', origin, text, ...classesOf(error));
  }

  noteRefusal(attempt: string): void {
    if (this.#isRefused) return;
    this.#isRefused = true;
    this.#trace.write('refused', callersOf(this.noteRefusal, 1), attempt);
  }

  /** Call it on top of the port's stack, whether that called process.exit or was stopped in mid-loop. */
  finish(): void {
    const lines = callersOf(this.finish, BUDGET.callers);
    this.#end(lines ? 'exit' : 'returned', lines);
    const { calls, sum } = this.#untraced;
    if (calls > 0) this.#trace.write('digest', '', '', calls, sum);
    const observed = JSON.stringify(Reflect.get(globalThis, OBSERVED));
    if (observed !== undefined) this.#trace.write('observed', '', observed);
    Reflect.deleteProperty(globalThis, OBSERVED);
    this.#trace.stopBuffering();
    this.#frames.keepLast();
    this.#trace.close();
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

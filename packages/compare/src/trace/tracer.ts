// Loaded before the port. It wraps the library from outside, so the library itself holds no tracing code.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import * as library from '@course/stdlib';
import { callerOf, originOf } from './caller.js';
import { BUDGET, type Value } from './format.js';

type Method = (...args: unknown[]) => unknown;

const FLUSH_AT = 1 << 16;
/** The methods that are traced. Those that only ask are not: a port may call them more or less often, to no effect. */
const NOT_A_QUESTION = /^(?!get|is|has|mouse|next|read$)/;
const TRACED = {
  StdDraw: NOT_A_QUESTION,
  StdAudio: NOT_A_QUESTION,
  StdStats: /^plot/,
  Picture: /^(set|show|hide|save)/,
};
const NOT_STARTED = /^(ERR_MODULE_NOT_FOUND|MODULE_NOT_FOUND|ERR_UNKNOWN_FILE_EXTENSION)$/;

const { writeSync } = fs;
const room = { ...BUDGET };
let traceFile: number;
let pending = '';
let insideLibrary = false;
let hasEnded = false;

function write(...entry: Value[]): void {
  pending += `${JSON.stringify(entry)}\n`;
  if (pending.length > FLUSH_AT) flush();
}

function flush(): void {
  const text = pending;
  pending = '';
  writeSync(traceFile, text);
}

function encode(value: unknown): Value {
  if (Number.isFinite(value) || ['string', 'boolean'].includes(typeof value)) return value as Value;
  if (value instanceof library.Color) return { color: value.getRGB() };
  if (value instanceof library.Font) return { font: [value.getName(), value.getStyle(), value.getSize()] };
  if (typeof value !== 'object' || value === null) return value === null ? null : { code: String(value) };
  const array = value as ArrayLike<number>;
  if (!Number.isInteger(array.length)) return { code: '{…}' };
  room.numbers -= array.length;
  if (room.numbers < 0) return null;
  return { numbers: Buffer.from(Float64Array.from(array, Number).buffer).toString('base64') };
}

function record(kind: 'call' | 'print' | 'random', callee: Method, name: string, args: unknown[]): void {
  if (room[kind] < 0) return;
  const values = args.map(encode);
  room[kind] = kind === 'call' && room.numbers < 0 ? -1 : room[kind] - 1;
  if (room[kind] < 0) write('full', '', kind);
  else write(kind, (kind !== 'print' && callerOf(callee, 1)) || callerOf(callee), name, ...values);
}

function end(how: string, place: string, message = ''): void {
  if (!hasEnded) write('end', place, how, message);
  hasEnded = true;
}

/** Records each call that the program makes of a method, but not those that the library makes of itself. */
function wrap(owner: object, key: string, kind: 'call' | 'random', name: string): void {
  const original: Method = Reflect.get(owner, key);
  Reflect.set(owner, key, function traced(this: unknown, ...args: unknown[]) {
    if (insideLibrary) return original.apply(this, args);
    record(kind, traced, name, kind === 'call' ? args : []);
    insideLibrary = true;
    try {
      return original.apply(this, args);
    } finally {
      insideLibrary = false;
    }
  });
}

function methodsOf(owner: object, names: RegExp): string[] {
  const properties = Object.entries(Object.getOwnPropertyDescriptors(owner));
  return properties
    .filter(([key, { value }]) => typeof value === 'function' && names.test(key))
    .map(([key]) => key);
}

function traceCalls(): void {
  const { StdRandom, Picture } = library;
  for (const [name, names] of Object.entries(TRACED)) {
    const owner: object = name === 'Picture' ? Picture.prototype : Reflect.get(library, name);
    for (const key of methodsOf(owner, names)) wrap(owner, key, 'call', `${name}.${key}`);
  }
  for (const key of methodsOf(StdRandom, /^(?!.etSeed)/)) wrap(StdRandom, key, 'random', '');
  wrap(Math, 'random', 'random', '');
}

/** StdOut writes to the descriptor, looking `fs.writeSync` up at each call, and console.log to the stream. */
function traceOutput(): void {
  Reflect.set(fs, 'writeSync', function traced(...args: unknown[]) {
    const written: number = Reflect.apply(writeSync, fs, args);
    if (args[0] === 1) record('print', traced, '', [written]);
    return written;
  });
  syncBuiltinESMExports();
  const { write: writeToStream } = process.stdout;
  Reflect.set(process.stdout, 'write', function traced(...args: unknown[]) {
    record('print', traced, '', [Buffer.byteLength(args[0] as string)]);
    return Reflect.apply(writeToStream, process.stdout, args);
  });
}

function traceEnding(): void {
  let ranOut = false;
  process.on('beforeExit', () => {
    ranOut = true;
  });
  process.on('uncaughtExceptionMonitor', (error: NodeJS.ErrnoException) => {
    const isUnreadable = /^Transform failed|does not provide an export named/.test(error?.message);
    end(
      isUnreadable || NOT_STARTED.test(error?.code ?? '') ? 'unable' : 'error',
      originOf(error),
      String(error),
    );
  });
  // This runs on top of the program's stack, whether it called process.exit or was stopped in mid-loop.
  process.on('exit', function atExit() {
    if (!ranOut) end('exit', callerOf(atExit));
    flush();
  });
}

if (isMainThread && process.env.COMPARE_TRACE) {
  traceFile = fs.openSync(process.env.COMPARE_TRACE, 'w');
  delete process.env.COMPARE_TRACE;
  traceCalls();
  traceOutput();
  traceEnding();
}

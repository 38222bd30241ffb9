// Whether two calls do the same.
import { OBSERVED_CALLS } from '@course/stdlib/tools';
import type { Entry, Value } from '../trace/format.js';
import { areClose, firstMismatch, type Tolerance } from './numbers.js';

const [BLACK, WHITE] = [{ color: 0xff000000 | 0 }, { color: -1 }];
/** What a call with no arguments stands for. */
const DEFAULTS: Record<string, Value[]> = {
  clear: [WHITE],
  setPenColor: [BLACK],
  setPenRadius: [0.002],
  setCanvasSize: [512, 512],
  setFont: [{ font: ['SansSerif', 0, 16] }],
  setScale: [0, 1],
  setXscale: [0, 1],
  setYscale: [0, 1],
};
const SYNONYMS: Record<string, string> = {
  'StdAudio.loop': 'StdAudio.loopInBackground',
  'StdAudio.close': 'StdAudio.drain',
  'Picture.setRGB': 'Picture.set',
  'Picture.setARGB': 'Picture.set',
};
const TAKES_FILE = /^StdAudio|\.(picture|save|read)$/;

/** A call, without its place. */
export type Call = Pick<Entry, 'name' | 'values'>;

/** `line`, of `StdDraw.line`. */
export function methodOf({ name }: Call): string {
  return name.slice(name.indexOf('.') + 1);
}

/** Whether a call sets one pixel. */
export function isPixelCall(call: Call): boolean {
  return OBSERVED_CALLS[call.name.split('.')[0]]?.pixel?.includes(methodOf(call)) ?? false;
}

/** One spelling for calls that mean the same, such as `setPenColor(0, 0, 0)` and `setPenColor()`. */
export function canonical(call: Call): Call {
  const method = methodOf(call);
  const name = method === 'pause' ? 'Thread.sleep' : (SYNONYMS[call.name] ?? call.name);
  let values = call.values.length === 0 ? (DEFAULTS[method] ?? []) : call.values;
  const isByte = (value: Value): value is number => value === (Number(value) & 255);
  if (method === 'setPenColor' && values.length === 3 && values.every(isByte)) {
    values = [{ color: values.reduce((packed, channel) => (packed << 8) | channel, 255) }];
  } else if (name === 'Picture.set' && typeof values[2] === 'number') {
    values = values.with(2, { color: values[2] | 0 });
  } else if (TAKES_FILE.test(name)) {
    // The two programs may live in different folders. What is in the file shows in the picture and the sound,
    // but for MIDI, which is never heard.
    const isHeard = (value: Value): value is string =>
      typeof value === 'string' && !/\.(midi?|rmi)$/i.test(value);
    values = values.map((value) => (isHeard(value) ? value.replace(/.*[/\\]/, '') : value));
  }
  return { name, values };
}

/** The numbers in an array argument. */
export function numbersIn(value: Value | undefined): Float64Array | undefined {
  if (typeof value !== 'object' || !value || !('numbers' in value)) return undefined;
  return new Float64Array(new Uint8Array(Buffer.from(value.numbers, 'base64')).buffer);
}

/** The first position at which two arrays differ, or -1. */
export function firstWrongElement(a: Float64Array, b: Float64Array, tolerance: Tolerance): number {
  const index = a.findIndex((value, i) => i >= b.length || !areClose(value, b[i], tolerance));
  return index < 0 && b.length > a.length ? a.length : index;
}

function areSame(a: Value | undefined, b: Value | undefined, tolerance: Tolerance): boolean {
  if (typeof a === 'number' && typeof b === 'number') return areClose(a, b, tolerance);
  if (typeof a === 'string' && typeof b === 'string') return !firstMismatch(a, b, tolerance);
  const [left, right] = [numbersIn(a), numbersIn(b)];
  return left && right
    ? firstWrongElement(left, right, tolerance) < 0
    : JSON.stringify(a) === JSON.stringify(b);
}

/** The position of the first argument that differs, or -1. */
export function firstWrongArgument(a: Call, b: Call, tolerance: Tolerance): number {
  const longer = a.values.length > b.values.length ? a : b;
  return longer.values.findIndex((_, i) => !areSame(a.values[i], b.values[i], tolerance));
}

/** Whether two calls do the same. */
export function areSameCall(a: Call, b: Call, tolerance: Tolerance): boolean {
  const isVerbatim = (value: Value, i: number) => value === b.values[i];
  if (a.name === b.name && a.values.length === b.values.length && a.values.every(isVerbatim)) return true;
  const [left, right] = [canonical(a), canonical(b)];
  return left.name === right.name && firstWrongArgument(left, right, tolerance) < 0;
}

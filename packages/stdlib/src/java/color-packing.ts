// The ways to spell a colour, each checked and packed into one ARGB int.
import { checkBoolean, checkFinite, checkInt, reject, rejectArgumentCount } from './checks.js';
import { hsbToRgb } from './hsb.js';

const CHANNEL_NAMES = ['red', 'green', 'blue', 'alpha'];
const FRACTION_ADVICE =
  'For levels from 0 to 1, write Color.fromFloats(red, green, blue). To drop a fraction, use Math.trunc.';

/** Refuses anything but 32 bits: `0xff336699` is a negative int in Java and a large positive number here. */
export function checkPackedColor(method: string, name: string, value: unknown): asserts value is number {
  if (typeof value !== 'number' || ((value | 0) !== value && value >>> 0 !== value))
    checkInt(method, name, value);
}

/** Refuses red, green, blue or alpha that is not a whole number from 0 to 255. */
export function checkChannels(method: string, values: unknown[]): void {
  for (const [i, value] of values.entries()) checkInt(method, CHANNEL_NAMES[i], value, 0, 255);
}

/** Checks and packs the arguments of any of Color's constructors, with plain channels on a short path. */
export function packArguments(red: number, green: number, blue: number, alpha: number | undefined): number {
  const opacity = alpha === undefined ? 255 : alpha;
  if (
    (red & 255) === red &&
    (green & 255) === green &&
    (blue & 255) === blue &&
    (opacity & 255) === opacity
  ) {
    return (((((opacity << 8) | red) << 8) | green) << 8) | blue;
  }
  return packAnyForm(red, green, blue, alpha);
}

function packAnyForm(first: unknown, second: unknown, blue: unknown, alpha: unknown): number {
  const method = 'new Color';
  if (blue === undefined && alpha === undefined) {
    if (typeof second === 'number')
      rejectArgumentCount(method, 2, '(red, green, blue), with alpha or not, or (rgb)');
    checkPackedColor(method, 'rgb', first);
    if (second !== undefined) checkBoolean(method, 'hasAlpha', second);
    return second ? first | 0 : first | 0xff000000;
  }
  const channels = [first, second, blue, alpha === undefined ? 255 : alpha];
  for (const [i, value] of channels.entries()) {
    if (Number.isFinite(value) && !Number.isInteger(value))
      reject(method, CHANNEL_NAMES[i], value, 'be a whole number from 0 to 255', FRACTION_ADVICE);
  }
  checkChannels(method, channels);
  return packArguments(...(channels as [number, number, number, number]));
}

/** Checks and packs red, green, blue and alpha from 0 to 1. */
export function packLevels(method: string, levels: unknown[]): number {
  const [red, green, blue, alpha] = levels.map((level, i) => {
    checkFinite(method, CHANNEL_NAMES[i], level);
    const channel = Math.trunc(Math.fround(Math.fround(level) * 255) + 0.5);
    if (channel < 0 || channel > 255) reject(method, CHANNEL_NAMES[i], level, 'be from 0 to 1');
    return channel;
  });
  return packArguments(red, green, blue, alpha);
}

/** Checks and packs a hue, saturation and brightness. */
export function packHsb(method: string, hue: number, saturation: number, brightness: number): number {
  checkFinite(method, 'hue', hue);
  checkFinite(method, 'saturation', saturation);
  checkFinite(method, 'brightness', brightness);
  return hsbToRgb(hue, saturation, brightness);
}

// Ink on one opaque pixel, with the rounding that both Cairo and Java2D use.

/** No ink is this: one that lets all of a pixel stay adds nothing to it. */
const UNKNOWN = -1;

/** a × b ÷ 255, rounded. */
export function times(a: number, b: number): number {
  const product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

/** Does `times` to a pixel's red and blue at once, and to its green. */
function scaled(pixel: number, factor: number): number {
  const pair = (Math.imul(pixel & 0xff00ff, factor) + 0x800080) | 0;
  const green = (Math.imul(pixel & 0xff00, factor) + 0x8000) | 0;
  return (
    (((pair + ((pair >> 8) & 0xff00ff)) >> 8) & 0xff00ff) |
    (((green + ((green >> 8) & 0xff00)) >> 8) & 0xff00)
  );
}

/** Ink of a strength from 0 to 255, ready to be laid over many pixels. Its top byte is the share of a pixel that stays. */
export function premultiply(argb: number, strength: number): number {
  return ((255 - strength) << 24) | scaled(argb, strength);
}

/** An opaque pixel under premultiplied ink. */
export function over(pixel: number, ink: number): number {
  return (ink + scaled(pixel, ink >>> 24)) | (255 << 24);
}

let inks: Int32Array | undefined;
let inksColor = 0;

/** A colour's ink at each coverage from 0 to 255, for `inkAt`. It holds until the next call. */
export function inksOf(argb: number): Int32Array {
  if (inks && argb === inksColor) return inks;
  inksColor = argb;
  inks ??= new Int32Array(256);
  return inks.fill(UNKNOWN);
}

/** Works out an ink the first time that it is needed. */
export function inkAt(table: Int32Array, coverage: number): number {
  const ink = table[coverage];
  return ink === UNKNOWN ? mixInk(table, coverage) : ink;
}

function mixInk(table: Int32Array, coverage: number): number {
  table[coverage] = premultiply(inksColor, times(coverage, inksColor >>> 24));
  return table[coverage];
}

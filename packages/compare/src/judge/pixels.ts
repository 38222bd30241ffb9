// Comparing two images.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { IllegalArgumentException, Picture } from '@course/stdlib';
import { comparePixels, type Pixels, pixelsOf } from '@course/stdlib/tools';
import { type Both, both, type Run } from '../model.js';
import { count } from '../text.js';
import type { Finding } from './finding.js';
import { methodOf } from './same-call.js';

/** Two decoders of one JPEG may be this many levels apart. Any more is a real difference. */
const MOST_DECODER_GAP = 4;

/** Whether there is text on any canvas. The two renderers hint glyphs differently, so it needs more room. */
export function hasText({ ts }: Both<Run>): boolean {
  return ts.trace.call.some((call) => methodOf(call).startsWith('text'));
}

export function sizeFinding(sizes: Both<{ width: number; height: number }>): Finding | undefined {
  const { java, ts } = sizes;
  if (java.width === ts.width && java.height === ts.height) return undefined;
  const ratio = ts.width / java.width;
  const isScaled = [2, 0.5].includes(ratio) && ts.height === ratio * java.height;
  return {
    summary: 'the sizes differ',
    sides: both((side) => `${sizes[side].width}×${sizes[side].height} pixels`),
    advice: isScaled
      ? 'The 2016 and classic editions save a drawing at half the size of later ones. Check --edition.'
      : undefined,
  };
}

function spellPixel(pixels: Both<Pixels>, index: number): Both<string> {
  const where = `pixel (${index % pixels.java.width}, ${Math.floor(index / pixels.java.width)})`;
  return both(
    (side) => `${where} is RGBA ${pixels[side].data.subarray(4 * index, 4 * index + 4).join(', ')}`,
  );
}

/** For what two renderers have drawn, which is never quite the same at the edges. */
export function judgeDrawings(pixels: Both<Pixels>, tolerance: number): Finding {
  const wrongSize = sizeFinding(pixels);
  if (wrongSize) return wrongSize;
  const { distance, wrongPixels, mask } = comparePixels(pixels.java, pixels.ts);
  const summary = `${pixels.java.width}×${pixels.java.height}, distance ${distance.toFixed(3)} (limit ${tolerance})`;
  if (distance <= tolerance) return { summary };
  return {
    summary: `${summary}, ${count(wrongPixels, 'wrong pixel')}`,
    sides: spellPixel(pixels, mask.indexOf(1)),
  };
}

/** The largest difference in a channel of one pixel. Java may lose the colour of a pixel that is wholly transparent. */
function gapAt({ java, ts }: Both<Pixels>, at: number): number {
  if (
    ts.data[at + 3] === 0 &&
    (java.data[at] | java.data[at + 1] | java.data[at + 2] | java.data[at + 3]) === 0
  )
    return 0;
  let gap = 0;
  for (let i = at; i < at + 4; i++) gap = Math.max(gap, Math.abs(java.data[i] - ts.data[i]));
  return gap;
}

/** For pixels that the programs computed, which may be `allowance` levels apart and no more. */
export function judgeExactly(pixels: Both<Pixels>, allowance: number): Finding {
  const wrongSize = sizeFinding(pixels);
  if (wrongSize) return { ...wrongSize, advice: undefined };
  let [wrong, first] = [0, 0];
  for (let at = pixels.java.data.length - 4; at >= 0; at -= 4) {
    if (gapAt(pixels, at) > allowance) [wrong, first] = [wrong + 1, at / 4];
  }
  const size = `${pixels.java.width}×${pixels.java.height}`;
  if (wrong === 0) return { summary: `${size}, every pixel` };
  return { summary: `${size}, ${count(wrong, 'wrong pixel')}`, sides: spellPixel(pixels, first) };
}

/** The pixels in an image file's bytes, or undefined if it is not one. */
export function decodeImage(bytes: Buffer, extension: string, scratch: string): Pixels | undefined {
  const file = path.join(scratch, `image${extension}`);
  writeFileSync(file, bytes);
  try {
    return pixelsOf(new Picture(file));
  } catch (error) {
    if (error instanceof IllegalArgumentException) return undefined;
    throw error;
  }
}

/** How many levels computed pixels may be apart, because the two sides read a JPEG differently. It is nearly always 0. */
export function jpegAllowance({ jpegs }: Run, scratch: string): number {
  let gap = 0;
  for (const { bytes, pixels: java } of jpegs) {
    const ts = decodeImage(bytes, '.jpg', scratch);
    if (ts?.data.length !== java.data.length) continue;
    const pixels = { java, ts };
    for (let at = 0; at < ts.data.length; at += 4) gap = Math.max(gap, gapAt(pixels, at));
  }
  return gap <= MOST_DECODER_GAP ? 2 * gap : 0;
}

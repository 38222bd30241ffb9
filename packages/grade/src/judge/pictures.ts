// Compares what two runs showed last.
import { count } from '@course/compare/text';
import { comparePixels, differenceImage, type Pixels } from '@course/stdlib/pixel-difference';
import { encode } from 'fast-png';
import { unzlibSync } from 'fflate';
import type { Tolerance } from '../assignment/format.js';
import { isSame } from '../files.js';
import type { Finding } from './finding.js';
import type { Image, Window } from './recording.js';

/** Two right drawings may differ where edges are smoothed. Two right photo filters differ only in rounding. */
const USUAL = { canvas: { picture: 0.02, color: 48 }, photo: { picture: 0, color: 1 } };
/** An area is of another shade if more pixels than lie on edges are off by more than this. */
const SHADE_LEVELS = 2;
/** A larger picture is not unpacked only to be shown. */
const MOST_PIXELS_SHOWN = 2 ** 23;

export interface PictureRules {
  isCanvas: boolean;
  tolerance: Tolerance | undefined;
}

export function pixelsOf({ width, height, deflated }: Image): Pixels {
  const data = unzlibSync(deflated, { out: new Uint8Array(4 * width * height) });
  for (let at = 0; at < data.length; at += 4) {
    const blue = data[at];
    data[at] = data[at + 2];
    data[at + 2] = blue;
  }
  return { width, height, data };
}

const shown = (caption: string, pixels: Pixels) => ({ caption, png: encode(pixels, { zlib: { level: 3 } }) });

/** About a thousand of the wrong pixels, evenly spread. */
function sampleOf(mask: Uint8Array, wrongPixels: number): number[] {
  const step = Math.ceil(wrongPixels / 1000);
  const sample: number[] = [];
  for (let at = mask.indexOf(1), seen = 0; at >= 0; at = mask.indexOf(1, at + 1))
    if (seen++ % step === 0) sample.push(at);
  return sample;
}

/** Where most of some pixels are, in words. */
function regionOf(sample: number[], { width, height }: Pixels): string {
  function third(places: number[], size: number, names: string[]): string {
    const sorted = places.toSorted((a, b) => a - b);
    const [from, to] = [0.1, 0.9].map((share) => sorted[Math.floor(share * sorted.length)]);
    return to - from > size / 2 ? '' : names[Math.floor((1.5 * (from + to)) / size)];
  }
  const row = third(
    sample.map((at) => Math.floor(at / width)),
    height,
    ['upper', 'middle', 'lower'],
  );
  const column = third(
    sample.map((at) => at % width),
    width,
    ['left', 'middle', 'right'],
  );
  const words = [...new Set([row, column])].filter(Boolean).join(' ');
  return words ? `mostly in its ${words} part` : 'all over it';
}

/** The commonest pair of a right and a wrong colour, if it makes up most of the difference. */
function colorRemark(sample: number[], pictures: Pixels[]): string {
  const pairs = new Map<string, number>();
  for (const at of sample) {
    const [want, got] = pictures.map(({ data }) => data.subarray(4 * at, 4 * at + 3).join(', '));
    const remark = want === got ? '' : ` Most should have the color (${want}), and have (${got}).`;
    pairs.set(remark, (pairs.get(remark) ?? 0) + 1);
  }
  return [...pairs].find(([, times]) => times > 0.6 * sample.length)?.[0] ?? '';
}

/** Compares two pictures of one size. `subject` starts a sentence. */
export function judgePixels(
  subject: string,
  expected: Pixels,
  actual: Pixels,
  { isCanvas, tolerance }: PictureRules,
): Finding | undefined {
  const { picture, color } = { ...USUAL[isCanvas ? 'canvas' : 'photo'], ...tolerance };
  let difference = comparePixels(expected, actual, color);
  if (difference.distance <= picture) {
    if (!isCanvas || tolerance?.color !== undefined) return undefined;
    difference = comparePixels(expected, actual, SHADE_LEVELS);
    if (difference.distance <= 1 + picture) return undefined;
  }
  const { mask, wrongPixels } = difference;
  const sample = sampleOf(mask, wrongPixels);
  return {
    message: `${subject} has ${count(wrongPixels, 'wrong pixel')}, ${regionOf(sample, expected)}.${colorRemark(sample, [expected, actual])}`,
    pictures: [
      shown('Expected', expected),
      shown('Got', actual),
      shown('Wrong pixels, in red', differenceImage(expected, difference)),
    ],
  };
}

export function judgeImage(
  subject: string,
  expected: Image,
  actual: Image,
  rules: PictureRules,
): Finding | undefined {
  if (expected.width === actual.width && expected.height === actual.height) {
    if (isSame(expected.deflated, actual.deflated)) return undefined;
    return judgePixels(subject, pixelsOf(expected), pixelsOf(actual), rules);
  }
  const [want, got] = [expected, actual].map(({ width, height }) => `${width}×${height}`);
  const isShown = actual.width * actual.height <= MOST_PIXELS_SHOWN;
  return {
    message: `${subject} should be ${want} pixels, but it is ${got}.${rules.isCanvas ? ' Check setCanvasSize: a drawing has twice as many pixels each way.' : ''}`,
    pictures: [shown('Expected', pixelsOf(expected)), ...(isShown ? [shown('Got', pixelsOf(actual))] : [])],
  };
}

/** A finding, if a run has more or fewer windows than it should. */
export function judgeWindowCount(expected: Window[], actual: Window[]): Finding | undefined {
  if (expected.length === actual.length) return undefined;
  const missing = expected[actual.length];
  return {
    message:
      actual.length === 0
        ? 'The program showed no picture. With double buffering, nothing appears until show is called.'
        : `The program should show ${count(expected.length, 'window')}, but it showed ${actual.length}.`,
    pictures: missing && [shown('Expected', pixelsOf(missing.image))],
  };
}

export function judgePictures(
  expected: Window[],
  actual: Window[],
  tolerance: Tolerance | undefined,
): Finding | undefined {
  for (const [i, { image, isCanvas }] of expected.slice(0, actual.length).entries()) {
    const subject = expected.length > 1 ? `The picture in window ${i + 1}` : 'The picture';
    const finding = judgeImage(subject, image, actual[i].image, { isCanvas, tolerance });
    if (finding) return finding;
  }
  return judgeWindowCount(expected, actual);
}

import { AssertionError } from 'node:assert';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { type PictureDistanceOptions, THRESHOLD } from './picture-distance.js';
import { comparePixels, differenceImage, type Pixels, sizeMismatch } from './pixel-difference.js';
import { encodePng, type PictureSource, pixelsOf } from './pixels.js';
import { checkAgainst, PATH, type Rule } from './rules.js';

const TOLERANCE: Rule = ['a number, 0 or more', (value) => typeof value === 'number' && value >= 0];

/** How strict {@link assertPicture} is, and where it leaves its evidence. */
export interface PictureAssertionOptions extends PictureDistanceOptions {
  /** The largest {@link pictureDistance} that passes: 0.02 unless given. */
  tolerance?: number;
  /** Where a failure writes its image: `<expected's name>.diff.png` in the working folder unless given. */
  diffFile?: string;
}

/**
 * Checks that a picture looks like the expected one. A failure writes an image with the wrong pixels in red,
 * and the picture itself beside that as `….actual.png`.
 * @throws AssertionError if there is no picture, or it is too far from the expected one
 */
export function assertPicture(
  actual: PictureSource | undefined,
  expected: PictureSource,
  options: PictureAssertionOptions = {},
): void {
  checkAgainst('assertPicture', options, { tolerance: TOLERANCE, threshold: THRESHOLD, diffFile: PATH });
  const { tolerance = 0.02, threshold, diffFile = defaultDiffFile(expected) } = options;
  function fail(message: string): never {
    throw new AssertionError({ message, stackStartFn: assertPicture });
  }
  const want = pixelsOf(expected);
  if (actual === undefined) fail('There is no picture: the program showed nothing.');
  const got = pixelsOf(actual);
  const actualFile = `${diffFile.replace(/(\.diff)?\.png$/i, '')}.actual.png`;

  const mismatch = sizeMismatch(want, got);
  if (mismatch) fail(`${mismatch} It is in ${write(actualFile, got)}`);
  const difference = comparePixels(want, got, threshold);
  if (difference.distance <= tolerance) return;
  const { wrongPixels } = difference;
  fail(
    `The picture has ${wrongPixels} wrong ${wrongPixels === 1 ? 'pixel' : 'pixels'}: its distance is ${difference.distance.toFixed(4)}, and ${tolerance} is allowed.
  wrong pixels in red: ${write(diffFile, differenceImage(want, difference))}
  the picture itself:  ${write(actualFile, got)}`,
  );
}

function defaultDiffFile(expected: PictureSource): string {
  return `${typeof expected === 'string' ? path.parse(expected).name : 'picture'}.diff.png`;
}

function write(file: string, pixels: Pixels): string {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, encodePng(pixels));
  return path.resolve(file);
}

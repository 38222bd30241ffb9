import { AssertionError } from 'node:assert';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { comparePixels, differenceImage, sizeMismatch } from './picture-distance.js';
import { encodePng, type PictureSource, type Pixels, pixelsOf } from './pixels.js';

/** How strict {@link assertPicture} is, and where it leaves its evidence. */
export interface PictureAssertionOptions {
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
  { tolerance = 0.02, diffFile = defaultDiffFile(expected) }: PictureAssertionOptions = {},
): void {
  function fail(message: string): never {
    throw new AssertionError({ message, stackStartFn: assertPicture });
  }
  if (!(tolerance >= 0)) throw new RangeError(`tolerance must be 0 or more, but it is ${tolerance}.`);
  const want = pixelsOf(expected);
  if (actual === undefined) fail('There is no picture: the program showed nothing.');
  const got = pixelsOf(actual);
  const actualFile = `${diffFile.replace(/(\.diff)?\.png$/i, '')}.actual.png`;

  const mismatch = sizeMismatch(want, got);
  if (mismatch) fail(`${mismatch} It is in ${write(actualFile, got)}`);
  const difference = comparePixels(want, got);
  if (difference.distance <= tolerance) return;
  fail(
    `The picture has ${difference.wrongPixels} wrong pixels: its distance is ${difference.distance.toFixed(4)}, and ${tolerance} is allowed.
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

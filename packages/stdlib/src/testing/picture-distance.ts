import { comparePixels } from './pixel-difference.js';
import { type PictureSource, pixelsOf } from './pixels.js';
import { checkAgainst, wholeNumber } from './rules.js';

export const THRESHOLD = wholeNumber(0, 255);

/** When a pixel counts as wrong. */
export interface PictureDistanceOptions {
  /** How many levels, from 0 to 255, a channel may be off: 48 unless given, which forgives smoothed edges. */
  threshold?: number;
}

/**
 * How far a picture is from the expected one: wrong pixels (a channel more than `threshold` off) for each edge pixel of
 * the expected picture, so that empty space hides nothing. Equal pictures give 0. Faithful shapes stay under
 * 0.02, and text drawn by another renderer under 0.5.
 * @throws Error if the sizes differ, or a picture cannot be read
 */
export function pictureDistance(
  expected: PictureSource,
  actual: PictureSource,
  options: PictureDistanceOptions = {},
): number {
  checkAgainst('pictureDistance', options, { threshold: THRESHOLD });
  return comparePixels(pixelsOf(expected), pixelsOf(actual), options.threshold).distance;
}

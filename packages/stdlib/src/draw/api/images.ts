import { checkFinite, checkNotNegative } from '../../java/checks.js';
import { findSprite } from '../sprite-cache.js';
import { stage } from '../stage.js';
import { checkNoSurplus, checkPosition } from './arguments.js';
import { drawIfTiny } from './marks.js';

/**
 * Draws a PNG, JPEG, GIF or BMP image at its own size, centred on (x, y) and turned anticlockwise by `degrees`.
 * The file is looked for from the working folder, then beside your program. It may also be a URL.
 * @throws IllegalArgumentException if the image is missing or cannot be read
 */
export function picture(x: number, y: number, filename: string, degrees?: number): void;
/**
 * Draws an image centred on (x, y), stretched to a width and height in your own coordinates.
 * @throws IllegalArgumentException if the image is missing or cannot be read, or a size is negative
 */
export function picture(
  x: number,
  y: number,
  filename: string,
  scaledWidth: number,
  scaledHeight: number,
  degrees?: number,
): void;
export function picture(x: number, y: number, filename: string, ...rest: unknown[]): void {
  const method = 'StdDraw.picture';
  checkNoSurplus(method, 3 + rest.length, 6, '(x, y, filename, scaledWidth, scaledHeight, degrees) at most');
  checkPosition(method, x, y);
  const degrees = rest.length % 2 === 1 ? rest.at(-1) : 0;
  checkFinite(method, 'degrees', degrees);
  const scaled = rest.length >= 2 ? sizeInPixels(method, rest[0], rest[1]) : undefined;
  const sprite = findSprite(method, filename);

  const current = stage();
  const [centerX, centerY] = [current.x.toPixel(x), current.y.toPixel(y)];
  const { width, height } = scaled ?? sprite;
  if (!(scaled && drawIfTiny(centerX, centerY, width, height))) {
    current.renderer.send('sprite', sprite.id, centerX, centerY, width, height, degrees);
  }
  current.showUnlessBuffering();
}

function sizeInPixels(method: string, width: unknown, height: unknown): { width: number; height: number } {
  checkNotNegative(method, 'scaledWidth', width);
  checkNotNegative(method, 'scaledHeight', height);
  return { width: stage().x.toPixelLength(width), height: stage().y.toPixelLength(height) };
}

import { checkFinite, checkNotNegative } from '../java/checks.js';
import { checkArgumentCount, checkPosition, isSkipped } from './arguments.js';
import type { Canvas } from './canvas.js';
import { bitmapOf, Picture } from './pictures/picture.js';
import { spriteStore } from './renderer.js';
import { drawIfTiny } from './shapes.js';
import { findSprite } from './sprite-cache.js';

/** A Picture may have changed since it was last drawn, so each is sent afresh, under an id that no file gets. */
const PICTURE_ID = 0;

/** Checks and draws an image. `rest` is the size, the angle, both or neither. */
export function drawImage(
  canvas: Canvas,
  x: number,
  y: number,
  image: string | Picture,
  rest: unknown[],
): void {
  const method = `${canvas.kind}.picture`;
  checkArgumentCount(
    method,
    3 + rest.length,
    6,
    '(x, y, filename, scaledWidth, scaledHeight, degrees) at most',
  );
  if (isSkipped(canvas, method, [x, y, ...rest])) return;
  checkPosition(method, x, y);
  const degrees = rest.length % 2 === 1 ? rest.at(-1) : 0;
  checkFinite(method, 'degrees', degrees);
  const scaled = rest.length >= 2 ? sizeInPixels(canvas, method, rest[0], rest[1]) : undefined;
  const sprite = image instanceof Picture ? sendPicture(image) : findSprite(method, image);

  const [centerX, centerY] = [canvas.x.toPixel(x), canvas.y.toPixel(y)];
  const { width, height } = scaled ?? sprite;
  if (!(scaled && drawIfTiny(canvas, centerX, centerY, width, height)))
    canvas.draw('sprite', sprite.id, centerX, centerY, width, height, degrees);
}

function sendPicture(picture: Picture): { id: number; width: number; height: number } {
  spriteStore().add(PICTURE_ID, bitmapOf(picture));
  return { id: PICTURE_ID, width: picture.width(), height: picture.height() };
}

function sizeInPixels(canvas: Canvas, method: string, width: unknown, height: unknown) {
  checkNotNegative(method, 'scaledWidth', width);
  checkNotNegative(method, 'scaledHeight', height);
  return { width: canvas.x.toPixelLength(width), height: canvas.y.toPixelLength(height) };
}

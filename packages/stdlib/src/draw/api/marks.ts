// What the shapes share: from the program's coordinates to a command.
import { checkArray, checkFinite } from '../../java/checks.js';
import { IllegalArgumentException } from '../../java/exceptions.js';
import { stage } from '../stage.js';

/** Draws one whole canvas pixel in place of something too tiny to see, and says whether it did. */
export function drawIfTiny(centerX: number, centerY: number, width: number, height: number): boolean {
  if (width > 1 || height > 1) return false;
  stage().renderer.send('rectangle', Math.round(centerX), Math.round(centerY), 1, 1, 1);
  return true;
}

/** Draws a shape from its centre and half sizes. The last numbers are its command's own: a flag, or angles. */
export function drawCentered(
  shape: 'ellipse' | 'rectangle' | 'arc',
  x: number,
  y: number,
  halfWidth: number,
  halfHeight: number,
  filledOrStart: number,
  extent = 0,
): void {
  const current = stage();
  const centerX = current.x.toPixel(x);
  const centerY = current.y.toPixel(y);
  const width = current.x.toPixelLength(2 * halfWidth);
  const height = current.y.toPixelLength(2 * halfHeight);
  if (!drawIfTiny(centerX, centerY, width, height)) {
    current.renderer.send(
      shape,
      centerX - width / 2,
      centerY - height / 2,
      width,
      height,
      filledOrStart,
      extent,
    );
  }
  current.showUnlessBuffering();
}

/** Java keeps a polygon's corners as floats, which decides the pixel that some of them snap to. Far ones need more digits. */
function asFloat(value: number): number {
  return Math.abs(value) < 1e5 ? Math.fround(value) : value;
}

/** Checks and draws a polygon. */
export function drawPolygon(
  method: string,
  xs: ArrayLike<number>,
  ys: ArrayLike<number>,
  filled: number,
): void {
  checkArray(method, 'x', xs);
  checkArray(method, 'y', ys);
  if (xs.length !== ys.length) {
    throw new IllegalArgumentException(
      `${method}: x and y must have the same length, but x has ${xs.length} and y has ${ys.length}.`,
    );
  }
  if (xs.length === 0) return;
  const { x, y, renderer } = stage();
  const points: number[] = [];
  for (let i = 0; i < xs.length; i++) {
    if (!Number.isFinite(xs[i])) checkFinite(method, `x[${i}]`, xs[i]);
    if (!Number.isFinite(ys[i])) checkFinite(method, `y[${i}]`, ys[i]);
    points.push(asFloat(x.toPixel(xs[i])), asFloat(y.toPixel(ys[i])));
  }
  renderer.send('polygon', points, filled);
  stage().showUnlessBuffering();
}

// From a shape's arguments, in the program's coordinates, to a command in pixels.
import { checkArray, checkFinite, checkNotNegative } from '../java/checks.js';
import { IllegalArgumentException } from '../java/exceptions.js';
import { checkArgumentCount, checkPosition, isSkipped } from './arguments.js';
import type { Canvas } from './canvas.js';

const [OUTLINE, FILLED] = [0, 1];
/** Smaller angles are left as they are, so that their sines round as in Java. */
const HUGE_ANGLE = 1e6;

/** The shapes that are given by a centre and half sizes: the command, whether it fills, and the names of the sizes. */
const CENTERED = {
  circle: { command: 'ellipse', filled: OUTLINE, first: 'radius', second: '' },
  filledCircle: { command: 'ellipse', filled: FILLED, first: 'radius', second: '' },
  ellipse: { command: 'ellipse', filled: OUTLINE, first: 'semiMajorAxis', second: 'semiMinorAxis' },
  filledEllipse: { command: 'ellipse', filled: FILLED, first: 'semiMajorAxis', second: 'semiMinorAxis' },
  square: { command: 'rectangle', filled: OUTLINE, first: 'halfLength', second: '' },
  filledSquare: { command: 'rectangle', filled: FILLED, first: 'halfLength', second: '' },
  rectangle: { command: 'rectangle', filled: OUTLINE, first: 'halfWidth', second: 'halfHeight' },
  filledRectangle: { command: 'rectangle', filled: FILLED, first: 'halfWidth', second: 'halfHeight' },
} as const;

/** Draws one whole canvas pixel in place of something too tiny to see, and says whether it did. */
export function drawIfTiny(canvas: Canvas, x: number, y: number, width: number, height: number): boolean {
  if (width > 1 || height > 1) return false;
  canvas.draw('rectangle', Math.round(x), Math.round(y), 1, 1, FILLED);
  return true;
}

/** In these functions, `count` is how many arguments the program gave. */
export function drawLine(
  canvas: Canvas,
  count: number,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
): void {
  const method = `${canvas.kind}.line`;
  checkArgumentCount(method, count, 4, '(x0, y0, x1, y1)');
  if (isSkipped(canvas, method, [x0, y0, x1, y1])) return;
  checkFinite(method, 'x0', x0);
  checkFinite(method, 'y0', y0);
  checkFinite(method, 'x1', x1);
  checkFinite(method, 'y1', y1);
  const { x, y } = canvas;
  canvas.draw('line', x.toPixel(x0), y.toPixel(y0), x.toPixel(x1), y.toPixel(y1));
}

export function drawPoint(canvas: Canvas, count: number, x: number, y: number): void {
  const method = `${canvas.kind}.point`;
  checkArgumentCount(method, count, 2, '(x, y)');
  if (isSkipped(canvas, method, [x, y])) return;
  checkPosition(method, x, y);
  const centerX = canvas.x.toPixel(x);
  const centerY = canvas.y.toPixel(y);
  const size = canvas.pointSize;
  if (!drawIfTiny(canvas, centerX, centerY, size, size))
    canvas.draw('ellipse', centerX - size / 2, centerY - size / 2, size, size, FILLED);
}

export function drawCentered(
  canvas: Canvas,
  shape: keyof typeof CENTERED,
  count: number,
  x: number,
  y: number,
  halfWidth: number,
  halfHeight: number,
): void {
  const { command, filled, second } = CENTERED[shape];
  const isValid =
    count <= (second ? 4 : 3) &&
    Number.isFinite(x) &&
    Number.isFinite(y) &&
    isSize(halfWidth) &&
    isSize(halfHeight) &&
    !canvas.x.isEmpty &&
    !canvas.y.isEmpty;
  // Even naming the method would slow a grid of small shapes down.
  if (!isValid && !checkCentered(canvas, shape, count, [x, y, halfWidth, halfHeight])) return;
  const centerX = canvas.x.toPixel(x);
  const centerY = canvas.y.toPixel(y);
  const width = canvas.x.toPixelLength(2 * halfWidth);
  const height = canvas.y.toPixelLength(2 * halfHeight);
  if (!drawIfTiny(canvas, centerX, centerY, width, height))
    canvas.draw(command, centerX - width / 2, centerY - height / 2, width, height, filled);
}

function isSize(value: number): boolean {
  return Number.isFinite(value) && value >= 0;
}

/** Throws what is wrong with the arguments, or else says whether the shape is to be drawn. */
function checkCentered(
  canvas: Canvas,
  shape: keyof typeof CENTERED,
  count: number,
  values: number[],
): boolean {
  const method = `${canvas.kind}.${shape}`;
  const { first, second } = CENTERED[shape];
  const [x, y, halfWidth, halfHeight] = values;
  checkArgumentCount(method, count, second ? 4 : 3, `(x, y, ${first}${second ? `, ${second}` : ''})`);
  if (isSkipped(canvas, method, values)) return false;
  checkPosition(method, x, y);
  checkNotNegative(method, first, halfWidth);
  if (second) checkNotNegative(method, second, halfHeight);
  return true;
}

export function drawArc(
  canvas: Canvas,
  count: number,
  x: number,
  y: number,
  radius: number,
  angle1: number,
  angle2: number,
): void {
  const method = `${canvas.kind}.arc`;
  checkArgumentCount(method, count, 5, '(x, y, radius, angle1, angle2)');
  if (isSkipped(canvas, method, [x, y, radius, angle1, angle2])) return;
  checkPosition(method, x, y);
  checkNotNegative(method, 'radius', radius);
  checkFinite(method, 'angle1', angle1);
  checkFinite(method, 'angle2', angle2);
  const remainder = ((angle2 % 360) - (angle1 % 360)) % 360;
  const extent = angle2 >= angle1 ? Math.min(angle2 - angle1, 360) : remainder + (remainder < 0 ? 360 : 0);
  const start = Math.abs(angle1) < HUGE_ANGLE ? angle1 : angle1 % 360;
  const [centerX, centerY] = [canvas.x.toPixel(x), canvas.y.toPixel(y)];
  const [width, height] = [canvas.x.toPixelLength(2 * radius), canvas.y.toPixelLength(2 * radius)];
  if (!drawIfTiny(canvas, centerX, centerY, width, height))
    canvas.draw('arc', centerX - width / 2, centerY - height / 2, width, height, start, extent);
}

/** Java keeps a polygon's corners as floats, which decides the pixel that some of them snap to. Far ones need more digits. */
function asFloat(value: number): number {
  return Math.abs(value) < 1e5 ? Math.fround(value) : value;
}

export function drawPolygon(
  canvas: Canvas,
  shape: 'polygon' | 'filledPolygon',
  xs: ArrayLike<number>,
  ys: ArrayLike<number>,
): void {
  const method = `${canvas.kind}.${shape}`;
  checkArray(method, 'x', xs);
  checkArray(method, 'y', ys);
  if (xs.length !== ys.length) {
    throw new IllegalArgumentException(
      `${method}: x and y must have the same length, but x has ${xs.length} and y has ${ys.length}.`,
    );
  }
  if (xs.length === 0 || isSkipped(canvas, method, xs) || isSkipped(canvas, method, ys)) return;
  const points: number[] = [];
  for (let i = 0; i < xs.length; i++) {
    if (!Number.isFinite(xs[i])) checkFinite(method, `x[${i}]`, xs[i]);
    if (!Number.isFinite(ys[i])) checkFinite(method, `y[${i}]`, ys[i]);
    points.push(asFloat(canvas.x.toPixel(xs[i])), asFloat(canvas.y.toPixel(ys[i])));
  }
  canvas.draw('polygon', points, shape === 'polygon' ? OUTLINE : FILLED);
}

// biome-ignore-all lint/complexity/noArguments: counting arguments catches surplus ones without changing a signature
import { checkFinite, checkNotNegative } from '../../java/checks.js';
import { stage } from '../stage.js';
import { DEFAULT_SIZE } from '../viewport.js';
import { checkNoSurplus, checkPosition, checkShape } from './arguments.js';
import { drawCentered, drawIfTiny, drawPolygon } from './marks.js';

const OUTLINE = 0;
const FILLED = 1;
/** Smaller angles are left as they are, so that their sines round as in Java. */
const HUGE_ANGLE = 1e6;

/**
 * Draws a straight line from (x0, y0) to (x1, y1).
 * @throws IllegalArgumentException if a coordinate is NaN or infinite
 */
export function line(x0: number, y0: number, x1: number, y1: number): void {
  const method = 'StdDraw.line';
  checkNoSurplus(method, arguments.length, 4, '(x0, y0, x1, y1)');
  checkFinite(method, 'x0', x0);
  checkFinite(method, 'y0', y0);
  checkFinite(method, 'x1', x1);
  checkFinite(method, 'y1', y1);
  const { x, y, renderer } = stage();
  renderer.send('line', x.toPixel(x0), y.toPixel(y0), x.toPixel(x1), y.toPixel(y1));
  stage().showUnlessBuffering();
}

/**
 * Draws a dot at (x, y), as wide as the pen.
 * @throws IllegalArgumentException if a coordinate is NaN or infinite
 */
export function point(x: number, y: number): void {
  checkNoSurplus('StdDraw.point', arguments.length, 2, '(x, y)');
  checkPosition('StdDraw.point', x, y);
  const current = stage();
  const centerX = current.x.toPixel(x);
  const centerY = current.y.toPixel(y);
  const size = Math.min(Math.fround(current.penRadius * DEFAULT_SIZE), 1e38);
  if (!drawIfTiny(centerX, centerY, size, size)) {
    current.renderer.send('ellipse', centerX - size / 2, centerY - size / 2, size, size, FILLED);
  }
  current.showUnlessBuffering();
}

/**
 * Draws the outline of a circle centred on (x, y).
 * @throws IllegalArgumentException if a size is negative, or a value is NaN or infinite
 */
export function circle(x: number, y: number, radius: number): void {
  checkShape('StdDraw.circle', arguments.length, x, y, 'radius', radius);
  drawCentered('ellipse', x, y, radius, radius, OUTLINE);
}

/**
 * Draws a solid circle centred on (x, y).
 * @throws IllegalArgumentException if a size is negative, or a value is NaN or infinite
 */
export function filledCircle(x: number, y: number, radius: number): void {
  checkShape('StdDraw.filledCircle', arguments.length, x, y, 'radius', radius);
  drawCentered('ellipse', x, y, radius, radius, FILLED);
}

/**
 * Draws the outline of an ellipse centred on (x, y), given half of its width and height.
 * @throws IllegalArgumentException if a size is negative, or a value is NaN or infinite
 */
export function ellipse(x: number, y: number, semiMajorAxis: number, semiMinorAxis: number): void {
  checkShape(
    'StdDraw.ellipse',
    arguments.length,
    x,
    y,
    'semiMajorAxis',
    semiMajorAxis,
    'semiMinorAxis',
    semiMinorAxis,
  );
  drawCentered('ellipse', x, y, semiMajorAxis, semiMinorAxis, OUTLINE);
}

/**
 * Draws a solid ellipse centred on (x, y), given half of its width and height.
 * @throws IllegalArgumentException if a size is negative, or a value is NaN or infinite
 */
export function filledEllipse(x: number, y: number, semiMajorAxis: number, semiMinorAxis: number): void {
  checkShape(
    'StdDraw.filledEllipse',
    arguments.length,
    x,
    y,
    'semiMajorAxis',
    semiMajorAxis,
    'semiMinorAxis',
    semiMinorAxis,
  );
  drawCentered('ellipse', x, y, semiMajorAxis, semiMinorAxis, FILLED);
}

/**
 * Draws the outline of a square centred on (x, y), given half the length of a side.
 * @throws IllegalArgumentException if a size is negative, or a value is NaN or infinite
 */
export function square(x: number, y: number, halfLength: number): void {
  checkShape('StdDraw.square', arguments.length, x, y, 'halfLength', halfLength);
  drawCentered('rectangle', x, y, halfLength, halfLength, OUTLINE);
}

/**
 * Draws a solid square centred on (x, y), given half the length of a side.
 * @throws IllegalArgumentException if a size is negative, or a value is NaN or infinite
 */
export function filledSquare(x: number, y: number, halfLength: number): void {
  checkShape('StdDraw.filledSquare', arguments.length, x, y, 'halfLength', halfLength);
  drawCentered('rectangle', x, y, halfLength, halfLength, FILLED);
}

/**
 * Draws the outline of a rectangle centred on (x, y), given half of its width and height.
 * @throws IllegalArgumentException if a size is negative, or a value is NaN or infinite
 */
export function rectangle(x: number, y: number, halfWidth: number, halfHeight: number): void {
  checkShape('StdDraw.rectangle', arguments.length, x, y, 'halfWidth', halfWidth, 'halfHeight', halfHeight);
  drawCentered('rectangle', x, y, halfWidth, halfHeight, OUTLINE);
}

/**
 * Draws a solid rectangle centred on (x, y), given half of its width and height.
 * @throws IllegalArgumentException if a size is negative, or a value is NaN or infinite
 */
export function filledRectangle(x: number, y: number, halfWidth: number, halfHeight: number): void {
  checkShape(
    'StdDraw.filledRectangle',
    arguments.length,
    x,
    y,
    'halfWidth',
    halfWidth,
    'halfHeight',
    halfHeight,
  );
  drawCentered('rectangle', x, y, halfWidth, halfHeight, FILLED);
}

/**
 * Draws part of a circle centred on (x, y), anticlockwise from `angle1` to `angle2`. 0 degrees is 3 o'clock.
 * @throws IllegalArgumentException if the radius is negative, or a value is NaN or infinite
 */
export function arc(x: number, y: number, radius: number, angle1: number, angle2: number): void {
  const method = 'StdDraw.arc';
  checkNoSurplus(method, arguments.length, 5, '(x, y, radius, angle1, angle2)');
  checkPosition(method, x, y);
  checkNotNegative(method, 'radius', radius);
  checkFinite(method, 'angle1', angle1);
  checkFinite(method, 'angle2', angle2);
  const remainder = ((angle2 % 360) - (angle1 % 360)) % 360;
  const extent = angle2 >= angle1 ? Math.min(angle2 - angle1, 360) : remainder + (remainder < 0 ? 360 : 0);
  drawCentered('arc', x, y, radius, radius, Math.abs(angle1) < HUGE_ANGLE ? angle1 : angle1 % 360, extent);
}

/**
 * Draws the outline through (x[0], y[0]), (x[1], y[1]) and so on, and back to the start.
 * @throws IllegalArgumentException if the arrays differ in length, or a coordinate is NaN or infinite
 */
export function polygon(x: ArrayLike<number>, y: ArrayLike<number>): void {
  drawPolygon('StdDraw.polygon', x, y, OUTLINE);
}

/**
 * Draws the solid shape whose corners are (x[0], y[0]), (x[1], y[1]) and so on.
 * @throws IllegalArgumentException if the arrays differ in length, or a coordinate is NaN or infinite
 */
export function filledPolygon(x: ArrayLike<number>, y: ArrayLike<number>): void {
  drawPolygon('StdDraw.filledPolygon', x, y, FILLED);
}

// The geometry of hinting. Lengths are whole 64ths of a pixel: rounding any later would move some stems by a pixel.
import type { OutlinePoint } from './font-file.js';

export const PIXEL = 64;
/** The length of a unit vector. */
export const UNIT = 0x4000;
export const AXES = ['x', 'y'] as const;

export type Axis = (typeof AXES)[number];
export type Vector = Record<Axis, number>;

/** A point while it is hinted. Its own x and y are where it has got to. */
export interface HintedPoint extends OutlinePoint {
  /** Where it was at this size, before any instruction. */
  original: Vector;
  /** The same in the font's units, which are more exact. */
  unscaled: Vector;
  isTouched: Record<Axis, boolean>;
}

/** To the nearest whole number, with halves away from 0. */
export function round(value: number): number {
  return value < 0 ? -Math.round(-value) : Math.round(value);
}

export function toGrid(length: number): number {
  return PIXEL * Math.round(length / PIXEL);
}

export function difference(to: Vector, from: Vector): Vector {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** The unit vector in a direction. */
export function normalize({ x, y }: Vector): Vector {
  const length = Math.hypot(x, y) / UNIT;
  return length === 0 ? { x: UNIT, y: 0 } : { x: Math.trunc(x / length), y: Math.trunc(y / length) };
}

/** Where the line through a0 and a1 meets that through b0 and b1, or the middle of all four if they hardly do. */
export function intersection(a0: Vector, a1: Vector, b0: Vector, b1: Vector): Vector {
  const [a, b, gap] = [difference(a1, a0), difference(b1, b0), difference(b0, a0)];
  const cross = ({ x, y }: Vector) => round((y * b.x) / PIXEL) - round((x * b.y) / PIXEL);
  const dot = round((a.x * b.x) / PIXEL) + round((a.y * b.y) / PIXEL);
  const along = (axis: Axis) =>
    19 * Math.abs(cross(a)) > Math.abs(dot)
      ? a0[axis] + round((cross(gap) * a[axis]) / cross(a))
      : Math.trunc((a0[axis] + a1[axis] + b0[axis] + b1[axis]) / 4);
  return { x: along('x'), y: along('y') };
}

export function contoursOf<Point extends OutlinePoint>(points: Point[]): Point[][] {
  const contours: Point[][] = [[]];
  for (const point of points) {
    contours[contours.length - 1].push(point);
    if (point.endsContour) contours.push([]);
  }
  return contours.slice(0, -1);
}

/** Moves each point that no instruction has touched in step with the nearest touched ones, before and after it. */
export function interpolateUntouched(contour: HintedPoint[], axis: Axis): void {
  const touched = contour.flatMap(({ isTouched }, i) => (isTouched[axis] ? [i] : []));
  for (const [n, start] of touched.entries()) {
    const end = touched[n + 1] ?? touched[0] + contour.length;
    const [low, high] = [contour[start], contour[end % contour.length]].sort(
      (a, b) => a.unscaled[axis] - b.unscaled[axis],
    );
    const stretch = (high[axis] - low[axis]) / (high.unscaled[axis] - low.unscaled[axis]);
    for (let i = start + 1; i < end; i++) {
      const point = contour[i % contour.length];
      const was = point.original[axis];
      if (was <= low.original[axis]) point[axis] = was + low[axis] - low.original[axis];
      else if (was >= high.original[axis]) point[axis] = was + high[axis] - high.original[axis];
      else point[axis] = low[axis] + round((point.unscaled[axis] - low.unscaled[axis]) * stretch);
    }
  }
}

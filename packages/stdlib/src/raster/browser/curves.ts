import type { Context } from '../canvas-api.js';
import type { Segment } from '../path.js';

/** How far a line may stray from the curve that it stands for, in pixels. A browser allows itself a quarter. */
const TOLERANCE = 0.04;

/** Adds a cubic curve to a path that has reached its start, as short lines. */
export function addCurve(context: Context, [x0, y0, x1, y1, x2, y2, x3, y3]: Segment): void {
  // Wang's formula.
  const bend = Math.max(
    Math.hypot(x0 - 2 * x1 + x2, y0 - 2 * y1 + y2),
    Math.hypot(x1 - 2 * x2 + x3, y1 - 2 * y2 + y3),
  );
  const lines = Math.ceil(Math.sqrt((0.75 * bend) / TOLERANCE));
  for (let i = 1; i < lines; i++) {
    const t = i / lines;
    const s = 1 - t;
    context.lineTo(
      s * s * (s * x0 + 3 * t * x1) + t * t * (3 * s * x2 + t * x3),
      s * s * (s * y0 + 3 * t * y1) + t * t * (3 * s * y2 + t * y3),
    );
  }
  context.lineTo(x3, y3);
}

/** Adds a circle to an empty path, as a polygon of the same area. */
export function addCircle(context: Context, x: number, y: number, radius: number): void {
  const sides = 4 * Math.ceil(1 + (Math.PI / 4) * Math.sqrt(radius / (2 * TOLERANCE)));
  const step = (2 * Math.PI) / sides;
  const reach = radius * Math.sqrt(step / Math.sin(step));
  for (let i = 0; i < sides; i++)
    context.lineTo(x + reach * Math.cos(i * step), y + reach * Math.sin(i * step));
}

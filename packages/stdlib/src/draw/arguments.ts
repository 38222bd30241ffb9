import { checkFinite, rejectArgumentCount } from '../java/checks.js';
import { notice } from '../runtime/standard-streams.js';
import type { Canvas } from './canvas.js';

/** Checks the two parameters that most methods start with. */
export function checkPosition(method: string, x: unknown, y: unknown): void {
  checkFinite(method, 'x', x);
  checkFinite(method, 'y', y);
}

/** JavaScript drops extra arguments silently, which hides mistakes such as `square(x, y, width, height)`. */
export function checkArgumentCount(method: string, count: number, most: number, form: string): void {
  if (count > most) rejectArgumentCount(method, count, form);
}

/** Whether to leave out a shape that has NaN or an infinity among its numbers or its pixels, as the old editions do. */
export function isSkipped(canvas: Canvas, method: string, values: ArrayLike<unknown>): boolean {
  if (!canvas.edition.skipsNaN) return false;
  if (canvas.x.isEmpty || canvas.y.isEmpty) {
    notice(`${method} drew nothing, since a scale's min and max are equal.`);
    return true;
  }
  const bad = Array.from(values).find((value) => typeof value === 'number' && !Number.isFinite(value));
  if (bad !== undefined) notice(`${method} was given ${bad}, so it drew nothing.`);
  return bad !== undefined;
}

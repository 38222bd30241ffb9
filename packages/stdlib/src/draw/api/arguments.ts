import { checkFinite, checkNotNegative, rejectArgumentCount } from '../../java/checks.js';

/** Checks the two parameters that most methods start with. */
export function checkPosition(method: string, x: unknown, y: unknown): void {
  checkFinite(method, 'x', x);
  checkFinite(method, 'y', y);
}

/** JavaScript drops surplus arguments silently, which hides mistakes such as `square(x, y, width, height)`. */
export function checkNoSurplus(method: string, count: number, most: number, form: string): void {
  if (count > most) rejectArgumentCount(method, count, form);
}

/** Checks a shape's centre and its one or two sizes. */
export function checkShape(
  method: string,
  count: number,
  x: unknown,
  y: unknown,
  name: string,
  size: unknown,
  secondName?: string,
  secondSize?: unknown,
): void {
  if (count > (secondName ? 4 : 3))
    rejectArgumentCount(method, count, `(x, y, ${name}${secondName ? `, ${secondName}` : ''})`);
  checkPosition(method, x, y);
  checkNotNegative(method, name, size);
  if (secondName) checkNotNegative(method, secondName, secondSize);
}

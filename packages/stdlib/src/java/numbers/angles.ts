import { checkNumber } from '../checks.js';

/**
 * An angle in radians, for `Math.sin` and `Math.cos`: Java's `Math.toRadians`.
 * @throws IllegalArgumentException if `degrees` is not a number
 */
export function toRadians(degrees: number): number {
  checkNumber('toRadians', 'degrees', degrees);
  return degrees * (Math.PI / 180);
}

/**
 * An angle in degrees: Java's `Math.toDegrees`.
 * @throws IllegalArgumentException if `radians` is not a number
 */
export function toDegrees(radians: number): number {
  checkNumber('toDegrees', 'radians', radians);
  return radians * (180 / Math.PI);
}

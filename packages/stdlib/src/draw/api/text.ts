// biome-ignore-all lint/complexity/noArguments: counting arguments catches surplus ones without changing a signature
import { checkFinite, checkString } from '../../java/checks.js';
import { stage } from '../stage.js';
import { checkNoSurplus, checkPosition } from './arguments.js';

/**
 * Writes text centred on (x, y), turned anticlockwise by `degrees` if you give them.
 * @throws IllegalArgumentException if `text` is not a string, or a number is NaN or infinite
 */
export function text(x: number, y: number, text: string, degrees?: number): void {
  checkNoSurplus('StdDraw.text', arguments.length, 4, '(x, y, text) or (x, y, text, degrees)');
  write('StdDraw.text', x, y, text, 0.5, arguments.length > 3 ? degrees : 0);
}

/**
 * Writes text that starts at (x, y).
 * @throws IllegalArgumentException if `text` is not a string, or a coordinate is NaN or infinite
 */
export function textLeft(x: number, y: number, text: string): void {
  checkNoSurplus('StdDraw.textLeft', arguments.length, 3, '(x, y, text)');
  write('StdDraw.textLeft', x, y, text, 0, 0);
}

/**
 * Writes text that ends at (x, y).
 * @throws IllegalArgumentException if `text` is not a string, or a coordinate is NaN or infinite
 */
export function textRight(x: number, y: number, text: string): void {
  checkNoSurplus('StdDraw.textRight', arguments.length, 3, '(x, y, text)');
  write('StdDraw.textRight', x, y, text, 1, 0);
}

function write(method: string, x: number, y: number, text: string, anchor: number, degrees: unknown): void {
  checkPosition(method, x, y);
  checkString(method, 'text', text);
  checkFinite(method, 'degrees', degrees);
  const current = stage();
  current.renderer.send('text', current.x.toPixel(x), current.y.toPixel(y), text, anchor, degrees);
  current.showUnlessBuffering();
}

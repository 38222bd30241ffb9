import { checkFinite, checkString } from '../java/checks.js';
import { checkArgumentCount, checkPosition, isSkipped } from './arguments.js';
import type { Canvas } from './canvas.js';

/** The share of the text that lies left of x. */
const ANCHORS = { textLeft: 0, text: 0.5, textRight: 1 };

/** Checks and writes text. `count` is how many arguments the program gave. */
export function drawText(
  canvas: Canvas,
  name: keyof typeof ANCHORS,
  count: number,
  x: number,
  y: number,
  text: string,
  degrees?: number,
): void {
  const method = `${canvas.kind}.${name}`;
  if (name === 'text') checkArgumentCount(method, count, 4, '(x, y, text) or (x, y, text, degrees)');
  else checkArgumentCount(method, count, 3, '(x, y, text)');
  const angle = count > 3 ? degrees : 0;
  if (isSkipped(canvas, method, [x, y, angle])) return;
  checkPosition(method, x, y);
  checkString(method, 'text', text);
  checkFinite(method, 'degrees', angle);
  canvas.draw('text', canvas.x.toPixel(x), canvas.y.toPixel(y), text, ANCHORS[name], angle);
}

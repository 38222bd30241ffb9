// What the setters were asked for, checked. Each takes all of a call's arguments, and with none gives the default.

import { checkFinite, checkInt, checkNotNegative, reject, rejectArgumentCount } from '../java/checks.js';
import { Color, checkColor } from '../java/color.js';
import { IllegalArgumentException } from '../java/exceptions.js';
import { Font } from '../java/font.js';
import { edition } from '../runtime/current-edition.js';
import { checkArgumentCount } from './arguments.js';
import { DEFAULT_PEN_RADIUS, defaultFont } from './canvas.js';
import { DEFAULT_SIZE } from './viewport.js';

const MAX_CANVAS_SIDE = 10_000;
const MAX_CANVAS_PIXELS = 25_000_000;
const MAX_FONT_SIZE = 10_000;

export function checkedSize(method: string, args: number[]): [width: number, height: number] {
  checkArgumentCount(method, args.length, 2, '(width, height)');
  const [width, height] = args.length === 0 ? [DEFAULT_SIZE, DEFAULT_SIZE] : args;
  checkInt(method, 'width', width, 1, MAX_CANVAS_SIDE);
  checkInt(method, 'height', height, 1, MAX_CANVAS_SIDE);
  if (width * height > MAX_CANVAS_PIXELS)
    reject(method, 'width × height', width * height, `be at most ${MAX_CANVAS_PIXELS}`);
  return [width, height];
}

export function checkedRange(method: string, args: number[]): [min: number, max: number] {
  checkArgumentCount(method, args.length, 2, '(min, max)');
  const [min, max] = args.length === 0 ? [0, 1] : args;
  checkFinite(method, 'min', min);
  checkFinite(method, 'max', max);
  if (min === max && !edition().skipsNaN)
    throw new IllegalArgumentException(`${method}: min and max must differ, but both are ${min}.`);
  return [min, max];
}

export function checkedRadius(method: string, args: unknown[]): number {
  const radius = args.length === 0 ? DEFAULT_PEN_RADIUS : args[0];
  checkNotNegative(method, 'radius', radius);
  return radius;
}

export function checkedColor(method: string, args: unknown[], byDefault: Color): Color {
  const color = args.length === 0 ? byDefault : args[0];
  checkColor(method, color);
  return color;
}

export function checkedPenColor(method: string, args: unknown[]): Color {
  if (args.length <= 1) return checkedColor(method, args, Color.BLACK);
  if (args.length !== 3) rejectArgumentCount(method, args.length, '(color) or (red, green, blue)');
  const [red, green, blue] = args;
  checkInt(method, 'red', red, 0, 255);
  checkInt(method, 'green', green, 0, 255);
  checkInt(method, 'blue', blue, 0, 255);
  return new Color(red, green, blue);
}

export function checkedFont(method: string, args: unknown[]): Font {
  const font = args.length === 0 ? defaultFont() : args[0];
  if (!(font instanceof Font))
    reject(method, 'font', font, 'be a Font', "Try new Font('Serif', Font.BOLD, 24).");
  if (Math.abs(font.getSize()) > MAX_FONT_SIZE)
    reject(method, "the font's size", font.getSize(), `be at most ${MAX_FONT_SIZE}`);
  return font;
}

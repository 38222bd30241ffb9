import { saveImage } from '../../image/formats.js';
import { checkFinite, checkInt, reject } from '../../java/checks.js';
import { Color, checkColor } from '../../java/color.js';
import { IllegalArgumentException } from '../../java/exceptions.js';
import { edition } from '../../runtime/current-edition.js';
import { pictureFile } from '../output/picture-file.js';
import { stage } from '../stage.js';
import { DEFAULT_SIZE } from '../viewport.js';
import { checkNoSurplus } from './arguments.js';
import { setFont, setPenRadius } from './pen.js';

const MAX_CANVAS_SIDE = 10_000;
const MAX_CANVAS_PIXELS = 25_000_000;

/** Restores the canvas to 512 by 512 pixels, and clears it. */
export function setCanvasSize(): void;
/**
 * Sets the size of the canvas in pixels. It clears the canvas and resets the pen, so call it first.
 * @throws IllegalArgumentException unless each side is a whole number from 1 to 10,000, with 25 million pixels at most
 */
export function setCanvasSize(width: number, height: number): void;
export function setCanvasSize(...args: number[]): void {
  const method = 'StdDraw.setCanvasSize';
  checkNoSurplus(method, args.length, 2, '(width, height)');
  const [width, height] = args.length === 0 ? [DEFAULT_SIZE, DEFAULT_SIZE] : args;
  checkInt(method, 'width', width, 1, MAX_CANVAS_SIDE);
  checkInt(method, 'height', height, 1, MAX_CANVAS_SIDE);
  if (width * height > MAX_CANVAS_PIXELS)
    reject(method, 'width × height', width * height, `be at most ${MAX_CANVAS_PIXELS}`);
  stage().resize(width, height);
  if (edition().resizeResetsScales) {
    setScale();
    setPenRadius();
    setFont();
  }
}

function checkedRange(method: string, args: number[]): [number, number] {
  checkNoSurplus(method, args.length, 2, '(min, max)');
  const [min, max] = args.length === 0 ? [0, 1] : args;
  checkFinite(method, 'min', min);
  checkFinite(method, 'max', max);
  if (min === max)
    throw new IllegalArgumentException(`${method}: min and max must differ, but both are ${min}.`);
  return [min, max];
}

/** Makes x run from 0 to 1 again. */
export function setXscale(): void;
/**
 * Makes x run from `min` at the left edge to `max` at the right.
 * @throws IllegalArgumentException if they are equal, NaN or infinite
 */
export function setXscale(min: number, max: number): void;
export function setXscale(...args: number[]): void {
  stage().x.setRange(...checkedRange('StdDraw.setXscale', args));
}

/** Makes y run from 0 to 1 again. */
export function setYscale(): void;
/**
 * Makes y run from `min` at the bottom edge to `max` at the top.
 * @throws IllegalArgumentException if they are equal, NaN or infinite
 */
export function setYscale(min: number, max: number): void;
export function setYscale(...args: number[]): void {
  stage().y.setRange(...checkedRange('StdDraw.setYscale', args));
}

/** Makes both x and y run from 0 to 1 again. */
export function setScale(): void;
/**
 * Makes both x and y run from `min` to `max`.
 * @throws IllegalArgumentException if they are equal, NaN or infinite
 */
export function setScale(min: number, max: number): void;
export function setScale(...args: number[]): void {
  const range = checkedRange('StdDraw.setScale', args);
  stage().x.setRange(...range);
  stage().y.setRange(...range);
}

/** Wipes the whole canvas with a colour, or with white if you give none. */
export function clear(...color: [] | [color: Color]): void {
  const background = color.length === 0 ? Color.WHITE : color[0];
  checkColor('StdDraw.clear', background);
  stage().background = background;
  stage().renderer.send('clear', background.getRGB());
  stage().showUnlessBuffering();
}

/** The colour that the canvas was last cleared with. */
export function getBackgroundColor(): Color {
  return stage().background;
}

/**
 * Saves the frame last shown, at twice the canvas size each way. The ending picks the format.
 * @throws IllegalArgumentException unless the name ends in .png, .jpg, .jpeg, .gif or .bmp and can be written
 */
export function save(filename: string): void {
  saveImage('StdDraw.save', filename, stage().shownFrame);
  pictureFile().noteOwnSave(filename);
}

// biome-ignore-all lint/complexity/noArguments: counting arguments catches surplus ones without changing a signature

import {
  type Bitmap,
  blankBitmap,
  bytesOf,
  MAX_IMAGE_PIXELS,
  MAX_IMAGE_SIDE,
  rowOf,
} from '../image/bitmap.js';
import { readImage, saveImage } from '../image/formats.js';
import { checkInt, checkString, reject } from '../java/checks.js';
import { type Color, PixelColor, rejectColor } from '../java/color.js';
import { checkPackedColor } from '../java/color-packing.js';
import { IndexOutOfBoundsException } from '../java/exceptions.js';
import { now } from '../runtime/clock.js';
import { findResource } from '../runtime/resource.js';
import { STD_DRAW_WINDOW } from '../window/shared-state.js';
import { windows } from '../window/windows.js';
import { pictureFile } from './output/picture-file.js';

let lastWindow = STD_DRAW_WINDOW;

/**
 * An image whose pixels you can read and change. Pixel (0, 0) is at the upper left.
 *
 * ```ts
 * const picture = new Picture('photo.jpg');
 * for (let col = 0; col < picture.width(); col++) {
 *   for (let row = 0; row < picture.height(); row++) picture.set(col, row, picture.get(col, row).darker());
 * }
 * picture.show();
 * ```
 */
export class Picture {
  private readonly bitmap: Bitmap;
  /** Views of the bitmap's rows, starting at the origin. */
  private readonly rows: Int32Array[];
  private isOriginUpperLeft = true;
  private title: string;
  private window: number | undefined;

  /**
   * Makes a picture of transparent black pixels.
   * @throws IllegalArgumentException unless each side is a whole number from 1 to 30,000, with 100 million pixels at most
   */
  constructor(width: number, height: number);
  /**
   * Reads a PNG, JPEG, GIF or BMP image from a file or a URL.
   * @throws IllegalArgumentException if it is missing or cannot be read
   */
  constructor(filename: string);
  /** Makes a copy that can be changed without changing the original. */
  constructor(picture: Picture);
  constructor(source: number | string | Picture, height?: number) {
    const method = 'new Picture';
    if (source instanceof Picture) {
      this.bitmap = source.snapshot();
      this.title = source.title;
    } else if (arguments.length < 2 && typeof source !== 'number') {
      this.bitmap = readImage(method, source, findResource(method, source));
      this.title = source;
    } else {
      checkInt(method, 'width', source, 1, MAX_IMAGE_SIDE);
      checkInt(method, 'height', height, 1, MAX_IMAGE_SIDE);
      if (source * height > MAX_IMAGE_PIXELS)
        reject(method, 'width × height', source * height, `be at most ${MAX_IMAGE_PIXELS}`);
      this.bitmap = blankBitmap(source, height);
      this.title = `${source}-by-${height}`;
    }
    this.rows = Array.from({ length: this.bitmap.height }, (_, y) => rowOf(this.bitmap, y));
    if (source instanceof Picture && !source.isOriginUpperLeft) this.setOriginLowerLeft();
  }

  /** The number of columns. */
  width(): number {
    return this.bitmap.width;
  }

  /** The number of rows. */
  height(): number {
    return this.bitmap.height;
  }

  /**
   * The colour of a pixel.
   * @throws IndexOutOfBoundsException if the position is outside the picture
   */
  get(col: number, row: number): Color {
    return new PixelColor(this.pixel('Picture.get', col, row));
  }

  /**
   * Changes the colour of a pixel.
   * @throws IndexOutOfBoundsException if the position is outside the picture
   */
  set(col: number, row: number, color: Color): void {
    this.pixel('Picture.set', col, row);
    this.rows[row][col] = color?.getRGB?.() ?? rejectColor('Picture.set', color);
  }

  /**
   * A pixel's alpha, red, green and blue packed into one int, a byte each.
   * @throws IndexOutOfBoundsException if the position is outside the picture
   */
  getARGB(col: number, row: number): number {
    return this.pixel('Picture.getARGB', col, row);
  }

  /**
   * Sets a pixel from a packed int, such as `0xffff8800` for solid orange.
   * @throws IndexOutOfBoundsException if the position is outside the picture
   */
  setARGB(col: number, row: number, argb: number): void {
    this.pixel('Picture.setARGB', col, row);
    checkPackedColor('Picture.setARGB', 'argb', argb);
    this.rows[row][col] = argb;
  }

  /** The older name of `getARGB`. */
  getRGB(col: number, row: number): number {
    return this.getARGB(col, row);
  }

  /** The older name of `setARGB`. */
  setRGB(col: number, row: number, argb: number): void {
    this.setARGB(col, row, argb);
  }

  /** Makes row 0 the bottom row. */
  setOriginLowerLeft(): void {
    if (this.isOriginUpperLeft) this.rows.reverse();
    this.isOriginUpperLeft = false;
  }

  /** Makes row 0 the top row, as it is at first. */
  setOriginUpperLeft(): void {
    if (!this.isOriginUpperLeft) this.rows.reverse();
    this.isOriginUpperLeft = true;
  }

  /** Shows the picture in a window of its own, or in a file where there is none. Call it again to show changes. */
  show(): void {
    const output = pictureFile();
    const frame = this.snapshot();
    output.recordIfDue(now());
    output.noteFrame(() => frame);
    this.window ??= ++lastWindow;
    windows()?.setTitle(this.window, this.title);
    windows()?.showPicture(this.window, frame);
    output.countShow();
  }

  /** Hides the picture's window. */
  hide(): void {
    if (this.window) windows()?.setVisible(this.window, false);
  }

  /** Whether the picture's window is open. */
  isVisible(): boolean {
    return this.window !== undefined && (windows()?.isVisible(this.window) ?? false);
  }

  /** Sets the title of the picture's window. */
  setTitle(title: string): void {
    checkString('Picture.setTitle', 'title', title);
    this.title = title;
    if (this.window) windows()?.setTitle(this.window, title);
  }

  /**
   * Saves the picture at its own size. The ending picks the format, and only PNG keeps every pixel exactly.
   * @throws IllegalArgumentException unless the name ends in .png, .jpg, .jpeg, .gif or .bmp and can be written
   */
  save(filename: string): void {
    saveImage('Picture.save', filename, () => this.bitmap);
    pictureFile().noteOwnSave(filename);
  }

  /** Whether the other is a picture of the same size with the same colour at every (col, row). */
  equals(other: unknown): boolean {
    if (!(other instanceof Picture) || other.width() !== this.width() || other.height() !== this.height())
      return false;
    return this.rows.every((row, i) => bytesOf(row).equals(bytesOf(other.rows[i])));
  }

  /** The size, then each row's colours as `#RRGGBB`. */
  toString(): string {
    const hex = (pixel: number) => `#${(pixel & 0xffffff).toString(16).toUpperCase().padStart(6, '0')}`;
    const rows = this.rows.map((row) => Array.from(row, hex).join(' '));
    return [`${this.width()}-by-${this.height()} picture`, ...rows].join('\n');
  }

  private snapshot(): Bitmap {
    return { ...this.bitmap, pixels: this.bitmap.pixels.slice() };
  }

  /** Reads a pixel, or refuses its position. It is kept short so that V8 inlines it into a filter's loop. */
  private pixel(method: string, col: number, row: number): number {
    const argb = this.rows[row]?.[col];
    return argb !== undefined && typeof (col + row) === 'number'
      ? argb
      : this.rejectPosition(method, col, row);
  }

  private rejectPosition(method: string, col: number, row: number): never {
    const { width, height } = this.bitmap;
    checkInt(method, 'col', col);
    checkInt(method, 'row', row);
    const [name, value, limit] = col >= 0 && col < width ? ['row', row, height] : ['col', col, width];
    throw new IndexOutOfBoundsException(
      `${method}: ${name} must be from 0 to ${limit - 1} in this ${width}-by-${height} picture, but it is ${value}.`,
    );
  }
}

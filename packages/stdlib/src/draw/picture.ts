// biome-ignore-all lint/complexity/noArguments: counting arguments catches surplus ones without changing a signature
import { checkInt, checkString, reject } from '../java/checks.js';
import { Color, checkColor } from '../java/color.js';
import { checkPackedColor } from '../java/color-packing.js';
import { IndexOutOfBoundsException } from '../java/exceptions.js';
import { now } from '../runtime/clock.js';
import { findResource } from '../runtime/resource.js';
import { STD_DRAW_WINDOW } from '../window/shared-state.js';
import { windows } from '../window/windows.js';
import { type Bitmap, blankBitmap, bytesOf, MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE } from './image/bitmap.js';
import { readImage, saveImage } from './image/formats.js';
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
      this.isOriginUpperLeft = source.isOriginUpperLeft;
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
    return new Color(this.bitmap.pixels[this.indexOf('Picture.get', col, row)], true);
  }

  /**
   * Changes the colour of a pixel.
   * @throws IndexOutOfBoundsException if the position is outside the picture
   */
  set(col: number, row: number, color: Color): void {
    const index = this.indexOf('Picture.set', col, row);
    checkColor('Picture.set', color);
    this.bitmap.pixels[index] = color.getRGB();
  }

  /**
   * A pixel's alpha, red, green and blue packed into one int, a byte each.
   * @throws IndexOutOfBoundsException if the position is outside the picture
   */
  getARGB(col: number, row: number): number {
    return this.bitmap.pixels[this.indexOf('Picture.getARGB', col, row)];
  }

  /**
   * Sets a pixel from a packed int, such as `0xffff8800` for solid orange.
   * @throws IndexOutOfBoundsException if the position is outside the picture
   */
  setARGB(col: number, row: number, argb: number): void {
    const index = this.indexOf('Picture.setARGB', col, row);
    checkPackedColor('Picture.setARGB', 'argb', argb);
    this.bitmap.pixels[index] = argb;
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
    this.isOriginUpperLeft = false;
  }

  /** Makes row 0 the top row, as it is at first. */
  setOriginUpperLeft(): void {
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
    for (let row = 0; row < this.height(); row++)
      if (!bytesOf(this.row(row)).equals(bytesOf(other.row(row)))) return false;
    return true;
  }

  /** The size, then each row's colours as `#RRGGBB`. */
  toString(): string {
    const hex = (pixel: number) => `#${(pixel & 0xffffff).toString(16).toUpperCase().padStart(6, '0')}`;
    const rows = Array.from({ length: this.height() }, (_, row) => Array.from(this.row(row), hex).join(' '));
    return [`${this.width()}-by-${this.height()} picture`, ...rows].join('\n');
  }

  private snapshot(): Bitmap {
    return { ...this.bitmap, pixels: this.bitmap.pixels.slice() };
  }

  private row(row: number): Int32Array {
    const start = this.indexOf('Picture', 0, row);
    return this.bitmap.pixels.subarray(start, start + this.width());
  }

  private indexOf(method: string, col: number, row: number): number {
    const { width, height } = this.bitmap;
    if (!(isBelow(col, width) && isBelow(row, height))) rejectPosition(method, col, row, this.bitmap);
    return (this.isOriginUpperLeft ? row : height - 1 - row) * width + col;
  }
}

function isBelow(index: number, limit: number): boolean {
  return typeof index === 'number' && index >>> 0 === index && index < limit;
}

function rejectPosition(method: string, col: number, row: number, { width, height }: Bitmap): never {
  checkInt(method, 'col', col);
  checkInt(method, 'row', row);
  const [name, value, limit] = isBelow(col, width) ? ['row', row, height] : ['col', col, width];
  throw new IndexOutOfBoundsException(
    `${method}: ${name} must be from 0 to ${limit - 1} in this ${width}-by-${height} picture, but it is ${value}.`,
  );
}

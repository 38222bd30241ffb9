// biome-ignore-all lint/complexity/noArguments: counting arguments tells a missing height from a file's name
import { type Bitmap, bytesOf } from '../../image/bitmap.js';
import { checkInt } from '../../java/checks.js';
import { Color, checkColor } from '../../java/color.js';
import { CONTENTS, displayAs, exposeContents } from '../../java/inspect.js';
import { PictureWindow } from './picture-window.js';
import {
  newBitmap,
  OPAQUE,
  pixelAt,
  readBitmap,
  refuseHash,
  rowsOf,
  saveBitmap,
  sizeOf,
  summaryOf,
} from './pixel-grid.js';

function grayPixel(gray: number): number {
  return OPAQUE | (gray * 0x010101);
}

function toGrayPixel(argb: number): number {
  return grayPixel(
    Math.round(0.299 * ((argb >> 16) & 255) + 0.587 * ((argb >> 8) & 255) + 0.114 * (argb & 255)),
  );
}

/**
 * An image in shades of gray, from 0 (black) to 255 (white). Pixel (0, 0) is at the upper left.
 *
 * ```ts
 * const picture = new GrayscalePicture('photo.jpg');
 * picture.setGrayscale(0, 0, 255 - picture.getGrayscale(0, 0));
 * picture.show();
 * ```
 */
export class GrayscalePicture {
  readonly #bitmap: Bitmap;
  /** Views of the bitmap's rows, starting at the origin. */
  readonly #rows: Int32Array[];
  #isOriginUpperLeft = true;
  readonly #window: PictureWindow;

  static {
    displayAs(GrayscalePicture, (picture) => Reflect.get(picture, 'contents'));
  }

  /**
   * Makes a black picture.
   * @throws IllegalArgumentException unless each side is a whole number from 1 to 30,000, with 100 million pixels at most
   */
  constructor(width: number, height: number);
  /**
   * Reads an image from a file or a URL, and turns its colours to gray.
   * @throws IllegalArgumentException if it is missing or cannot be read
   */
  constructor(filename: string);
  /** Makes a copy that can be changed without changing the original. */
  constructor(picture: GrayscalePicture);
  constructor(source: number | string | GrayscalePicture, height?: number) {
    const method = 'new GrayscalePicture';
    exposeContents(this);
    const isCopy = source instanceof GrayscalePicture;
    const isFile = !isCopy && arguments.length < 2 && typeof source !== 'number';
    const original = isCopy
      ? source.#bitmap
      : isFile
        ? readBitmap(method, source)
        : newBitmap(method, source, height);
    this.#bitmap = { ...original, pixels: original.pixels.map(toGrayPixel) };
    this.#rows = rowsOf(this.#bitmap);
    this.#window = new PictureWindow(isCopy ? source.#window.title : isFile ? source : sizeOf(original));
    if (isCopy && !source.#isOriginUpperLeft) this.setOriginLowerLeft();
  }

  /** The number of columns. */
  width(): number {
    return this.#bitmap.width;
  }

  /** The number of rows. */
  height(): number {
    return this.#bitmap.height;
  }

  /**
   * A pixel's shade, as a colour.
   * @throws IndexOutOfBoundsException if the position is outside the picture
   */
  get(col: number, row: number): Color {
    const gray = pixelAt('GrayscalePicture.get', this.#rows, col, row) & 255;
    return new Color(gray, gray, gray);
  }

  /**
   * Sets a pixel to the shade of gray that is as bright as a colour.
   * @throws IndexOutOfBoundsException if the position is outside the picture
   */
  set(col: number, row: number, color: Color): void {
    pixelAt('GrayscalePicture.set', this.#rows, col, row);
    checkColor('GrayscalePicture.set', color);
    this.#rows[row][col] = toGrayPixel(color.getRGB());
  }

  /**
   * A pixel's shade, from 0 to 255.
   * @throws IndexOutOfBoundsException if the position is outside the picture
   */
  getGrayscale(col: number, row: number): number {
    return pixelAt('GrayscalePicture.getGrayscale', this.#rows, col, row) & 255;
  }

  /**
   * Changes a pixel's shade.
   * @throws IndexOutOfBoundsException if the position is outside the picture
   * @throws IllegalArgumentException unless `gray` is a whole number from 0 to 255
   */
  setGrayscale(col: number, row: number, gray: number): void {
    pixelAt('GrayscalePicture.setGrayscale', this.#rows, col, row);
    checkInt('GrayscalePicture.setGrayscale', 'gray', gray, 0, 255);
    this.#rows[row][col] = grayPixel(gray);
  }

  /** Makes row 0 the bottom row. */
  setOriginLowerLeft(): void {
    if (this.#isOriginUpperLeft) this.#rows.reverse();
    this.#isOriginUpperLeft = false;
  }

  /** Makes row 0 the top row, as it is at first. */
  setOriginUpperLeft(): void {
    if (!this.#isOriginUpperLeft) this.#rows.reverse();
    this.#isOriginUpperLeft = true;
  }

  /** Shows the picture in a window of its own, or in a file where there is none. Call it again to show changes. */
  show(): void {
    this.#window.show(this.#bitmap);
  }

  /** Hides the picture's window. */
  hide(): void {
    this.#window.hide();
  }

  /** Whether the picture's window is open. */
  isVisible(): boolean {
    return this.#window.isVisible();
  }

  /**
   * Saves the picture, and names its window after the file. The ending picks the format.
   * @throws IllegalArgumentException unless the name ends in .png, .jpg, .gif, .bmp or .tif and can be written
   */
  save(filename: string): void {
    saveBitmap('GrayscalePicture.save', filename, this.#bitmap);
    this.#window.setTitle(filename);
  }

  /** Whether the other is a grayscale picture of the same size with the same shade at every (col, row). */
  equals(other: unknown): boolean {
    if (!(other instanceof GrayscalePicture) || sizeOf(other.#bitmap) !== sizeOf(this.#bitmap)) return false;
    return this.#rows.every((row, i) => bytesOf(row).equals(bytesOf(other.#rows[i])));
  }

  /** The size, then each row's shades. As in Java, the first line says "hex" although they are decimal. */
  toString(): string {
    const rows = this.#rows.map((row) => Array.from(row, (pixel) => `${pixel & 255} `.padStart(4)).join(''));
    const heading = `${sizeOf(this.#bitmap)} grayscale picture (grayscale values given in hex)`;
    return [heading, ...rows].join('\n').trimEnd();
  }

  /**
   * Not supported, as in Java: a picture can change, so it makes a poor key.
   * @throws UnsupportedOperationException always
   */
  hashCode(): number {
    return refuseHash('GrayscalePicture');
  }

  /** @internal */
  [CONTENTS](): object {
    return summaryOf(this.#rows);
  }
}

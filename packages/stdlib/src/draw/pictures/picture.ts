// biome-ignore-all lint/complexity/noArguments: counting arguments catches surplus ones without changing a signature
import { type Bitmap, bytesOf } from '../../image/bitmap.js';
import { checkString } from '../../java/checks.js';
import { type Color, PixelColor, rejectColor } from '../../java/color.js';
import { checkPackedColor } from '../../java/color-packing.js';
import { CONTENTS, displayAs, exposeContents } from '../../java/inspect.js';
import { edition } from '../../runtime/current-edition.js';
import { warnOfSurplus } from '../../runtime/surplus.js';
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

const BITMAP: unique symbol = Symbol('bitmap');

/** A picture's own pixels, for the library's use. */
export function bitmapOf(picture: Picture): Bitmap {
  return picture[BITMAP];
}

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
  readonly #bitmap: Bitmap;
  /** Views of the bitmap's rows, starting at the origin. */
  readonly #rows: Int32Array[];
  #isOriginUpperLeft = true;
  /** The bits that every colour gains: in the old editions a picture has no transparency. */
  readonly #addedAlpha: number = edition().hasOpaquePictures ? OPAQUE : 0;
  readonly #window: PictureWindow;

  static {
    displayAs(Picture, (picture) => Reflect.get(picture, 'contents'));
  }

  /**
   * Makes a picture of transparent black pixels, or of solid black ones in the 2016 and 2020 editions.
   * @throws IllegalArgumentException unless each side is a whole number from 1 to 30,000, with 100 million pixels at most
   */
  constructor(width: number, height: number);
  /**
   * Reads a PNG, JPEG, GIF, BMP or TIFF image from a file or a URL.
   * @throws IllegalArgumentException if it is missing or cannot be read
   */
  constructor(filename: string);
  /** Makes a copy that can be changed without changing the original. */
  constructor(picture: Picture);
  constructor(source: number | string | Picture, height?: number) {
    const method = 'new Picture';
    exposeContents(this);
    if (source instanceof Picture) {
      this.#bitmap = {
        ...source.#bitmap,
        pixels: source.#bitmap.pixels.map((argb) => argb | this.#addedAlpha),
      };
      this.#window = new PictureWindow(source.#window.title);
    } else if (arguments.length < 2 && typeof source !== 'number') {
      this.#bitmap = readBitmap(method, source);
      this.#window = new PictureWindow(source);
    } else {
      this.#bitmap = newBitmap(method, source, height);
      if (this.#addedAlpha) this.#bitmap.pixels.fill(OPAQUE);
      this.#window = new PictureWindow(sizeOf(this.#bitmap));
    }
    this.#rows = rowsOf(this.#bitmap);
    if (source instanceof Picture && !source.#isOriginUpperLeft) this.setOriginLowerLeft();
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
   * The colour of a pixel.
   * @throws IndexOutOfBoundsException if the position is outside the picture
   */
  get(col: number, row: number): Color {
    const argb = this.#rows[row]?.[col];
    if (argb === undefined || typeof (col + row) !== 'number' || arguments.length > 2)
      this.checkGet(arguments);
    return new PixelColor(argb | this.#addedAlpha);
  }

  /**
   * Changes the colour of a pixel.
   * @throws IndexOutOfBoundsException if the position is outside the picture
   */
  set(col: number, row: number, color: Color): void {
    const pixels = this.#rows[row];
    if (
      pixels?.[col] === undefined ||
      typeof (col + row) !== 'number' ||
      !color?.getRGB ||
      arguments.length > 3
    )
      this.checkSet(arguments);
    pixels[col] = color.getRGB() | this.#addedAlpha;
  }

  /**
   * A pixel's alpha, red, green and blue packed into one int, a byte each.
   * @throws IndexOutOfBoundsException if the position is outside the picture
   */
  getARGB(col: number, row: number): number {
    return pixelAt('Picture.getARGB', this.#rows, col, row);
  }

  /**
   * Sets a pixel from a packed int, such as `0xffff8800` for solid orange.
   * @throws IndexOutOfBoundsException if the position is outside the picture
   */
  setARGB(col: number, row: number, argb: number): void {
    pixelAt('Picture.setARGB', this.#rows, col, row);
    checkPackedColor('Picture.setARGB', 'argb', argb);
    this.#rows[row][col] = argb | this.#addedAlpha;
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

  /** Sets the title of the picture's window. */
  setTitle(title: string): void {
    checkString('Picture.setTitle', 'title', title);
    this.#window.setTitle(title);
  }

  /**
   * Saves the picture at its own size. The ending picks the format, and PNG keeps every pixel exactly.
   * @throws IllegalArgumentException unless the name ends in .png, .jpg, .gif, .bmp or .tif and can be written
   */
  save(filename: string): void {
    saveBitmap('Picture.save', filename, this.#bitmap);
  }

  /** Whether the other is a picture of the same size with the same colour at every (col, row). */
  equals(other: unknown): boolean {
    if (!(other instanceof Picture) || other.width() !== this.width() || other.height() !== this.height())
      return false;
    return this.#rows.every((row, i) => bytesOf(row).equals(bytesOf(other.#rows[i])));
  }

  /** The size, then each row's colours as `#RRGGBB`. */
  toString(): string {
    const hex = (pixel: number) => `#${(pixel & 0xffffff).toString(16).toUpperCase().padStart(6, '0')}`;
    const rows = this.#rows.map((row) => Array.from(row, hex).join(' '));
    return `${sizeOf(this.#bitmap)} picture (RGB values given in hex)\n${rows.join(' \n')}`;
  }

  /**
   * Not supported, as in Java: a picture can change, so it makes a poor key.
   * @throws UnsupportedOperationException always
   */
  hashCode(): number {
    return refuseHash('Picture');
  }

  /** @internal */
  [CONTENTS](): object {
    return summaryOf(this.#rows);
  }

  /** @internal */
  get [BITMAP](): Bitmap {
    return this.#bitmap;
  }

  // A filter is three times as fast when V8 inlines all of its loop, and `get` and `set` only just fit. So they test their
  // arguments in one line and leave the rest to these two, which a # would make longer to call.

  private checkGet(args: IArguments): void {
    if (args.length > 2) warnOfSurplus(2, 'get', this, this.checkGet);
    pixelAt('Picture.get', this.#rows, args[0], args[1]);
  }

  private checkSet(args: IArguments): void {
    if (args.length > 3) warnOfSurplus(3, 'set', this, this.checkSet);
    pixelAt('Picture.set', this.#rows, args[0], args[1]);
    if (!args[2]?.getRGB) rejectColor('Picture.set', args[2]);
  }
}

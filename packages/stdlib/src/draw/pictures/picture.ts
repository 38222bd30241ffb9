// biome-ignore-all lint/complexity/noArguments: counting arguments catches extra ones without changing a signature
import { type Bitmap, OPAQUE_BLACK } from '../../image/bitmap.js';
import { checkString } from '../../java/checks.js';
import { type Color, PixelColor, rejectColor } from '../../java/color.js';
import { checkPackedColor } from '../../java/color-packing.js';
import { edition } from '../../runtime/current-edition.js';
import { warnOfExtraArguments } from '../../runtime/extra-arguments.js';
import { AbstractPicture, BITMAP, ROWS, WINDOW } from './abstract-picture.js';
import { pixelAt, sizeOf } from './pixel-grid.js';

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
export class Picture extends AbstractPicture {
  readonly #rows = this[ROWS];
  /** The bits that every colour gains: in the old editions a picture has no transparency. */
  readonly #addedAlpha: number = edition().hasOpaquePictures ? OPAQUE_BLACK : 0;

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
  constructor(...args: [number, number] | [string] | [Picture]) {
    super('Picture', args);
    // A file's pixels keep their alpha, even in the old editions.
    if (!this.#addedAlpha || typeof args[0] === 'string') return;
    const { pixels } = this[BITMAP];
    for (let i = 0; i < pixels.length; i++) pixels[i] |= OPAQUE_BLACK;
  }

  /**
   * The colour of a pixel.
   * @throws IndexOutOfBoundsException if the position is outside the picture
   */
  get(col: number, row: number): Color {
    const pixels = this.#rows[row];
    if (pixels === undefined) this.checkGet(arguments);
    const argb = pixels[col];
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
      pixels === undefined ||
      !(col in pixels) ||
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

  /** Sets the title of the picture's window. */
  setTitle(title: string): void {
    checkString('Picture.setTitle', 'title', title);
    this[WINDOW].setTitle(title);
  }

  /** The size, then each row's colours as `#RRGGBB`. */
  override toString(): string {
    const hex = (pixel: number) => `#${(pixel & 0xffffff).toString(16).toUpperCase().padStart(6, '0')}`;
    const rows = this.#rows.map((row) => Array.from(row, hex).join(' '));
    return `${sizeOf(this[BITMAP])} picture (RGB values given in hex)\n${rows.join(' \n')}`;
  }

  // A filter is three times as fast when V8 inlines all of its loop, and `get` and `set` only just fit. So they test their
  // arguments in one line and leave the rest to these two, which a # would make longer to call.

  private checkGet(args: IArguments): void {
    if (args.length > 2) warnOfExtraArguments(2, 'get', this, this.checkGet);
    pixelAt('Picture.get', this.#rows, args[0], args[1]);
  }

  private checkSet(args: IArguments): void {
    if (args.length > 3) warnOfExtraArguments(3, 'set', this, this.checkSet);
    pixelAt('Picture.set', this.#rows, args[0], args[1]);
    if (!args[2]?.getRGB) rejectColor('Picture.set', args[2]);
  }
}

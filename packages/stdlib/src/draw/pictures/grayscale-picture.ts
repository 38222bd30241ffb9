import { OPAQUE_BLACK } from '../../image/bitmap.js';
import { checkInt } from '../../java/checks.js';
import { Color, checkColor } from '../../java/color.js';
import { AbstractPicture, BITMAP, ROWS, WINDOW } from './abstract-picture.js';
import { pixelAt, sizeOf } from './pixel-grid.js';

function grayPixel(gray: number): number {
  return OPAQUE_BLACK | (gray * 0x010101);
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
export class GrayscalePicture extends AbstractPicture {
  readonly #rows = this[ROWS];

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
  constructor(...args: [number, number] | [string] | [GrayscalePicture]) {
    super('GrayscalePicture', args);
    const { pixels } = this[BITMAP];
    for (let i = 0; i < pixels.length; i++) pixels[i] = toGrayPixel(pixels[i]);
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

  /**
   * Saves the picture, and names its window after the file. The ending picks the format.
   * @throws IllegalArgumentException unless the name ends in .png, .jpg, .gif, .bmp or .tif and can be written
   */
  override save(filename: string): void {
    super.save(filename);
    this[WINDOW].setTitle(filename);
  }

  /** The size, then each row's shades. As in Java, the first line says "hex" although they are decimal. */
  override toString(): string {
    const rows = this.#rows.map((row) => Array.from(row, (pixel) => `${pixel & 255} `.padStart(4)).join(''));
    const heading = `${sizeOf(this[BITMAP])} grayscale picture (grayscale values given in hex)`;
    return [heading, ...rows].join('\n').trimEnd();
  }
}

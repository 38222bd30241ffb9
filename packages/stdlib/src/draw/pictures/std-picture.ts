import { type Bitmap, rowsOf } from '../../image/bitmap.js';
import { checkInt, checkString, rejectArgumentCount } from '../../java/checks.js';
import { checkPackedColor } from '../../java/color-packing.js';
import { sleep } from '../../runtime/clock.js';
import { perRun } from '../../runtime/per-run.js';
import { DEFAULT_SIZE } from '../viewport.js';
import { PictureWindow } from './picture-window.js';
import { newBitmap, pixelAt, readBitmap, saveBitmap, titleOf } from './pixel-grid.js';

const shared = perRun(() => {
  const bitmap = newBitmap('StdPicture', DEFAULT_SIZE, DEFAULT_SIZE);
  return { bitmap, rows: rowsOf(bitmap), window: new PictureWindow(titleOf(bitmap)) };
});

function replace(bitmap: Bitmap, title: string): void {
  const { window } = Object.assign(shared(), { bitmap, rows: rowsOf(bitmap) });
  window.setTitle(title);
  if (window.isWanted) window.show(bitmap);
}

function pixel(method: string, col: number, row: number): number {
  return pixelAt(method, shared().rows, col, row);
}

function setPixel(method: string, col: number, row: number, argb: number): void {
  pixel(method, col, row);
  shared().rows[row][col] = argb;
}

function packed(method: string, alpha: number, red: number, green: number, blue: number): number {
  checkInt(method, 'alpha', alpha, 0, 255);
  checkInt(method, 'red', red, 0, 255);
  checkInt(method, 'green', green, 0, 255);
  checkInt(method, 'blue', blue, 0, 255);
  return (alpha << 24) | (red << 16) | (green << 8) | blue;
}

/**
 * One picture whose pixels you can read and change, with no objects. It starts at 512 by 512, transparent and hidden.
 * Pixel (0, 0) is at the upper left, and a position outside the picture throws IndexOutOfBoundsException.
 *
 * ```ts
 * StdPicture.read('photo.jpg');
 * StdPicture.setRGB(0, 0, StdPicture.getRed(0, 0), 0, 0);
 * StdPicture.show();
 * ```
 */
export class StdPicture {
  private constructor() {}

  /**
   * Replaces the picture with one of transparent black pixels.
   * @throws IllegalArgumentException unless each side is a whole number from 1 to 30,000, with 100 million pixels at most
   */
  static init(width: number, height: number): void {
    const bitmap = newBitmap('StdPicture.init', width, height);
    replace(bitmap, titleOf(bitmap));
  }

  /**
   * Replaces the picture with an image from a file or a URL.
   * @throws IllegalArgumentException if it is missing or cannot be read. The old picture is kept
   */
  static read(filename: string): void {
    replace(readBitmap('StdPicture.read', filename), filename);
  }

  /** The number of columns. */
  static width(): number {
    return shared().bitmap.width;
  }

  /** The number of rows. */
  static height(): number {
    return shared().bitmap.height;
  }

  /** How solid a pixel is, from 0 (transparent) to 255. */
  static getAlpha(col: number, row: number): number {
    return pixel('StdPicture.getAlpha', col, row) >>> 24;
  }

  /** A pixel's amount of red, from 0 to 255. */
  static getRed(col: number, row: number): number {
    return (pixel('StdPicture.getRed', col, row) >> 16) & 255;
  }

  /** A pixel's amount of green, from 0 to 255. */
  static getGreen(col: number, row: number): number {
    return (pixel('StdPicture.getGreen', col, row) >> 8) & 255;
  }

  /** A pixel's amount of blue, from 0 to 255. */
  static getBlue(col: number, row: number): number {
    return pixel('StdPicture.getBlue', col, row) & 255;
  }

  /** A pixel's alpha, red, green and blue packed into one int, a byte each. */
  static getARGB(col: number, row: number): number {
    return pixel('StdPicture.getARGB', col, row);
  }

  /**
   * Gives a pixel a solid colour.
   * @throws IllegalArgumentException unless each amount is a whole number from 0 to 255
   */
  static setRGB(col: number, row: number, red: number, green: number, blue: number): void {
    setPixel('StdPicture.setRGB', col, row, packed('StdPicture.setRGB', 255, red, green, blue));
  }

  /**
   * Gives a pixel a colour that is as solid as `alpha` says.
   * @throws IllegalArgumentException unless each amount is a whole number from 0 to 255
   */
  static setARGB(col: number, row: number, alpha: number, red: number, green: number, blue: number): void;
  /** Sets a pixel from a packed int, such as `0xffff8800` for solid orange. */
  static setARGB(col: number, row: number, argb: number): void;
  static setARGB(col: number, row: number, ...values: number[]): void {
    const method = 'StdPicture.setARGB';
    const [first, red, green, blue] = values;
    if (values.length === 1) checkPackedColor(method, 'argb', first);
    else if (values.length !== 4)
      rejectArgumentCount(
        method,
        2 + values.length,
        '(col, row, argb) or (col, row, alpha, red, green, blue)',
      );
    setPixel(method, col, row, values.length === 1 ? first : packed(method, first, red, green, blue));
  }

  /** Shows the picture in a window, or in a file where there is none. Call it again to show changes. */
  static show(): void {
    shared().window.show(shared().bitmap);
  }

  /** Hides the picture's window. */
  static hide(): void {
    shared().window.hide();
  }

  /** Whether the picture's window is open. */
  static isVisible(): boolean {
    return shared().window.isVisible();
  }

  /** Sets the title of the picture's window. */
  static setTitle(title: string): void {
    checkString('StdPicture.setTitle', 'title', title);
    shared().window.setTitle(title);
  }

  /**
   * Waits, as between the frames of an animation.
   * @throws IllegalArgumentException if `milliseconds` is negative or not a whole number
   */
  static pause(milliseconds: number): void {
    checkInt('StdPicture.pause', 'milliseconds', milliseconds, 0);
    sleep(milliseconds);
  }

  /**
   * Saves the picture. The ending picks the format, and PNG keeps every pixel exactly.
   * @throws IllegalArgumentException unless the name ends in .png, .jpg, .gif, .bmp or .tif and can be written
   */
  static save(filename: string): void {
    saveBitmap('StdPicture.save', filename, shared().bitmap);
  }
}

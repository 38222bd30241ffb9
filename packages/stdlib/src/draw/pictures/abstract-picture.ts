import { pixelComparer } from '#codecs';
import { type Bitmap, rowsOf } from '../../image/bitmap.js';
import { UnsupportedOperationException } from '../../java/exceptions.js';
import { CONTENTS, displayAs, exposeContents } from '../../java/inspect.js';
import { warnOfExtraArguments } from '../../runtime/extra-arguments.js';
import { PictureWindow } from './picture-window.js';
import { newBitmap, readBitmap, saveBitmap, summaryOf, titleOf } from './pixel-grid.js';

// These members have symbols for names, so that they cannot clash with those of a program's own subclass.
export const BITMAP: unique symbol = Symbol('bitmap');
export const ROWS: unique symbol = Symbol('rows');
export const WINDOW: unique symbol = Symbol('window');

/** What Picture and GrayscalePicture share: all but the reading and writing of a pixel. */
export abstract class AbstractPicture {
  readonly #className: string;
  readonly #bitmap: Bitmap;
  /** A loop asks for this at every pixel. */
  readonly #width: number;
  readonly #rows: Int32Array[];
  readonly #window: PictureWindow;
  #isOriginUpperLeft = true;

  static {
    displayAs(AbstractPicture, (picture) => Reflect.get(picture, 'contents'));
  }

  /** `args` are what the program gave: a width and a height, a file's name, or a picture to copy. */
  protected constructor(className: string, args: unknown[]) {
    const [source, height] = args;
    const method = `new ${className}`;
    this.#className = className;
    exposeContents(this);
    const isCopy = this.#isSameClass(source);
    if (isCopy) {
      this.#bitmap = { ...source.#bitmap, pixels: source.#bitmap.pixels.slice() };
      this.#window = new PictureWindow(source.#window.title);
    } else if (args.length < 2 && typeof source !== 'number') {
      this.#bitmap = readBitmap(method, source as string);
      this.#window = new PictureWindow(source as string);
    } else {
      this.#bitmap = newBitmap(method, source, height);
      this.#window = new PictureWindow(titleOf(this.#bitmap));
    }
    this.#width = this.#bitmap.width;
    this.#rows = rowsOf(this.#bitmap);
    if (isCopy && !source.#isOriginUpperLeft) this.setOriginLowerLeft();
  }

  /** The number of columns. */
  width(): number {
    return this.#width;
  }

  /** The number of rows. */
  height(): number {
    return this.#bitmap.height;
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
    if (arguments.length > 0) warnOfExtraArguments(0, `${this.#className}.show`);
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
   * Saves the picture at its own size. The ending picks the format, and PNG keeps every pixel exactly.
   * @throws IllegalArgumentException unless the name ends in .png, .jpg, .gif, .bmp or .tif and can be written
   */
  save(filename: string): void {
    if (arguments.length > 1) warnOfExtraArguments(1, `${this.#className}.save`);
    saveBitmap(`${this.#className}.save`, filename, this.#bitmap);
  }

  /** Whether the other is a picture of the same class and size, with the same colour at every (col, row). */
  equals(other: unknown): boolean {
    if (!this.#isSameClass(other) || other.width() !== this.width() || other.height() !== this.height())
      return false;
    return this.#rows.every((row, i) => pixelComparer(row, other.#rows[i])(0, row.length));
  }

  /**
   * Not supported, as in Java: a picture can change, so it makes a poor key.
   * @throws UnsupportedOperationException always
   */
  hashCode(): number {
    throw new UnsupportedOperationException(
      `${this.#className}.hashCode: a picture can change, so it cannot be the key of a hash table.`,
    );
  }

  /** @internal */
  [CONTENTS](): object {
    return summaryOf(this.#rows);
  }

  /** @internal */
  get [BITMAP](): Bitmap {
    return this.#bitmap;
  }

  /** @internal Views of the bitmap's rows, starting at the origin. It is always the same array. */
  get [ROWS](): Int32Array[] {
    return this.#rows;
  }

  /** @internal */
  get [WINDOW](): PictureWindow {
    return this.#window;
  }

  #isSameClass(other: unknown): other is AbstractPicture {
    return other instanceof AbstractPicture && other.#className === this.#className;
  }
}

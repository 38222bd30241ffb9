import { quote, reject } from './checks.js';
import { checkChannels, packArguments, packHsb, packLevels } from './color-packing.js';
import { NumberFormatException } from './exceptions.js';
import { rgbToHsb } from './hsb.js';
import { displayAs } from './inspect.js';
import { requireString } from './null-checks.js';

const SHADE_STEP = 0.7;
const FAINTEST_THAT_BRIGHTENS = 3;

/**
 * A colour that never changes, as `java.awt.Color`.
 *
 * ```ts
 * const sky = new Color(135, 206, 235);
 * StdDraw.setPenColor(sky.darker());
 * ```
 */
export class Color {
  /** White: 255, 255, 255. */
  static readonly WHITE: Color = new Color(255, 255, 255);
  /** Light gray: 192, 192, 192. */
  static readonly LIGHT_GRAY: Color = new Color(192, 192, 192);
  /** Gray: 128, 128, 128. */
  static readonly GRAY: Color = new Color(128, 128, 128);
  /** Dark gray: 64, 64, 64. */
  static readonly DARK_GRAY: Color = new Color(64, 64, 64);
  /** Black: 0, 0, 0. */
  static readonly BLACK: Color = new Color(0, 0, 0);
  /** Red: 255, 0, 0. */
  static readonly RED: Color = new Color(255, 0, 0);
  /** Pink: 255, 175, 175. */
  static readonly PINK: Color = new Color(255, 175, 175);
  /** Orange: 255, 200, 0. */
  static readonly ORANGE: Color = new Color(255, 200, 0);
  /** Yellow: 255, 255, 0. */
  static readonly YELLOW: Color = new Color(255, 255, 0);
  /** Green: 0, 255, 0. */
  static readonly GREEN: Color = new Color(0, 255, 0);
  /** Magenta: 255, 0, 255. */
  static readonly MAGENTA: Color = new Color(255, 0, 255);
  /** Cyan: 0, 255, 255. */
  static readonly CYAN: Color = new Color(0, 255, 255);
  /** Blue: 0, 0, 255. */
  static readonly BLUE: Color = new Color(0, 0, 255);
  /** The same as `Color.WHITE`. */
  static readonly white: Color = Color.WHITE;
  /** The same as `Color.LIGHT_GRAY`. */
  static readonly lightGray: Color = Color.LIGHT_GRAY;
  /** The same as `Color.GRAY`. */
  static readonly gray: Color = Color.GRAY;
  /** The same as `Color.DARK_GRAY`. */
  static readonly darkGray: Color = Color.DARK_GRAY;
  /** The same as `Color.BLACK`. */
  static readonly black: Color = Color.BLACK;
  /** The same as `Color.RED`. */
  static readonly red: Color = Color.RED;
  /** The same as `Color.PINK`. */
  static readonly pink: Color = Color.PINK;
  /** The same as `Color.ORANGE`. */
  static readonly orange: Color = Color.ORANGE;
  /** The same as `Color.YELLOW`. */
  static readonly yellow: Color = Color.YELLOW;
  /** The same as `Color.GREEN`. */
  static readonly green: Color = Color.GREEN;
  /** The same as `Color.MAGENTA`. */
  static readonly magenta: Color = Color.MAGENTA;
  /** The same as `Color.CYAN`. */
  static readonly cyan: Color = Color.CYAN;
  /** The same as `Color.BLUE`. */
  static readonly blue: Color = Color.BLUE;

  // Only declared: a field that starts as undefined would slow every colour down.
  declare private readonly argb: number;

  static {
    displayAs(Color, (color) => ({
      red: color.getRed(),
      green: color.getGreen(),
      blue: color.getBlue(),
      ...(color.getAlpha() < 255 && { alpha: color.getAlpha() }),
    }));
  }

  /** Makes a colour from an int such as `0xff8800`. With `hasAlpha`, its top byte is the opacity. */
  constructor(rgb: number, hasAlpha?: boolean);
  /**
   * Makes a colour from whole numbers from 0 to 255. An `alpha` of 0 is invisible.
   * For levels from 0 to 1, as in Java's `new Color(1f, 0.5f, 0f)`, write `Color.fromFloats(1, 0.5, 0)`.
   * @throws IllegalArgumentException if a value has a fraction or is out of range
   */
  constructor(red: number, green: number, blue: number, alpha?: number);
  constructor(first: number, second?: number | boolean, blue?: number, alpha?: number) {
    this.argb = packArguments(first, second as number, blue as number, alpha);
  }

  /**
   * Makes a colour from levels from 0 to 1: `Color.fromFloats(1, 0.5, 0)` is orange.
   * @throws IllegalArgumentException if a level is out of range
   */
  static fromFloats(red: number, green: number, blue: number, alpha = 1): Color {
    return new Color(packLevels('Color.fromFloats', [red, green, blue, alpha]), true);
  }

  /**
   * Reads a colour such as `'#FF8800'`, `'0xFF8800'` or `'16746496'`.
   * @throws NumberFormatException if the text is not such a number
   */
  static decode(text: string): Color {
    requireString('Color.decode', 'text', text);
    const [, sign, hex, octal, decimal] =
      /^([+-]?)(?:(?:#|0x)([\da-f]+)|(0[0-7]*)|([1-9]\d*))$/i.exec(text) ?? [];
    const value = Number.parseInt(`${sign}${hex ?? octal ?? decimal}`, hex ? 16 : octal ? 8 : 10);
    if ((value | 0) === value) return new Color(value);
    throw new NumberFormatException(`Color.decode: text must look like "#FF8800", but it is ${quote(text)}.`);
  }

  /** Makes a colour from its hue (0 is red, 1/3 green, 2/3 blue, 1 red again), saturation and brightness (0 to 1). */
  static getHSBColor(hue: number, saturation: number, brightness: number): Color {
    return new Color(packHsb('Color.getHSBColor', hue, saturation, brightness));
  }

  /** As `getHSBColor`, but gives the packed int that `getRGB` would. */
  static HSBtoRGB(hue: number, saturation: number, brightness: number): number {
    return packHsb('Color.HSBtoRGB', hue, saturation, brightness);
  }

  /** Gives `[hue, saturation, brightness]` for channels from 0 to 255, in `result` if you pass an array. */
  static RGBtoHSB(red: number, green: number, blue: number, result: number[] | null = null): number[] {
    checkChannels('Color.RGBtoHSB', [red, green, blue]);
    return Object.assign(result ?? [], rgbToHsb(red, green, blue));
  }

  /** The amount of red, from 0 to 255. */
  getRed(): number {
    return (this.argb >> 16) & 255;
  }

  /** The amount of green, from 0 to 255. */
  getGreen(): number {
    return (this.argb >> 8) & 255;
  }

  /** The amount of blue, from 0 to 255. */
  getBlue(): number {
    return this.argb & 255;
  }

  /** The opacity, from 0 (invisible) to 255 (solid). */
  getAlpha(): number {
    return this.argb >>> 24;
  }

  /** Alpha, red, green and blue packed into one int, a byte each. Solid colours come out negative, as in Java. */
  getRGB(): number {
    return this.argb;
  }

  /** A lighter shade of this colour. */
  brighter(): Color {
    const faintest = FAINTEST_THAT_BRIGHTENS;
    if ((this.argb & 0xffffff) === 0) return this.mapChannels(() => faintest);
    return this.mapChannels((value) => value && Math.min(Math.max(value, faintest) / SHADE_STEP, 255));
  }

  /** A darker shade of this colour. */
  darker(): Color {
    return this.mapChannels((value) => value * SHADE_STEP);
  }

  /** Whether the other is a colour with the same channels. Use this, not `===`, to compare colours. */
  equals(other: unknown): boolean {
    return other instanceof Color && other.argb === this.argb;
  }

  /** A number that equal colours share, handy as the key of a `Map`. */
  hashCode(): number {
    return this.argb;
  }

  /** The colour as Java prints it: `java.awt.Color[r=255,g=0,b=0]`. */
  toString(): string {
    return `java.awt.Color[r=${this.getRed()},g=${this.getGreen()},b=${this.getBlue()}]`;
  }

  private mapChannels(change: (value: number) => number): Color {
    const [red, green, blue] = [this.getRed(), this.getGreen(), this.getBlue()].map((v) =>
      Math.trunc(change(v)),
    );
    return new Color(red, green, blue, this.getAlpha());
  }
}

function UncheckedColor(this: { argb: number }, argb: number): void {
  this.argb = argb;
}
UncheckedColor.prototype = Color.prototype;

/**
 * Makes a Color from an int that needs no checking. An image filter makes millions, and V8 avoids allocating them only
 * if all that a pixel passes through is short enough to inline.
 */
export const PixelColor = UncheckedColor as unknown as new (argb: number) => Color;

/** Refuses anything but a Color. */
export function checkColor(method: string, value: unknown): asserts value is Color {
  if (!(value instanceof Color)) rejectColor(method, value);
}

/** Throws the error for a value that is not a Color. */
export function rejectColor(method: string, value: unknown): never {
  reject(
    method,
    'color',
    value,
    'be a Color',
    'Try StdDraw.RED, new Color(255, 136, 0) or Color.decode("#FF8800").',
  );
}

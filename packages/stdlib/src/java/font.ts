import { checkFinite, checkInt, checkString } from './checks.js';
import { displayAs } from './inspect.js';

const STYLE_NAMES = ['plain', 'bold', 'italic', 'bolditalic'];

/**
 * A typeface with a style and a size, as `java.awt.Font`.
 * SansSerif, Serif and Monospaced come with the library and look the same everywhere.
 *
 * ```ts
 * StdDraw.setFont(new Font('Serif', Font.BOLD, 24));
 * ```
 */
export class Font {
  /** The ordinary style. */
  static readonly PLAIN: number = 0;
  /** The bold style. `Font.BOLD | Font.ITALIC` is both. */
  static readonly BOLD: number = 1;
  /** The slanted style. */
  static readonly ITALIC: number = 2;
  /** The family of plain letters. */
  static readonly SANS_SERIF: string = 'SansSerif';
  /** The family of letters with little feet. */
  static readonly SERIF: string = 'Serif';
  /** The family whose letters are all equally wide. */
  static readonly MONOSPACED: string = 'Monospaced';
  /** Looks like SansSerif. */
  static readonly DIALOG: string = 'Dialog';
  /** Looks like Monospaced. */
  static readonly DIALOG_INPUT: string = 'DialogInput';

  private readonly name: string;
  private readonly style: number;
  private size: number;

  static {
    displayAs(Font, ({ name, style, size }) => ({ name, style: STYLE_NAMES[style], size }));
  }

  /**
   * Makes a font of a family, such as `'Serif'`, with a size in canvas pixels. An unknown family draws as SansSerif.
   * @throws IllegalArgumentException if the style or the size is not a whole number
   */
  constructor(name: string | null, style: number, size: number) {
    if (name !== null) checkString('new Font', 'name', name);
    checkInt('new Font', 'style', style);
    checkInt('new Font', 'size', size);
    this.name = name ?? 'Default';
    this.style = style in STYLE_NAMES ? style : Font.PLAIN;
    this.size = size;
  }

  /** The name that the font was made with. */
  getName(): string {
    return this.name;
  }

  /** `Font.PLAIN`, `Font.BOLD`, `Font.ITALIC`, or the last two added together. */
  getStyle(): number {
    return this.style;
  }

  /** The size, rounded to a whole number. */
  getSize(): number {
    return Math.trunc(this.size + 0.5);
  }

  /** The size, with any fraction that `deriveFont` gave it. */
  getSize2D(): number {
    return this.size;
  }

  /** Whether the font is neither bold nor italic. */
  isPlain(): boolean {
    return this.style === Font.PLAIN;
  }

  /** Whether the font is bold. */
  isBold(): boolean {
    return (this.style & Font.BOLD) !== 0;
  }

  /** Whether the font is italic. */
  isItalic(): boolean {
    return (this.style & Font.ITALIC) !== 0;
  }

  /** The same font in another size. For Java's `deriveFont(Font.BOLD)`, pass the size as well. */
  deriveFont(size: number): Font;
  /** The same family in another style and size. */
  deriveFont(style: number, size: number): Font;
  deriveFont(first: number, second?: number): Font {
    const [style, size] = second === undefined ? [this.style, first] : [first, second];
    checkInt('Font.deriveFont', 'style', style);
    checkFinite('Font.deriveFont', 'size', size);
    const derived = new Font(this.name, style, 0);
    derived.size = Math.fround(size);
    return derived;
  }

  /** Whether the other is a font with the same name, style and size. */
  equals(other: unknown): boolean {
    return (
      other instanceof Font &&
      other.name === this.name &&
      other.style === this.style &&
      other.size === this.size
    );
  }

  /** The font as Java prints it where the family is not installed, or is one of the five named here. */
  toString(): string {
    const families = [Font.SANS_SERIF, Font.SERIF, Font.MONOSPACED, Font.DIALOG_INPUT];
    const family = families.find((name) => name.toLowerCase() === this.name.toLowerCase()) ?? Font.DIALOG;
    return `java.awt.Font[family=${family},name=${this.name},style=${STYLE_NAMES[this.style]},size=${this.getSize()}]`;
  }
}

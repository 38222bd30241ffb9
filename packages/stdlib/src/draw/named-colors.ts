import { Color } from '../java/color.js';
import { edition } from '../runtime/current-edition.js';

const DARK_GREEN = new Color(0, 128, 0);

/**
 * The colours of `StdDraw` and `Draw`, such as `StdDraw.BOOK_BLUE` and `Draw.RED`.
 * As in Java, those that {@link Color} has too are the same objects, so `StdDraw.RED === Color.RED`.
 */
export class NamedColors {
  /** Aqua: 0, 255, 255. */
  static readonly AQUA: Color = new Color(0, 255, 255);
  /** Black: 0, 0, 0. */
  static readonly BLACK: Color = Color.BLACK;
  /** Blue: 0, 0, 255. */
  static readonly BLUE: Color = Color.BLUE;
  /** Cyan: 0, 255, 255. */
  static readonly CYAN: Color = Color.CYAN;
  /** Fuchsia, spelt as in the Java library: 255, 0, 255. */
  static readonly FUSCIA: Color = new Color(255, 0, 255);
  /** Dark gray: 64, 64, 64. */
  static readonly DARK_GRAY: Color = Color.DARK_GRAY;
  /** Gray: 128, 128, 128. */
  static readonly GRAY: Color = Color.GRAY;
  /** A darker green than `Color.GREEN`: 0, 128, 0. In the editions before 2025 the two are the same. */
  static get GREEN(): Color {
    return edition().hasBrightGreen ? Color.GREEN : DARK_GREEN;
  }
  /** Light gray: 192, 192, 192. */
  static readonly LIGHT_GRAY: Color = Color.LIGHT_GRAY;
  /** Lime: 0, 255, 0. */
  static readonly LIME: Color = new Color(0, 255, 0);
  /** Magenta: 255, 0, 255. */
  static readonly MAGENTA: Color = Color.MAGENTA;
  /** Maroon: 128, 0, 0. */
  static readonly MAROON: Color = new Color(128, 0, 0);
  /** Navy: 0, 0, 128. */
  static readonly NAVY: Color = new Color(0, 0, 128);
  /** Olive: 128, 128, 0. */
  static readonly OLIVE: Color = new Color(128, 128, 0);
  /** Orange: 255, 200, 0. */
  static readonly ORANGE: Color = Color.ORANGE;
  /** Pink: 255, 175, 175. */
  static readonly PINK: Color = Color.PINK;
  /** Purple: 128, 0, 128. */
  static readonly PURPLE: Color = new Color(128, 0, 128);
  /** Red: 255, 0, 0. */
  static readonly RED: Color = Color.RED;
  /** Silver: 192, 192, 192. */
  static readonly SILVER: Color = new Color(192, 192, 192);
  /** Teal: 0, 128, 128. */
  static readonly TEAL: Color = new Color(0, 128, 128);
  /** White: 255, 255, 255. */
  static readonly WHITE: Color = Color.WHITE;
  /** Yellow: 255, 255, 0. */
  static readonly YELLOW: Color = Color.YELLOW;
  /** No colour at all. `clear(StdDraw.TRANSPARENT)` gives a picture with no background. */
  static readonly TRANSPARENT: Color = new Color(0, 0, 0, 0);
  /** The dark blue of the textbook: 9, 90, 166. */
  static readonly BOOK_BLUE: Color = new Color(9, 90, 166);
  /** The light blue of the textbook: 103, 198, 243. */
  static readonly BOOK_LIGHT_BLUE: Color = new Color(103, 198, 243);
  /** The red of the textbook: 150, 35, 31. */
  static readonly BOOK_RED: Color = new Color(150, 35, 31);
  /** Princeton orange: 245, 128, 37. */
  static readonly PRINCETON_ORANGE: Color = new Color(245, 128, 37);
}

import { Color } from '../../java/color.js';

/** Aqua: 0, 255, 255. */
export const AQUA: Color = new Color(0, 255, 255);
/** Black: 0, 0, 0. */
export const BLACK: Color = new Color(0, 0, 0);
/** Blue: 0, 0, 255. */
export const BLUE: Color = new Color(0, 0, 255);
/** Cyan: 0, 255, 255. */
export const CYAN: Color = new Color(0, 255, 255);
/** Fuchsia, spelt as in the Java library: 255, 0, 255. */
export const FUSCIA: Color = new Color(255, 0, 255);
/** Dark gray: 64, 64, 64. */
export const DARK_GRAY: Color = new Color(64, 64, 64);
/** Gray: 128, 128, 128. */
export const GRAY: Color = new Color(128, 128, 128);
/** A darker green than `Color.GREEN`: 0, 128, 0. In the classic edition the two are the same. */
export const GREEN: Color = new Color(0, 128, 0);
/** Light gray: 192, 192, 192. */
export const LIGHT_GRAY: Color = new Color(192, 192, 192);
/** Lime: 0, 255, 0. */
export const LIME: Color = new Color(0, 255, 0);
/** Magenta: 255, 0, 255. */
export const MAGENTA: Color = new Color(255, 0, 255);
/** Maroon: 128, 0, 0. */
export const MAROON: Color = new Color(128, 0, 0);
/** Navy: 0, 0, 128. */
export const NAVY: Color = new Color(0, 0, 128);
/** Olive: 128, 128, 0. */
export const OLIVE: Color = new Color(128, 128, 0);
/** Orange: 255, 200, 0. */
export const ORANGE: Color = new Color(255, 200, 0);
/** Pink: 255, 175, 175. */
export const PINK: Color = new Color(255, 175, 175);
/** Purple: 128, 0, 128. */
export const PURPLE: Color = new Color(128, 0, 128);
/** Red: 255, 0, 0. */
export const RED: Color = new Color(255, 0, 0);
/** Silver: 192, 192, 192. */
export const SILVER: Color = new Color(192, 192, 192);
/** Teal: 0, 128, 128. */
export const TEAL: Color = new Color(0, 128, 128);
/** White: 255, 255, 255. */
export const WHITE: Color = new Color(255, 255, 255);
/** Yellow: 255, 255, 0. */
export const YELLOW: Color = new Color(255, 255, 0);
/** No colour at all. `clear(StdDraw.TRANSPARENT)` gives a picture with no background. */
export const TRANSPARENT: Color = new Color(0, 0, 0, 0);
/** The dark blue of the textbook: 9, 90, 166. */
export const BOOK_BLUE: Color = new Color(9, 90, 166);
/** The light blue of the textbook: 103, 198, 243. */
export const BOOK_LIGHT_BLUE: Color = new Color(103, 198, 243);
/** The red of the textbook: 150, 35, 31. */
export const BOOK_RED: Color = new Color(150, 35, 31);
/** Princeton orange: 245, 128, 37. */
export const PRINCETON_ORANGE: Color = new Color(245, 128, 37);

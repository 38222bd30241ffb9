import { checkInt, checkNotNegative, reject, rejectArgumentCount } from '../../java/checks.js';
import { Color, checkColor } from '../../java/color.js';
import { Font } from '../../java/font.js';
import { DEFAULT_PEN_RADIUS, defaultFont, stage } from '../stage.js';
import { DEFAULT_SIZE } from '../viewport.js';

const MAX_FONT_SIZE = 10_000;

/**
 * Sets the thickness of lines and points: 0.01 is about 5 pixels, whatever the scale. With no argument it is 0.002.
 * @throws IllegalArgumentException if the radius is negative, NaN or infinite
 */
export function setPenRadius(...radius: [] | [radius: number]): void {
  const chosen = radius.length === 0 ? DEFAULT_PEN_RADIUS : radius[0];
  checkNotNegative('StdDraw.setPenRadius', 'radius', chosen);
  stage().penRadius = chosen;
  stage().renderer.send('setStroke', Math.fround(chosen * DEFAULT_SIZE));
}

/** The thickness of the pen, as `setPenRadius` takes it. */
export function getPenRadius(): number {
  return stage().penRadius;
}

/** Makes the pen black again. */
export function setPenColor(): void;
/** Sets the colour of everything drawn from now on, such as `StdDraw.RED`. */
export function setPenColor(color: Color): void;
/**
 * Sets the pen's colour from its amounts of red, green and blue.
 * @throws IllegalArgumentException unless each is a whole number from 0 to 255
 */
export function setPenColor(red: number, green: number, blue: number): void;
export function setPenColor(...args: unknown[]): void {
  const color = chosenColor('StdDraw.setPenColor', args);
  if (color.getRGB() !== stage().penColor.getRGB()) stage().renderer.send('setColor', color.getRGB());
  stage().penColor = color;
}

function chosenColor(method: string, args: unknown[]): Color {
  if (args.length <= 1) {
    const color = args.length === 0 ? Color.BLACK : args[0];
    checkColor(method, color);
    return color;
  }
  if (args.length !== 3) rejectArgumentCount(method, args.length, '(color) or (red, green, blue)');
  const [red, green, blue] = args;
  checkInt(method, 'red', red, 0, 255);
  checkInt(method, 'green', green, 0, 255);
  checkInt(method, 'blue', blue, 0, 255);
  return new Color(red, green, blue);
}

/** The colour of the pen. */
export function getPenColor(): Color {
  return stage().penColor;
}

/**
 * Sets the font of text drawn from now on. With no argument it is plain SansSerif of size 16.
 * @throws IllegalArgumentException if the font's size is over 10,000
 */
export function setFont(...font: [] | [font: Font]): void {
  const method = 'StdDraw.setFont';
  const chosen = font.length === 0 ? defaultFont() : font[0];
  if (!(chosen instanceof Font))
    reject(method, 'font', chosen, 'be a Font', "Try new Font('Serif', Font.BOLD, 24).");
  if (Math.abs(chosen.getSize()) > MAX_FONT_SIZE)
    reject(method, "the font's size", chosen.getSize(), `be at most ${MAX_FONT_SIZE}`);
  stage().setFont(chosen);
}

/** The font that text is drawn in. */
export function getFont(): Font {
  return stage().font;
}

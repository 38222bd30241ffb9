// biome-ignore-all lint/complexity/noArguments: counting arguments catches extra ones without changing a signature
// The public face of a canvas. Its state is in canvas.ts, and the arithmetic in the files beside it.
import { saveImage } from '#image-formats';
import { type MethodNames, methodNames } from '../io/method-names.js';
import { checkBoolean, checkInt, checkString, reject } from '../java/checks.js';
import { Color } from '../java/color.js';
import { NoSuchElementException } from '../java/exceptions.js';
import type { Font } from '../java/font.js';
import { now, sleep } from '../runtime/clock.js';
import { warnOfExtraArguments } from '../runtime/extra-arguments.js';
import { perRun } from '../runtime/per-run.js';
import { Canvas } from './canvas.js';
import { drawImage } from './images.js';
import type { DrawListener } from './input/draw-listener.js';
import { checkListener } from './input/listeners.js';
import { NamedColors } from './named-colors.js';
import type { Picture } from './pictures/picture.js';
import {
  checkedColor,
  checkedFont,
  checkedPenColor,
  checkedRadius,
  checkedRange,
  checkedSize,
} from './setter-arguments.js';
import { drawArc, drawCentered, drawLine, drawPoint, drawPolygon } from './shapes.js';
import { drawText } from './text.js';

/** Swing's code. The others, from 0 to 2, all leave the program running. */
const EXIT_ON_CLOSE = 3;
const FASTEST_TIMER = 2000;
/** Given to the constructor in place of a title, it makes the instance behind StdDraw. */
const STANDARD = Symbol();

const standardCanvas = perRun(() => new Canvas(0));
const made = perRun(() => ({ count: 0 }));

/**
 * A canvas with a window, keyboard and mouse of its own. Use it for several windows, or for listeners and a timer.
 * For one window, {@link StdDraw} is simpler.
 * The canvas starts at 512 by 512 pixels, with (0, 0) at the lower left and (1, 1) at the upper right.
 *
 * ```ts
 * const draw = new Draw();
 * draw.setPenColor(Draw.BLUE);
 * draw.addListener({ mouseDragged: (x, y) => draw.filledCircle(x, y, 0.01) });
 * ```
 */
export class Draw extends NamedColors {
  readonly #canvas: () => Canvas;
  /** Each method as the program wrote it, for errors. */
  readonly #names: MethodNames<Draw>;

  /** Makes a canvas. Its window appears at the first drawing, `show` or `addListener`, with the title if you give one. */
  constructor(title?: string);
  constructor(title?: string | typeof STANDARD) {
    super();
    this.#names = methodNames(title === STANDARD ? 'StdDraw' : 'Draw', Draw.prototype);
    if (title === STANDARD) {
      this.#canvas = standardCanvas;
      return;
    }
    if (arguments.length > 0) checkString('new Draw', 'title', title);
    const canvas = new Canvas(++made().count);
    this.#canvas = () => canvas;
    if (title !== undefined) canvas.window.setTitle(title);
  }

  /** Restores the canvas to 512 by 512 pixels, and clears it. */
  setCanvasSize(): void;
  /**
   * Sets the size of the canvas in pixels. It clears the canvas and can reset the pen, so call it first.
   * @throws IllegalArgumentException unless each side is a whole number from 1 to 10,000, with 25 million pixels at most
   */
  setCanvasSize(width: number, height: number): void;
  setCanvasSize(...args: number[]): void {
    this.#canvas().resize(...checkedSize(this.#names.setCanvasSize, args));
  }

  /** Makes x run from 0 to 1 again. */
  setXscale(): void;
  /**
   * Makes x run from `min` at the left edge to `max` at the right.
   * @throws IllegalArgumentException if they are equal, NaN or infinite
   */
  setXscale(min: number, max: number): void;
  setXscale(...args: number[]): void {
    this.#canvas().x.setRange(...checkedRange(this.#names.setXscale, args));
  }

  /** Makes y run from 0 to 1 again. */
  setYscale(): void;
  /**
   * Makes y run from `min` at the bottom edge to `max` at the top.
   * @throws IllegalArgumentException if they are equal, NaN or infinite
   */
  setYscale(min: number, max: number): void;
  setYscale(...args: number[]): void {
    this.#canvas().y.setRange(...checkedRange(this.#names.setYscale, args));
  }

  /** Makes both x and y run from 0 to 1 again. */
  setScale(): void;
  /**
   * Makes both x and y run from `min` to `max`.
   * @throws IllegalArgumentException if they are equal, NaN or infinite
   */
  setScale(min: number, max: number): void;
  setScale(...args: number[]): void {
    const range = checkedRange(this.#names.setScale, args);
    this.#canvas().x.setRange(...range);
    this.#canvas().y.setRange(...range);
  }

  /** Wipes the whole canvas with a colour, or with white if you give none. */
  clear(...color: [] | [color: Color]): void {
    if (color.length > 1) warnOfExtraArguments(1, this.#names.clear);
    this.#canvas().clear(checkedColor(this.#names.clear, color, Color.WHITE));
  }

  /** The colour that the canvas was last cleared with. */
  getBackgroundColor(): Color {
    return this.#canvas().background;
  }

  /**
   * Saves the frame last shown, at twice the canvas size each way. The ending picks the format.
   * @throws IllegalArgumentException unless the name ends in .png, .jpg, .gif, .bmp or .tif and can be written
   */
  save(filename: string): void {
    if (arguments.length > 1) warnOfExtraArguments(1, this.#names.save);
    saveImage(this.#names.save, filename, this.#canvas().shownFrame);
    this.#canvas().output.noteOwnSave(filename);
  }

  /**
   * Sets the thickness of lines and points: 0.01 is about 5 pixels, whatever the scale. With no argument it is 0.002.
   * @throws IllegalArgumentException if the radius is negative, NaN or infinite
   */
  setPenRadius(...radius: [] | [radius: number]): void {
    if (radius.length > 1) warnOfExtraArguments(1, this.#names.setPenRadius);
    this.#canvas().setPenRadius(checkedRadius(this.#names.setPenRadius, radius));
  }

  /** The thickness of the pen, as `setPenRadius` takes it. */
  getPenRadius(): number {
    return this.#canvas().penRadius;
  }

  /** Makes the pen black again. */
  setPenColor(): void;
  /** Sets the colour of everything drawn from now on, such as `StdDraw.RED`. */
  setPenColor(color: Color): void;
  /**
   * Sets the pen's colour from its amounts of red, green and blue.
   * @throws IllegalArgumentException unless each is a whole number from 0 to 255
   */
  setPenColor(red: number, green: number, blue: number): void;
  setPenColor(...args: unknown[]): void {
    this.#canvas().setPenColor(checkedPenColor(this.#names.setPenColor, args));
  }

  /** The colour of the pen. */
  getPenColor(): Color {
    return this.#canvas().penColor;
  }

  /**
   * Sets the font of text drawn from now on. With no argument it is plain SansSerif of size 16.
   * @throws IllegalArgumentException if the font's size is over 10,000
   */
  setFont(...font: [] | [font: Font]): void {
    if (font.length > 1) warnOfExtraArguments(1, this.#names.setFont);
    this.#canvas().setFont(checkedFont(this.#names.setFont, font));
  }

  /** The font that text is drawn in. */
  getFont(): Font {
    return this.#canvas().font;
  }

  /** From now on, drawing a shape a second time erases it, and brings back what was under it. Not in StdDraw. */
  xorOn(): void {
    this.#canvas().setXor(true);
  }

  /** From now on, shapes cover what is under them again. Not in StdDraw. */
  xorOff(): void {
    this.#canvas().setXor(false);
  }

  /**
   * Draws a straight line from (x0, y0) to (x1, y1).
   * @throws IllegalArgumentException if a coordinate is NaN or infinite
   */
  line(x0: number, y0: number, x1: number, y1: number): void {
    drawLine(this.#canvas(), arguments.length, x0, y0, x1, y1);
  }

  /**
   * Draws a dot at (x, y), as wide as the pen.
   * @throws IllegalArgumentException if a coordinate is NaN or infinite
   */
  point(x: number, y: number): void {
    drawPoint(this.#canvas(), arguments.length, x, y);
  }

  /**
   * Draws the outline of a circle centred on (x, y).
   * @throws IllegalArgumentException if a size is negative, or a value is NaN or infinite
   */
  circle(x: number, y: number, radius: number): void {
    drawCentered(this.#canvas(), 'circle', arguments.length, x, y, radius, radius);
  }

  /**
   * Draws a solid circle centred on (x, y).
   * @throws IllegalArgumentException if a size is negative, or a value is NaN or infinite
   */
  filledCircle(x: number, y: number, radius: number): void {
    drawCentered(this.#canvas(), 'filledCircle', arguments.length, x, y, radius, radius);
  }

  /**
   * Draws the outline of an ellipse centred on (x, y), given half of its width and height.
   * @throws IllegalArgumentException if a size is negative, or a value is NaN or infinite
   */
  ellipse(x: number, y: number, semiMajorAxis: number, semiMinorAxis: number): void {
    drawCentered(this.#canvas(), 'ellipse', arguments.length, x, y, semiMajorAxis, semiMinorAxis);
  }

  /**
   * Draws a solid ellipse centred on (x, y), given half of its width and height.
   * @throws IllegalArgumentException if a size is negative, or a value is NaN or infinite
   */
  filledEllipse(x: number, y: number, semiMajorAxis: number, semiMinorAxis: number): void {
    drawCentered(this.#canvas(), 'filledEllipse', arguments.length, x, y, semiMajorAxis, semiMinorAxis);
  }

  /**
   * Draws the outline of a square centred on (x, y), given half the length of a side.
   * @throws IllegalArgumentException if a size is negative, or a value is NaN or infinite
   */
  square(x: number, y: number, halfLength: number): void {
    drawCentered(this.#canvas(), 'square', arguments.length, x, y, halfLength, halfLength);
  }

  /**
   * Draws a solid square centred on (x, y), given half the length of a side.
   * @throws IllegalArgumentException if a size is negative, or a value is NaN or infinite
   */
  filledSquare(x: number, y: number, halfLength: number): void {
    drawCentered(this.#canvas(), 'filledSquare', arguments.length, x, y, halfLength, halfLength);
  }

  /**
   * Draws the outline of a rectangle centred on (x, y), given half of its width and height.
   * @throws IllegalArgumentException if a size is negative, or a value is NaN or infinite
   */
  rectangle(x: number, y: number, halfWidth: number, halfHeight: number): void {
    drawCentered(this.#canvas(), 'rectangle', arguments.length, x, y, halfWidth, halfHeight);
  }

  /**
   * Draws a solid rectangle centred on (x, y), given half of its width and height.
   * @throws IllegalArgumentException if a size is negative, or a value is NaN or infinite
   */
  filledRectangle(x: number, y: number, halfWidth: number, halfHeight: number): void {
    drawCentered(this.#canvas(), 'filledRectangle', arguments.length, x, y, halfWidth, halfHeight);
  }

  /**
   * Draws part of a circle centred on (x, y), anticlockwise from `angle1` to `angle2`. 0 degrees is 3 o'clock.
   * @throws IllegalArgumentException if the radius is negative, or a value is NaN or infinite
   */
  arc(x: number, y: number, radius: number, angle1: number, angle2: number): void {
    drawArc(this.#canvas(), arguments.length, x, y, radius, angle1, angle2);
  }

  /**
   * Draws the outline through (x[0], y[0]), (x[1], y[1]) and so on, and back to the start.
   * @throws IllegalArgumentException if the arrays differ in length, or a coordinate is NaN or infinite
   */
  polygon(x: ArrayLike<number>, y: ArrayLike<number>): void {
    if (arguments.length > 2) warnOfExtraArguments(2, this.#names.polygon);
    drawPolygon(this.#canvas(), 'polygon', x, y);
  }

  /**
   * Draws the solid shape whose corners are (x[0], y[0]), (x[1], y[1]) and so on.
   * @throws IllegalArgumentException if the arrays differ in length, or a coordinate is NaN or infinite
   */
  filledPolygon(x: ArrayLike<number>, y: ArrayLike<number>): void {
    if (arguments.length > 2) warnOfExtraArguments(2, this.#names.filledPolygon);
    drawPolygon(this.#canvas(), 'filledPolygon', x, y);
  }

  /**
   * Writes text centred on (x, y), turned anticlockwise by `degrees` if you give them.
   * @throws IllegalArgumentException if `text` is not a string, or a number is NaN or infinite
   */
  text(x: number, y: number, text: string, degrees?: number): void {
    drawText(this.#canvas(), 'text', arguments.length, x, y, text, degrees);
  }

  /**
   * Writes text that starts at (x, y).
   * @throws IllegalArgumentException if `text` is not a string, or a coordinate is NaN or infinite
   */
  textLeft(x: number, y: number, text: string): void {
    drawText(this.#canvas(), 'textLeft', arguments.length, x, y, text);
  }

  /**
   * Writes text that ends at (x, y).
   * @throws IllegalArgumentException if `text` is not a string, or a coordinate is NaN or infinite
   */
  textRight(x: number, y: number, text: string): void {
    drawText(this.#canvas(), 'textRight', arguments.length, x, y, text);
  }

  /**
   * Draws a Picture or an image file at its own size, centred on (x, y) and turned anticlockwise by `degrees`.
   * A file is looked for from the working folder, then beside your program. It may also be a URL.
   * @throws IllegalArgumentException if the image is missing or cannot be read
   */
  picture(x: number, y: number, image: string | Picture, degrees?: number): void;
  /**
   * Draws an image centred on (x, y), stretched to a width and height in your own coordinates.
   * @throws IllegalArgumentException if the image is missing or cannot be read, or a size is negative
   */
  picture(
    x: number,
    y: number,
    image: string | Picture,
    scaledWidth: number,
    scaledHeight: number,
    degrees?: number,
  ): void;
  picture(x: number, y: number, image: string | Picture, ...rest: unknown[]): void {
    drawImage(this.#canvas(), x, y, image, rest);
  }

  /** From now on, drawing stays out of sight until you call `show()`. This is how to animate without flicker. */
  enableDoubleBuffering(): void {
    if (arguments.length > 0) warnOfExtraArguments(0, this.#names.enableDoubleBuffering);
    this.#canvas().setBuffering('on');
  }

  /** From now on, each call shows at once again. */
  disableDoubleBuffering(): void {
    this.#canvas().setBuffering('off');
  }

  /** Shows everything drawn so far. You need it only after `enableDoubleBuffering()`. */
  show(): void;
  /**
   * Shows the drawing, pauses and turns double buffering on.
   * @deprecated Use `enableDoubleBuffering()`, `show()` and `pause(milliseconds)`.
   */
  show(milliseconds: number): void;
  show(...args: number[]): void {
    if (args.length > 1) warnOfExtraArguments(1, this.#names.show);
    if (args.length > 0) checkInt(this.#names.show, 'milliseconds', args[0], 0);
    const canvas = this.#canvas();
    canvas.show();
    if (args.length === 0) return;
    sleep(args[0]);
    const { showEndsBuffering, drawShowEndsBuffering } = canvas.edition;
    const ends = canvas.kind === 'Draw' ? drawShowEndsBuffering : showEndsBuffering;
    canvas.setBuffering(ends ? 'until-show' : 'on');
  }

  /**
   * Waits. `pause(20)` after each `show()` gives about 50 frames a second.
   * @throws IllegalArgumentException if `milliseconds` is negative or not a whole number
   */
  pause(milliseconds: number): void {
    if (arguments.length > 1) warnOfExtraArguments(1, this.#names.pause);
    checkInt(this.#names.pause, 'milliseconds', milliseconds, 0);
    const start = now();
    this.#canvas().renderer.keepPace?.();
    sleep(milliseconds, start);
  }

  /** Whether a mouse button is down right now. */
  isMousePressed(): boolean {
    if (arguments.length > 0) warnOfExtraArguments(0, this.#names.isMousePressed);
    return this.#canvas().input.poll().isMousePressed();
  }

  /**
   * Whether a mouse button is down right now.
   * @deprecated Use `isMousePressed()`.
   */
  mousePressed(): boolean {
    if (arguments.length > 0) warnOfExtraArguments(0, this.#names.mousePressed);
    return this.#canvas().input.poll().isMousePressed();
  }

  /** Where the mouse is from left to right, in your own coordinates. It is 0 until the mouse has moved. */
  mouseX(): number {
    if (arguments.length > 0) warnOfExtraArguments(0, this.#names.mouseX);
    const { input } = this.#canvas();
    return input.position(input.poll().mousePosition())[0];
  }

  /** Where the mouse is from bottom to top, in your own coordinates. It is 0 until the mouse has moved. */
  mouseY(): number {
    if (arguments.length > 0) warnOfExtraArguments(0, this.#names.mouseY);
    const { input } = this.#canvas();
    return input.position(input.poll().mousePosition())[1];
  }

  /** Whether a character typed in the window is waiting for `nextKeyTyped()`. */
  hasNextKeyTyped(): boolean {
    if (arguments.length > 0) warnOfExtraArguments(0, this.#names.hasNextKeyTyped);
    return this.#canvas().input.poll().hasTyped();
  }

  /**
   * Takes the oldest character typed in the window. Enter is `'\n'`. Arrows type nothing: use `isKeyPressed`.
   * @throws NoSuchElementException if none is waiting
   */
  nextKeyTyped(): string {
    if (arguments.length > 0) warnOfExtraArguments(0, this.#names.nextKeyTyped);
    const keyboard = this.#canvas().input.poll();
    if (keyboard.hasTyped()) return keyboard.takeTyped();
    throw new NoSuchElementException(
      `${this.#names.nextKeyTyped}: no typed key is waiting. Check ${this.#names.hasNextKeyTyped}() first.`,
    );
  }

  /** Whether a key is held down right now, such as `KeyEvent.VK_LEFT` or `KeyEvent.VK_A`. */
  isKeyPressed(keycode: number): boolean {
    if (arguments.length > 1) warnOfExtraArguments(1, this.#names.isKeyPressed);
    const method = this.#names.isKeyPressed;
    if (typeof keycode === 'string')
      reject(
        method,
        'keycode',
        keycode,
        'be a number',
        'Use a constant such as KeyEvent.VK_A or KeyEvent.VK_LEFT.',
      );
    checkInt(method, 'keycode', keycode);
    return this.#canvas().input.poll().isKeyPressed(keycode);
  }

  /** Has a listener's methods called for each key, click and tick of the timer. Not in StdDraw. */
  addListener(listener: DrawListener): void {
    checkListener(this.#names.addListener, listener);
    this.#canvas().input.addListener(listener);
  }

  /**
   * Has each listener's `update()` called this many times a second. The program runs on until `disableTimer()`. Not in StdDraw.
   * @throws IllegalArgumentException unless the rate is a whole number from 1 to 2000
   */
  enableTimer(callsPerSecond: number): void {
    checkInt(this.#names.enableTimer, 'callsPerSecond', callsPerSecond, 1, FASTEST_TIMER);
    this.#canvas().input.setTimer(Math.round(1000 / callsPerSecond));
  }

  /** Stops the calls of `update()`. Not in StdDraw. */
  disableTimer(): void {
    this.#canvas().input.setTimer();
  }

  /** Sets the title of the window. With no argument it is the program's name again. */
  setTitle(...title: [] | [title: string]): void {
    if (title.length > 1) warnOfExtraArguments(1, this.#names.setTitle);
    const { window } = this.#canvas();
    const chosen = title.length === 0 ? window.defaultTitle : title[0];
    checkString(this.#names.setTitle, 'title', chosen);
    window.setTitle(chosen);
  }

  /** Shows or hides the window. You can still draw and `save` while it is hidden. */
  setVisible(isVisible: boolean): void {
    checkBoolean(this.#names.setVisible, 'isVisible', isVisible);
    this.#canvas().window.setVisible(isVisible);
  }

  /**
   * Moves the window's upper left corner to a pixel of the screen. A tab in a browser cannot move. Not in StdDraw.
   * @throws IllegalArgumentException unless both are whole numbers, 1 or more
   */
  setLocationOnScreen(x: number, y: number): void {
    checkInt(this.#names.setLocationOnScreen, 'x', x, 1);
    checkInt(this.#names.setLocationOnScreen, 'y', y, 1);
    this.#canvas().window.setLocation(x, y);
  }

  /**
   * With 3, which is Swing's `EXIT_ON_CLOSE`, closing the window ends the program. With 0, 1 or 2 it goes on. Not in StdDraw.
   * @throws IllegalArgumentException for any other code
   */
  setDefaultCloseOperation(code: number): void {
    checkInt(this.#names.setDefaultCloseOperation, 'code', code, 0, EXIT_ON_CLOSE);
    this.#canvas().window.setEndsProgram(code === EXIT_ON_CLOSE);
  }

  /** Closes the window, and the program goes on. A Draw's next drawing opens its window again. */
  close(): void {
    this.#canvas().window.close();
  }
}

/** The instance behind StdDraw. It makes its canvas at the first call, so that importing starts nothing. */
export function standardDraw(): Draw {
  return Reflect.construct(Draw, [STANDARD]);
}

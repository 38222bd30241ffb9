import type { Bitmap } from '../image/bitmap.js';
import { Color } from '../java/color.js';
import { Font } from '../java/font.js';
import type { DrawCommand, Rasteriser, Renderer } from '../raster/rasteriser.js';
import { now } from '../runtime/clock.js';
import { edition } from '../runtime/current-edition.js';
import { settings } from '../runtime/settings.js';
import { CanvasWindow } from './canvas-window.js';
import { CanvasInput } from './input/canvas-input.js';
import { reportFrame } from './output/frames.js';
import { pictureFile } from './output/picture-file.js';
import { Reminder } from './reminder.js';
import { newRenderer } from './renderer.js';
import { ScaleHint } from './scale-hint.js';
import { Axis, DEFAULT_SIZE } from './viewport.js';

export const DEFAULT_PEN_RADIUS = 0.002;
const OPAQUE = 0xff000000;

export function defaultFont(): Font {
  return new Font(Font.SANS_SERIF, Font.PLAIN, 16);
}

/** All that a Draw remembers between calls, and the rules for when a frame is shown. */
export class Canvas {
  readonly kind: 'StdDraw' | 'Draw';
  readonly edition = edition();
  readonly x = new Axis(false);
  readonly y = new Axis(true);
  readonly window: CanvasWindow;
  readonly input: CanvasInput;
  readonly renderer: Renderer;
  readonly output: ReturnType<typeof pictureFile>;
  penColor = Color.BLACK;
  penRadius = DEFAULT_PEN_RADIUS;
  /** The width of a point, in canvas pixels. It outlasts `setCanvasSize`, as in Java. */
  pointSize: number;
  background = Color.WHITE;
  font = defaultFont();
  /** The colour that XOR takes for blank, while it is on. */
  private xorColor: number | undefined;
  /** Off, on, or on only until the next `show()`, as an old edition's `show(ms)` leaves it. */
  private buffering: 'off' | 'on' | 'until-show' = 'off';
  private hasFrontBuffer = false;
  private hasShown = false;
  private readonly scaleHint = new ScaleHint(this);
  private readonly showReminder = new Reminder(() =>
    this.hasShown
      ? undefined
      : `Nothing has been shown: after ${this.kind}.enableDoubleBuffering(), call ${this.kind}.show().`,
  );

  /** StdDraw's number is 0, and Draws count from 1. */
  constructor(readonly number: number) {
    this.kind = number === 0 ? 'StdDraw' : 'Draw';
    this.pointSize = number === 0 ? Math.fround(DEFAULT_PEN_RADIUS * DEFAULT_SIZE) : 1;
    this.window = new CanvasWindow(this.kind);
    this.renderer = newRenderer(this.window.id);
    this.output = pictureFile(number);
    this.input = new CanvasInput(this);
    this.resize(DEFAULT_SIZE, DEFAULT_SIZE);
  }

  readonly shownFrame = (): Bitmap => this.renderer.shownFrame();

  /** Blanks the canvas at a new size. What else starts afresh depends on the class and the edition. */
  resize(width: number, height: number): void {
    this.x.pixels = width;
    this.y.pixels = height;
    this.background = Color.WHITE;
    this.xorColor = undefined;
    this.renderer.resize(width, height, this.edition.density);
    if (this.edition.resizeResetsScales) {
      for (const axis of [this.x, this.y]) axis.setRange(0, 1);
      this.penColor = Color.BLACK;
      this.setPenRadius(DEFAULT_PEN_RADIUS);
      this.setFont(defaultFont());
    } else if (this.kind === 'StdDraw') {
      this.penColor = Color.BLACK;
      this.penRadius = DEFAULT_PEN_RADIUS;
    } else this.sendColor();
    if (this.hasShown) this.output.noteFrame(this.shownFrame);
  }

  setPenColor(color: Color): void {
    const isNew = color.getRGB() !== this.penColor.getRGB();
    this.penColor = color;
    if (isNew) this.sendColor();
  }

  setPenRadius(radius: number): void {
    const width = Math.fround(radius * DEFAULT_SIZE);
    this.penRadius = radius;
    this.pointSize = Math.min(width, 1e38);
    this.renderer.setStroke(width);
  }

  setFont(font: Font): void {
    this.font = font;
    this.renderer.setFont(font.getName(), font.getStyle(), font.getSize2D());
  }

  setXor(isOn: boolean): void {
    const blank = this.edition.xorsWithWhite ? Color.WHITE : this.background;
    this.xorColor = isOn ? blank.getRGB() : undefined;
    this.sendColor();
  }

  clear(color: Color): void {
    this.background = color;
    const argb = color.getRGB();
    if (this.xorColor !== undefined) this.draw('clear', argb | OPAQUE);
    else if (this.edition.clearBlends && color.getAlpha() < 255) {
      this.renderer.setColor(argb);
      this.draw('rectangle', 0, 0, this.x.pixels, this.y.pixels, 1);
      this.sendColor();
    } else this.draw('clear', argb);
  }

  /** Runs one command, and shows it unless double buffering is on. */
  draw<S extends DrawCommand>(command: S, ...args: Parameters<Rasteriser[S]>): void {
    if (this.xorColor === undefined) Reflect.apply(this.renderer[command], this.renderer, args);
    else this.renderer.xor(this.xorColor, command, args);
    if (!this.scaleHint.isSettled) this.scaleHint.noteCommand(command, args);
    if (this.buffering === 'off') {
      if (this.hasFrontBuffer) this.renderer.stopBuffering();
      this.hasFrontBuffer = false;
      this.noteFrame(false);
    } else if (!this.hasShown) this.showReminder.watch();
  }

  setBuffering(buffering: Canvas['buffering']): void {
    if (buffering !== 'off' && !this.hasFrontBuffer) this.present();
    if (buffering !== 'until-show' || this.buffering === 'off') this.buffering = buffering;
  }

  show(): void {
    this.output.recordIfDue(now());
    if (this.hasFrontBuffer) this.present();
    if (this.buffering === 'until-show') this.buffering = 'off';
    this.noteFrame(true);
    this.renderer.keepPace?.();
    this.output.countShow();
  }

  /** The keyboard and mouse need the window, even a blank one. If there is none, the picture's notice says why. */
  appearForInput(): void {
    if (settings().window === 'auto' && !this.hasShown) {
      this.hasShown = true;
      this.output.noteFrame(this.shownFrame);
    }
    this.window.appear();
  }

  /** XOR ignores the pen's alpha. */
  private sendColor(): void {
    this.renderer.setColor(this.penColor.getRGB() | (this.xorColor === undefined ? 0 : OPAQUE));
  }

  private present(): void {
    this.renderer.present();
    this.hasFrontBuffer = true;
  }

  private noteFrame(isExplicit: boolean): void {
    this.hasShown = true;
    this.window.appear();
    this.output.noteFrame(this.shownFrame);
    reportFrame(this.kind, this.number, isExplicit, this.shownFrame);
  }
}

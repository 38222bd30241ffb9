import type { Canvas, CanvasRenderingContext2D } from 'canvas';
import type { Bitmap } from '../image/bitmap.js';
import { getBitmap, native, resizeCanvas } from './native.js';
import { arcPath, ellipsePath, polygonPath } from './path.js';
import { rectanglePath, ShapePainter } from './shape-painter.js';
import type { SpriteStore } from './sprite-store.js';
import { TextPainter } from './text-painter.js';
import { paintWithXor } from './xor.js';

/** The commands that put ink on the canvas. */
export type Stroke = 'clear' | 'line' | 'rectangle' | 'ellipse' | 'arc' | 'polygon' | 'text' | 'sprite';

/**
 * Turns one canvas's commands into pixels. Each public method is a command, whose positions are canvas pixels from the upper left.
 * Flags are numbers, so that the frequent commands fit the ring that carries them to the window's thread.
 */
export class Rasteriser {
  private readonly drawing: Canvas = native().createCanvas(0, 0);
  /** The frame on show while double buffering. Otherwise the drawing itself is on show. */
  private readonly frozen: Canvas = native().createCanvas(0, 0);
  private readonly context: CanvasRenderingContext2D = this.drawing.getContext('2d');
  private shapes = new ShapePainter(this.context);
  private readonly letters = new TextPainter(this.context);
  /** Device pixels to a canvas pixel. */
  density = 1;
  isFrozen = false;

  constructor(private readonly sprites: SpriteStore) {}

  /** Starts afresh: white, with a black pen of one canvas pixel. */
  resize(width: number, height: number, density: number): void {
    resizeCanvas(this.drawing, width * density, height * density);
    this.density = density;
    this.shapes = new ShapePainter(this.context);
    this.shapes.setStroke(density, false);
    this.setColor(0xff000000);
    this.clear(0xffffffff);
    if (this.isFrozen) this.freeze();
  }

  /** Puts a copy of the drawing on show, where later strokes do not reach it. */
  freeze(): void {
    const { frozen, drawing } = this;
    if (frozen.width !== drawing.width || frozen.height !== drawing.height)
      resizeCanvas(frozen, drawing.width, drawing.height);
    const context = frozen.getContext('2d');
    context.globalCompositeOperation = 'copy';
    context.drawImage(drawing, 0, 0);
    this.isFrozen = true;
  }

  /** Puts the drawing itself on show. */
  thaw(): void {
    this.isFrozen = false;
  }

  shownFrame(): Bitmap {
    return getBitmap(this.isFrozen ? this.frozen : this.drawing);
  }

  setColor(argb: number): void {
    this.shapes.setColor(argb);
  }

  setStroke(width: number): void {
    this.shapes.setStroke(width * this.density, true);
  }

  setFont(name: string, style: number, size: number): void {
    this.letters.font = { name, style, size };
  }

  clear(argb: number): void {
    this.shapes.clear(argb);
  }

  line(x0: number, y0: number, x1: number, y1: number): void {
    const d = this.density;
    this.shapes.strokeStraight([[x0 * d, y0 * d, x1 * d, y1 * d]]);
  }

  rectangle(left: number, top: number, width: number, height: number, filled: number): void {
    const d = this.density;
    if (filled) this.shapes.fillRectangle(left * d, top * d, width * d, height * d);
    else this.shapes.strokeStraight(rectanglePath(left * d, top * d, width * d, height * d));
  }

  ellipse(left: number, top: number, width: number, height: number, filled: number): void {
    const d = this.density;
    if (filled) this.shapes.fillEllipse(left * d, top * d, width * d, height * d);
    else this.shapes.stroke(ellipsePath(left * d, top * d, width * d, height * d), true);
  }

  arc(left: number, top: number, width: number, height: number, start: number, extent: number): void {
    const d = this.density;
    this.shapes.stroke(arcPath(left * d, top * d, width * d, height * d, start, extent), false);
  }

  /** `points` is x, y, x, y… */
  polygon(points: number[], filled: number): void {
    const path = polygonPath(points.map((value) => value * this.density));
    if (filled) this.shapes.fill(path);
    else this.shapes.stroke(path, true);
  }

  text(x: number, y: number, text: string, anchor: number, degrees: number): void {
    this.letters.draw({ x, y, text, anchor, degrees }, this.shapes.cssColor, this.density);
  }

  /** Runs a stroke in XOR mode: each pixel that it covers has the bits flipped in which its ink differs from `background`. */
  xor(background: number, stroke: Stroke, args: unknown[]): void {
    paintWithXor(this.drawing, background, () => Reflect.apply(this[stroke], this, args));
  }

  /** Draws a sprite centred on (x, y), with its corner and size rounded to canvas pixels. */
  sprite(id: number, x: number, y: number, width: number, height: number, degrees: number): void {
    const whole = (value: number) => Math.round(value) * this.density;
    this.sprites.get(id)?.draw(this.context, {
      left: whole(x - width / 2),
      top: whole(y - height / 2),
      width: whole(width),
      height: whole(height),
      degrees: degrees % 360,
      pivotX: x * this.density,
      pivotY: y * this.density,
    });
  }
}

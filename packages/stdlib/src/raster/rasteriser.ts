import type { Bitmap } from '../image/bitmap.js';
import { arcPath, ellipsePath, polygonPath } from './path.js';
import { ShapePainter } from './shape-painter.js';
import type { SpriteStore } from './sprite-store.js';
import { Surface } from './surface.js';
import { TextPainter } from './text/text-painter.js';
import { paintWithXor } from './xor.js';

/** The commands that put ink on the canvas. */
export type DrawCommand = 'clear' | 'line' | 'rectangle' | 'ellipse' | 'arc' | 'polygon' | 'text' | 'sprite';

/** What a canvas draws through: a rasteriser on its own thread, or a stand-in for one on the windows' thread. */
export type Renderer = Omit<Rasteriser, 'density' | 'hasFrontBuffer'> & {
  /** Marks the end of a frame, and waits for the one before, so that the picture never lags far behind. */
  keepPace?(): void;
};

/**
 * Turns one canvas's commands into pixels. Each public method is a command, whose positions are canvas pixels from the upper left.
 * Flags are numbers, so that the frequent commands fit the ring that carries them to the window's thread.
 */
export class Rasteriser {
  private readonly drawing = new Surface();
  /** The frame on show while double buffering. Otherwise the drawing itself is on show. */
  private readonly frontBuffer = new Surface();
  private shapes = new ShapePainter(this.drawing);
  private readonly letters = new TextPainter(this.drawing);
  /** Device pixels to a canvas pixel. */
  density = 1;
  hasFrontBuffer = false;

  constructor(private readonly sprites: SpriteStore) {}

  /** Starts afresh: white, with a black pen of one canvas pixel. */
  resize(width: number, height: number, density: number): void {
    this.drawing.resize(width * density, height * density);
    this.density = density;
    this.shapes = new ShapePainter(this.drawing);
    this.shapes.setStroke(density, false);
    this.setColor(0xff000000);
    this.clear(0xffffffff);
    if (this.hasFrontBuffer) this.present();
  }

  /** Puts a copy of the drawing on show, where later commands do not reach it. */
  present(): void {
    this.frontBuffer.copy(this.drawing);
    this.hasFrontBuffer = true;
  }

  /** Puts the drawing itself on show. */
  stopBuffering(): void {
    this.hasFrontBuffer = false;
  }

  shownFrame(spare?: Bitmap): Bitmap {
    return (this.hasFrontBuffer ? this.frontBuffer : this.drawing).read(spare);
  }

  setColor(argb: number): void {
    this.shapes.color = argb | 0;
  }

  setStroke(width: number): void {
    this.shapes.setStroke(width * this.density, true);
  }

  setFont(name: string, style: number, size: number): void {
    this.letters.setFont(name, style, size);
  }

  clear(argb: number): void {
    this.drawing.clear(argb);
  }

  line(x0: number, y0: number, x1: number, y1: number): void {
    const d = this.density;
    this.shapes.strokeLine([x0 * d, y0 * d, x1 * d, y1 * d]);
  }

  rectangle(left: number, top: number, width: number, height: number, filled: number): void {
    const d = this.density;
    if (filled) this.shapes.fillRectangle(left * d, top * d, width * d, height * d);
    else this.shapes.strokeRectangle(left * d, top * d, width * d, height * d);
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
    this.letters.draw({ x, y, text, anchor, degrees }, this.shapes.color, this.density);
  }

  /** Runs a command in XOR mode: each pixel that it covers has the bits flipped in which its ink differs from `background`. */
  xor(background: number, command: DrawCommand, args: unknown[]): void {
    paintWithXor(this.drawing, background, () => Reflect.apply(this[command], this, args));
  }

  /** Draws a sprite centred on (x, y), with its corner and size rounded to canvas pixels. */
  sprite(id: number, x: number, y: number, width: number, height: number, degrees: number): void {
    const whole = (value: number) => Math.round(value) * this.density;
    this.sprites.get(id)?.draw(this.drawing.native(), {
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

// Letters' outlines from a font's file, hinted as FreeType does for Java and for Node. It loads with the first font.
// opentype.js can hint too, but it rounds otherwise, which moves the stems of many small letters by a pixel.
import type { Path } from '../path.js';
import { type Component, FontFile, type OutlinePoint } from './truetype/font-file.js';
import { Interpreter } from './truetype/interpreter.js';
import { contoursOf, type HintedPoint, PIXEL, round, toGrid, type Vector } from './truetype/points.js';

/** In 64ths of a pixel. Its phantom points are not drawn: they mark its left, right, top and bottom. */
interface Outline {
  points: OutlinePoint[];
  phantoms: OutlinePoint[];
}

/** One face of a TrueType font. */
export class Outlines {
  private readonly file: FontFile;
  private sized: SizedFace | undefined;

  constructor(file: Uint8Array) {
    this.file = new FontFile(file);
  }

  /** Whether a text is one letter that this face has. */
  has(text: string): boolean {
    return [...text].length === 1 && this.glyphOf(text) > 0;
  }

  /** To a thousandth of the size, as node-canvas has it. A letter's place is rounded from this. */
  advanceOf(letter: string, size: number): number {
    const { advance } = this.file.glyph(this.glyphOf(letter));
    return Math.round((1000 * advance) / this.file.unitsPerEm) * (size / 1000);
  }

  /** A letter's contours. The font's own instructions fit it to the pixels, as they do in Java even if it is then turned. */
  outlineOf(letter: string, size: number): Path[] {
    if (this.sized?.size !== Math.round(size)) this.sized = new SizedFace(this.file, Math.round(size));
    const { points, phantoms } = this.sized.outline(this.glyphOf(letter));
    const inPixels = points.map((point) => ({
      ...point,
      x: (point.x - phantoms[0].x) / PIXEL,
      y: -point.y / PIXEL,
    }));
    return contoursOf(inPixels).map(toPath);
  }

  private glyphOf(letter: string): number {
    return this.file.glyphOf(letter.codePointAt(0) ?? 0);
  }
}

class SizedFace {
  /** From the font's units to 64ths of a pixel. */
  private readonly scale: number;
  private readonly interpreter: Interpreter;

  constructor(
    private readonly file: FontFile,
    readonly size: number,
  ) {
    this.scale = (size * PIXEL) / file.unitsPerEm;
    const controlValues = file.controlValues().map((value) => round(value * this.scale));
    this.interpreter = new Interpreter(size, controlValues);
    this.interpreter.run(file.program('fpgm'));
    this.interpreter.run(file.program('prep'));
  }

  outline(glyph: number): Outline {
    const { points, components, instructions, origin, advance } = this.file.glyph(glyph);
    const phantoms = [
      [origin, 0],
      [origin + advance, 0],
      [0, this.file.ascender],
      [0, this.file.descender],
    ].map(([x, y]) => ({ x, y, isOnCurve: false, endsContour: false }));
    if (components.length === 0) return this.hint({ points, phantoms }, this.scale, instructions);

    const whole: Outline = {
      points: [],
      phantoms: phantoms.map((phantom) => ({ ...phantom, ...scaled(phantom, this.scale) })),
    };
    for (const component of components) {
      const part = this.outline(component.glyph);
      whole.points.push(...part.points.map((point) => this.place(point, component)));
      if (component.givesMetrics) whole.phantoms = part.phantoms;
    }
    return instructions.length > 0 ? this.hint(whole, 1, instructions) : whole;
  }

  private place(point: OutlinePoint, component: Component): OutlinePoint {
    const [xx, xy, yx, yy] = component.matrix;
    const offset = scaled(component, this.scale);
    const [x, y] = [offset.x, offset.y].map((length) => (component.roundsToGrid ? toGrid(length) : length));
    return { ...point, x: x + round(xx * point.x + yx * point.y), y: y + round(xy * point.x + yy * point.y) };
  }

  private hint({ points, phantoms }: Outline, scale: number, instructions: Uint8Array): Outline {
    const hinted = [...points, ...phantoms].map((point): HintedPoint => {
      const original = scaled(point, scale);
      return { ...point, ...original, original, unscaled: point, isTouched: { x: false, y: false } };
    });
    const outline = { points: hinted.slice(0, points.length), phantoms: hinted.slice(points.length) };
    for (const phantom of outline.phantoms) [phantom.x, phantom.y] = [toGrid(phantom.x), toGrid(phantom.y)];
    this.interpreter.hint(hinted, scale, instructions);
    return outline;
  }
}

function scaled({ x, y }: Vector, scale: number): Vector {
  return { x: round(x * scale), y: round(y * scale) };
}

/** A point that is off the curve bends it, and between two of those the curve passes through their middle. */
function toPath(contour: OutlinePoint[]): Path {
  return contour.flatMap((point, i) => {
    const [before, after] = [contour.at(i - 1) ?? point, contour[(i + 1) % contour.length]];
    const { x, y } = point;
    if (point.isOnCurve) return after.isOnCurve ? [[x, y, after.x, after.y]] : [];
    const [[x0, y0], [x1, y1]] = [before, after].map((end) =>
      end.isOnCurve ? [end.x, end.y] : [(end.x + x) / 2, (end.y + y) / 2],
    );
    return [[x0, y0, (x0 + 2 * x) / 3, (y0 + 2 * y) / 3, (x1 + 2 * x) / 3, (y1 + 2 * y) / 3, x1, y1]];
  });
}

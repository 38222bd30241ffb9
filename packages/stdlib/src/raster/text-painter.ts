import type { CanvasRenderingContext2D } from 'canvas';
import { DESCENT, Typeface } from './fonts.js';
import { GlyphAtlas } from './glyph-atlas.js';

/** Hebrew, Arabic, and the scripts of India and South-East Asia, whose letters join or reorder. */
const JOINING = '\\u0590-\\u109f\\u1780-\\u17ff\\ufb1d-\\ufdff\\ufe70-\\ufefc';
/** A phrase in such a script, or one letter with its accents. As in Java, tabs and line ends take no room. */
const PIECE = new RegExp(`[${JOINING}][${JOINING} ]{0,1000}|[^\\t\\n\\r]\\p{M}{0,8}`, 'gu');
const MOST_KEPT_TYPEFACES = 100;

/** A string to draw, in canvas pixels. `anchor` is the share of it that lies left of x. */
export interface Label {
  x: number;
  y: number;
  text: string;
  anchor: number;
  degrees: number;
}

/** Sets text as Java2D does: letter by letter with no kerning, each on a whole device pixel. */
export class TextPainter {
  font = { name: 'SansSerif', style: 0, size: 16 };
  private readonly typefaces = new Map<string, Typeface>();
  private atlas: GlyphAtlas | undefined;

  constructor(private readonly context: CanvasRenderingContext2D) {}

  draw({ x, y, text, anchor, degrees }: Label, color: string, density: number): void {
    const { context, font } = this;
    const size = Math.abs(font.size) * density;
    if (size < 1) return;
    const typeface = this.typeface(size);
    const look = { font: typeface.css, color, size };
    const pieces = text.match(PIECE) ?? [];
    const advances = pieces.map((piece) => typeface.advance(piece, context));
    const width = Math.round(advances.reduce((sum, advance) => sum + advance, 0) / density);
    const baseline = Math.trunc(0.95 + DESCENT * Math.abs(font.size)) * density;
    // A negative size turns Java's text upside down.
    const angle = (-((degrees % 360) + (font.size < 0 ? 180 : 0)) * Math.PI) / 180;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const { width: right, height: bottom } = context.canvas;

    let along = -anchor * width * density;
    for (const [i, piece] of pieces.entries()) {
      const originX = Math.round(x * density + along * cos - baseline * sin);
      const originY = Math.round(y * density + along * sin + baseline * cos);
      const reach = advances[i] + 2 * size;
      along += advances[i];
      if (!(originX > -reach && originX < right + reach && originY > -reach && originY < bottom + reach))
        continue;
      if (angle === 0 && piece.length === 1 && GlyphAtlas.fits(size, advances[i])) {
        this.atlas ??= new GlyphAtlas();
        this.atlas.draw(context, piece, look, advances[i], originX, originY);
      } else {
        context.font = typeface.css;
        context.setTransform(cos, sin, -sin, cos, originX, originY);
        context.fillText(piece, 0, 0);
        context.resetTransform();
      }
    }
  }

  private typeface(size: number): Typeface {
    const { name, style } = this.font;
    const key = `${style} ${size} ${name}`;
    if (this.typefaces.size > MOST_KEPT_TYPEFACES) this.typefaces.clear();
    const typeface = this.typefaces.get(key) ?? new Typeface(name, style, size);
    this.typefaces.set(key, typeface);
    return typeface;
  }
}

import { fillText } from '#canvas';
import { LruCache } from '../../runtime/lru-cache.js';
import { paintMask } from '../stamp.js';
import { type Surface, toCss } from '../surface.js';
import { DESCENT, Typeface } from './fonts.js';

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
  private font = { name: 'SansSerif', style: 0, size: 16 };
  private readonly typefaces = new LruCache<string, Typeface>(MOST_KEPT_TYPEFACES, () => 1);
  private current: Typeface | undefined;

  constructor(private readonly surface: Surface) {}

  setFont(name: string, style: number, size: number): void {
    this.font = { name, style, size };
    this.current = undefined;
  }

  draw({ x, y, text, anchor, degrees }: Label, argb: number, density: number): void {
    const { surface, font } = this;
    const size = Math.abs(font.size) * density;
    if (size < 1) return;
    const typeface = this.typeface(size);
    const glyphs = typeface.glyphsOf(text.match(PIECE) ?? []);
    let advances = 0;
    for (const glyph of glyphs) advances += glyph.advance;
    const baseline = Math.trunc(0.95 + DESCENT * Math.abs(font.size)) * density;
    // A negative size turns Java's text upside down.
    const angle = (-((degrees % 360) + (font.size < 0 ? 180 : 0)) * Math.PI) / 180;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);

    let along = -anchor * Math.round(advances / density) * density;
    for (const glyph of glyphs) {
      const originX = Math.round(x * density + along * cos - baseline * sin);
      const originY = Math.round(y * density + along * sin + baseline * cos);
      const reach = glyph.advance + 2 * size;
      along += glyph.advance;
      const isInView =
        originX > -reach &&
        originX < surface.width + reach &&
        originY > -reach &&
        originY < surface.height + reach;
      if (!isInView) continue;
      const mask = angle === 0 && typeface.maskOf(glyph);
      if (!mask) {
        const context = surface.native();
        context.save();
        context.fillStyle = toCss(argb);
        context.setTransform(cos, sin, -sin, cos, originX, originY);
        fillText(context, typeface.font, glyph.text);
        context.restore();
      } else if (mask.shape.width > 0)
        paintMask(surface, mask.shape, (originX | 0) + mask.left, (originY | 0) + mask.top, argb);
    }
  }

  private typeface(size: number): Typeface {
    const { name, style } = this.font;
    if (this.current?.size !== size)
      this.current = this.typefaces.get(`${style} ${size} ${name}`, () => new Typeface(name, style, size));
    return this.current;
  }
}

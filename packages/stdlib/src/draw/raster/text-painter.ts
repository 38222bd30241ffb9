import type { CanvasRenderingContext2D } from 'canvas';
import { cssFont, DESCENT } from './fonts.js';

/** Letters with their accents. Scripts whose letters join or reorder go a whole phrase at a time. */
const PIECE =
  /[\u0590-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc][\u0590-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc ]{0,1000}|[^\t\n\r]\p{M}{0,8}/gu;
const MOST_REMEMBERED_WIDTHS = 10_000;

/** Sets text as Java2D does: letter by letter with no kerning, on whole device pixels unless it is rotated. */
export class TextPainter {
  private font = { name: 'SansSerif', style: 0, size: 16 };
  private isFontApplied = false;
  private readonly widths = new Map<string, number>();

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly density: number,
  ) {}

  setFont(name: string, style: number, size: number): void {
    if (name === this.font.name && style === this.font.style && size === this.font.size) return;
    this.font = { name, style, size };
    this.isFontApplied = false;
  }

  /** `anchor` is the share of the text that lies left of x. Positions are in canvas pixels. */
  draw(x: number, y: number, text: string, anchor: number, degrees: number): void {
    const { context, density, font } = this;
    const size = Math.abs(font.size) * density;
    if (size < 0.01) return;
    this.applyFont(size);
    const fit = degrees % 90 === 0 ? Math.round : (value: number) => value;
    const pieces = text.match(PIECE) ?? [];
    const advances = pieces.map((piece) => fit(this.widthOf(piece)));
    const width = Math.round(advances.reduce((sum, advance) => sum + advance, 0) / density);
    const baseline = Math.trunc(0.95 + DESCENT * Math.abs(font.size)) * density;
    // A negative size turns Java's text upside down.
    const angle = (-((degrees % 360) + (font.size < 0 ? 180 : 0)) * Math.PI) / 180;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];

    let along = -anchor * width * density;
    for (const [i, piece] of pieces.entries()) {
      const originX = Math.round(x * density + along * cos - baseline * sin);
      const originY = Math.round(y * density + along * sin + baseline * cos);
      const reach = advances[i] + 2 * size;
      along += advances[i];
      const { width: right, height: bottom } = context.canvas;
      if (!(originX > -reach && originX < right + reach && originY > -reach && originY < bottom + reach))
        continue;
      context.setTransform(cos, sin, -sin, cos, originX, originY);
      context.fillText(piece, 0, 0);
    }
    context.resetTransform();
  }

  private applyFont(size: number): void {
    if (this.isFontApplied) return;
    this.context.font = cssFont(this.font.name, this.font.style, size);
    this.widths.clear();
    this.isFontApplied = true;
  }

  private widthOf(piece: string): number {
    if (this.widths.size > MOST_REMEMBERED_WIDTHS) this.widths.clear();
    const width = this.widths.get(piece) ?? this.context.measureText(piece).width;
    this.widths.set(piece, width);
    return width;
  }
}

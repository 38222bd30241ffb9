import { blendLine } from './buffer/line.js';
import type { Context } from './canvas-api.js';
import { isNear, trace } from './clipping.js';
import { discMask, fitsDiscMask, LARGEST_TRUE_DISC } from './disc-mask.js';
import { stampLine } from './line-stamper.js';
import { ellipsePath, halve, type Path, polygonPath, type Segment, snap } from './path.js';
import { paintMask } from './stamp.js';
import { type Surface, toCss } from './surface.js';

const THINNEST_STROKE = 1 / 8;
/** Wider strokes overflow Cairo's coordinates. */
const WIDEST_NATIVE_STROKE = 20_000;
const WIDEST_OWN_LINE = 64;
/** How far a mitre can reach, in stroke widths. */
const MITRE_REACH = 5;
const SHORT_CUT_BIAS = 0.001;

/** Fills and strokes paths, in device pixels, the way Java2D does. The savings are in microseconds: see Surface. */
export class ShapePainter {
  color = 0;
  /** What the context was last told, since telling it takes longer than a small shape does. */
  private fillColor: number | undefined;
  private strokeColor: number | undefined;
  private isStrokeSet = false;
  private strokeWidth = 1;
  private isRound = false;

  constructor(private readonly surface: Surface) {}

  setStroke(width: number, isRound: boolean): void {
    this.strokeWidth = Math.min(Math.max(width, THINNEST_STROKE), 1e300);
    this.isRound = isRound;
    this.isStrokeSet = false;
  }

  fill(path: Path): void {
    const context = this.filling(this.surface.native());
    context.beginPath();
    this.trace(context, path, 0);
    context.fill();
  }

  fillRectangle(left: number, top: number, width: number, height: number): void {
    const { surface, color } = this;
    if (!this.isBoxNear(left, top, width, height)) {
      // Java2D fills nothing if the far edge is past the largest int.
      if (Math.max(left + width, top + height) < 2 ** 31) this.fill(rectanglePath(left, top, width, height));
      return;
    }
    const buffer = surface.bufferFor(1.5 - width * height * (color >>> 24 === 255 ? 0.0004 : 0.003));
    if (buffer) buffer.blendBox(left, top, left + width, top + height, color);
    else {
      // Cairo would round the size, where the buffer rounds the far edges, so that neighbours meet.
      const [x0, y0, x1, y1] = [left, top, left + width, top + height].map(
        (edge) => Math.round(256 * edge) / 256,
      );
      this.filling(surface.nativeForSimpleMark()).fillRect(x0, y0, x1 - x0, y1 - y0);
    }
  }

  fillEllipse(left: number, top: number, width: number, height: number): void {
    const radius = width / 2;
    const isDisc = Math.abs(radius - height / 2) < 1e-3 && radius <= LARGEST_TRUE_DISC;
    if (isDisc && this.isBoxNear(left, top, width, height))
      this.fillDisc(left + radius, top + height / 2, radius);
    else this.fill(ellipsePath(left, top, width, height));
  }

  private fillDisc(x: number, y: number, radius: number): void {
    if (fitsDiscMask(radius, this.color)) {
      const [left, top] = [Math.floor(x - radius) | 0, Math.floor(y - radius) | 0];
      paintMask(this.surface, discMask(x - left, y - top, radius), left, top, this.color);
    } else {
      const context = this.filling(this.surface.native());
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    }
  }

  /** With the first pen, Java2D has a short cut for lines and rectangles, which snaps a little sooner. */
  private get straightBias(): number {
    return this.isRound ? 0 : SHORT_CUT_BIAS;
  }

  strokeLine(exactLine: Segment): void {
    const { surface, strokeWidth } = this;
    const [line] = snap([exactLine], this.straightBias);
    const [x0, y0, x1, y1] = line;
    const length = Math.sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2);
    if (!(length > 0 && strokeWidth <= WIDEST_OWN_LINE && this.isBoxNear(x0, y0, x1 - x0, y1 - y0))) {
      this.strokeSnapped([line], false);
      return;
    }
    const buffer = surface.bufferFor(5 + (length + strokeWidth) * (0.3 + 0.02 * strokeWidth));
    if (buffer) blendLine(buffer, line, strokeWidth, this.isRound, this.color);
    else stampLine(surface.nativeForSimpleMark(), line, strokeWidth, this.isRound, this.color);
  }

  strokeRectangle(left: number, top: number, width: number, height: number): void {
    this.strokeSnapped(snap(rectanglePath(left, top, width, height), this.straightBias), true);
  }

  stroke(path: Path, isClosed: boolean): void {
    if (path.length > 0) this.strokeSnapped(snap(path, 0), isClosed);
  }

  private strokeSnapped(path: Path, isClosed: boolean): void {
    const [x, y] = path[0];
    const isPoint = path.every((segment) => segment.every((value, i) => value === (i % 2 ? y : x)));
    // A closed path has no ends to put caps on.
    if (isPoint && isClosed) return;
    if (isPoint) this.fillPenTip(x, y);
    else if (this.strokeWidth > WIDEST_NATIVE_STROKE) this.fillSweep(path);
    else this.strokeNatively(path, isClosed);
  }

  private strokeNatively(path: Path, isClosed: boolean): void {
    const context = this.surface.native();
    if (this.strokeColor !== this.color) context.strokeStyle = toCss(this.color);
    if (!this.isStrokeSet) {
      context.lineWidth = this.strokeWidth;
      context.lineCap = this.isRound ? 'round' : 'square';
      context.lineJoin = this.isRound ? 'round' : 'miter';
    }
    this.strokeColor = this.color;
    this.isStrokeSet = true;
    context.beginPath();
    this.trace(context, path, this.strokeWidth * (this.isRound ? 1 : MITRE_REACH));
    if (isClosed) context.closePath();
    context.stroke();
  }

  /** The context, ready to fill in the pen's colour. */
  private filling(context: Context): Context {
    if (this.fillColor !== this.color) context.fillStyle = toCss(this.color);
    this.fillColor = this.color;
    return context;
  }

  private isBoxNear(left: number, top: number, width: number, height: number): boolean {
    return (
      isNear(left, this.surface.width) &&
      isNear(left + width, this.surface.width) &&
      isNear(top, this.surface.height) &&
      isNear(top + height, this.surface.height)
    );
  }

  /** `margin` is how far ink spreads from the path. */
  private trace(context: Context, path: Path, margin: number): void {
    trace(context, path, { width: this.surface.width, height: this.surface.height, margin });
  }

  /** Cairo draws nothing for some strokes of no length, where Java leaves a dot. */
  private fillPenTip(x: number, y: number): void {
    const size = this.strokeWidth;
    if (this.isRound) this.fillEllipse(x - size / 2, y - size / 2, size, size);
    else this.fillRectangle(x - size / 2, y - size / 2, size, size);
  }

  /** Fills all that a giant round pen passes over: a disc at each corner and a band along each side. */
  private fillSweep(path: Path): void {
    const size = this.strokeWidth;
    const context = this.filling(this.surface.native());
    if (Math.hypot(path[0][0], path[0][1]) + this.surface.width + this.surface.height < size / 2) {
      context.fillRect(0, 0, this.surface.width, this.surface.height);
      return;
    }
    context.beginPath();
    for (const [x0, y0, x1, y1] of path.flatMap((segment) => straighten(segment, 3))) {
      const scale = size / 2 / Math.hypot(x1 - x0, y1 - y0);
      const [dx, dy] = [(y1 - y0) * scale, (x0 - x1) * scale];
      this.trace(
        context,
        polygonPath([x0 + dx, y0 + dy, x1 + dx, y1 + dy, x1 - dx, y1 - dy, x0 - dx, y0 - dy]),
        0,
      );
      this.trace(context, ellipsePath(x0 - size / 2, y0 - size / 2, size, size), 0);
      this.trace(context, ellipsePath(x1 - size / 2, y1 - size / 2, size, size), 0);
    }
    context.fill();
  }
}

/** The outline of a box. */
function rectanglePath(left: number, top: number, width: number, height: number): Path {
  return polygonPath([left, top, left + width, top, left + width, top + height, left, top + height]);
}

function straighten(segment: Segment, halvings: number): Path {
  if (segment.length === 4 || halvings === 0) return [[...segment.slice(0, 2), ...segment.slice(-2)]];
  return halve(segment).flatMap((half) => straighten(half, halvings - 1));
}

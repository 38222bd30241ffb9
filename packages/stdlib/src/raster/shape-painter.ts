import type { CanvasRenderingContext2D } from 'canvas';
import { isNear, pullIn } from './clipping.js';
import { fitsStamp, stampDisc } from './disc-stamp.js';
import { ellipsePath, halve, type Path, polygonPath, type Segment, snap } from './path.js';

const THINNEST_STROKE = 1 / 8;
/** Wider strokes overflow Cairo's coordinates. */
const WIDEST_NATIVE_STROKE = 20_000;
/** Above this radius, a true circle and Java's four cubic curves part visibly. */
const LARGEST_TRUE_DISC = 200;
/** How far a mitre can reach, in stroke widths. */
const MITRE_REACH = 5;
const SHORT_CUT_BIAS = 0.001;

function toCss(argb: number): string {
  return `#${(((argb << 8) | (argb >>> 24)) >>> 0).toString(16).padStart(8, '0')}`;
}

/** Fills and strokes paths, in device pixels, the way Java2D does. */
export class ShapePainter {
  private color = 0;
  /** Most colours only ever fill, so the context gets a stroke's colour when it is needed. */
  private strokeColor: number | undefined;
  private strokeWidth = 1;
  private isRound = false;
  private readonly width: number;
  private readonly height: number;

  constructor(private readonly context: CanvasRenderingContext2D) {
    this.width = context.canvas.width;
    this.height = context.canvas.height;
  }

  get cssColor(): string {
    return toCss(this.color);
  }

  setColor(argb: number): void {
    this.color = argb;
    this.context.fillStyle = this.cssColor;
  }

  /** Replaces every pixel, and keeps the pen's colour. */
  clear(argb: number): void {
    const { context, width, height } = this;
    if (argb >>> 24 !== 255) context.clearRect(0, 0, width, height);
    context.fillStyle = toCss(argb);
    context.fillRect(0, 0, width, height);
    context.fillStyle = this.cssColor;
  }

  setStroke(width: number, isRound: boolean): void {
    this.strokeWidth = Math.min(Math.max(width, THINNEST_STROKE), 1e300);
    this.isRound = isRound;
    this.context.lineWidth = Math.min(this.strokeWidth, WIDEST_NATIVE_STROKE);
    this.context.lineCap = isRound ? 'round' : 'square';
    this.context.lineJoin = isRound ? 'round' : 'miter';
  }

  fill(path: Path): void {
    this.context.beginPath();
    this.trace(path, 0);
    this.context.fill();
  }

  fillRectangle(left: number, top: number, width: number, height: number): void {
    if (this.isBoxNear(left, top, width, height)) this.context.fillRect(left, top, width, height);
    else this.fill(rectanglePath(left, top, width, height));
  }

  fillEllipse(left: number, top: number, width: number, height: number): void {
    const [radiusX, radiusY] = [width / 2, height / 2];
    const isDisc = Math.abs(radiusX - radiusY) < 1e-3 && radiusX <= LARGEST_TRUE_DISC;
    if (isDisc && this.isBoxNear(left, top, width, height))
      this.fillDisc(left + radiusX, top + radiusY, radiusX);
    else this.fill(ellipsePath(left, top, width, height));
  }

  private fillDisc(x: number, y: number, radius: number): void {
    if (fitsStamp(radius, this.color)) stampDisc(this.context, x, y, radius, this.color);
    else {
      this.context.beginPath();
      this.context.arc(x, y, radius, 0, 2 * Math.PI);
      this.context.fill();
    }
  }

  /** Strokes a line or a rectangle. With the first pen, Java2D has a short cut for these, which snaps a little sooner. */
  strokeStraight(path: Path): void {
    this.stroke(path, path.length > 1, this.isRound ? 0 : SHORT_CUT_BIAS);
  }

  stroke(exactPath: Path, isClosed: boolean, bias = 0): void {
    if (exactPath.length === 0) return;
    const path = snap(exactPath, bias);
    const [x, y] = path[0];
    if (path.every((segment) => segment.every((value, i) => value === (i % 2 ? y : x))))
      this.fillPenTip(x, y);
    else if (this.strokeWidth > WIDEST_NATIVE_STROKE) this.fillSweep(path);
    else {
      if (this.strokeColor !== this.color) this.context.strokeStyle = this.cssColor;
      this.strokeColor = this.color;
      this.context.beginPath();
      this.trace(path, this.strokeWidth * (this.isRound ? 1 : MITRE_REACH));
      if (isClosed) this.context.closePath();
      this.context.stroke();
    }
  }

  private isBoxNear(left: number, top: number, width: number, height: number): boolean {
    return (
      isNear(left, this.width) &&
      isNear(left + width, this.width) &&
      isNear(top, this.height) &&
      isNear(top + height, this.height)
    );
  }

  /** Adds a path to the context's current one. `margin` is how far ink spreads from it. */
  trace(path: Path, margin: number): void {
    const { context, width, height } = this;
    for (const [i, s] of pullIn(path, { width, height, margin }).entries()) {
      if (i === 0) context.moveTo(s[0], s[1]);
      if (s.length === 4) context.lineTo(s[2], s[3]);
      else context.bezierCurveTo(s[2], s[3], s[4], s[5], s[6], s[7]);
    }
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
    if (Math.hypot(path[0][0], path[0][1]) + this.width + this.height < size / 2) {
      this.context.fillRect(0, 0, this.width, this.height);
      return;
    }
    this.context.beginPath();
    for (const [x0, y0, x1, y1] of path.flatMap((segment) => straighten(segment, 3))) {
      const scale = size / 2 / Math.hypot(x1 - x0, y1 - y0);
      const [dx, dy] = [(y1 - y0) * scale, (x0 - x1) * scale];
      this.trace(polygonPath([x0 + dx, y0 + dy, x1 + dx, y1 + dy, x1 - dx, y1 - dy, x0 - dx, y0 - dy]), 0);
      this.trace(ellipsePath(x0 - size / 2, y0 - size / 2, size, size), 0);
      this.trace(ellipsePath(x1 - size / 2, y1 - size / 2, size, size), 0);
    }
    this.context.fill();
  }
}

/** The outline of a box. */
export function rectanglePath(left: number, top: number, width: number, height: number): Path {
  return polygonPath([left, top, left + width, top, left + width, top + height, left, top + height]);
}

function straighten(segment: Segment, halvings: number): Path {
  if (segment.length === 4 || halvings === 0) return [[...segment.slice(0, 2), ...segment.slice(-2)]];
  return halve(segment).flatMap((half) => straighten(half, halvings - 1));
}

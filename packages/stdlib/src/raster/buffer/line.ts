// Inks a straight line by the exact area that it covers of each pixel. It goes row by row down a steep line, and a
// shallow one is treated as steep on a transposed bitmap. So in each row, a side of the line touches two pixels at most.

import type { Bitmap } from '../../image/bitmap.js';
import type { Segment } from '../path.js';
import { inkAt, inksOf, over } from './blend.js';
import { blendPolygon, type Grid } from './polygon.js';

/** How far the polygon of a round end may lie inside its curve, in pixels. */
const TOLERANCE = 0.02;

/** Opaque pixels, whose rows are `stride` apart. */
interface LineTarget extends Bitmap {
  stride: number;
}

/** Inks a line of some length, which is near the bitmap. Its ends are round or square. */
export function blendLine(
  target: LineTarget,
  line: Segment,
  thickness: number,
  isRound: boolean,
  argb: number,
): void {
  const { pixels, width, height, stride } = target;
  const isSteep = Math.abs(line[3] - line[1]) >= Math.abs(line[2] - line[0]);
  const grid: Grid = isSteep
    ? { pixels, columns: width, rows: height, columnStep: 1, rowStep: stride }
    : { pixels, columns: height, rows: width, columnStep: stride, rowStep: 1 };
  const [across, down] = isSteep ? [0, 1] : [1, 0];
  const upper = line[down] < line[2 + down] ? 0 : 2;
  const [x0, y0] = [line[upper + across], line[upper + down]];
  const [x1, y1] = [line[2 - upper + across], line[2 - upper + down]];

  // Between the rows that its ends reach into, the line is a plain band.
  const slope = (x1 - x0) / (y1 - y0);
  const stretch = Math.sqrt(1 + slope * slope);
  const reach = ((thickness / 2) * Math.abs(slope)) / stretch;
  const bandTop = Math.ceil(y0 + reach) | 0;
  const bandBottom = Math.max(Math.floor(y1 - reach) | 0, bandTop);
  const corners = outline(x0, y0, x1, y1, thickness, isRound);
  blendPolygon(grid, corners, Math.floor(y0 - 0.71 * thickness) | 0, bandTop, argb);
  blendPolygon(grid, corners, bandBottom, Math.ceil(y1 + 0.71 * thickness) | 0, argb);
  const top = Math.max(bandTop, 0);
  const left = x0 + (top - y0) * slope - (thickness * stretch) / 2;
  blendBand(grid, top, Math.min(bandBottom, grid.rows), left, thickness * stretch, slope, argb);
}

/** The corners of a line's ink as x, y, x, y…, clockwise on the screen. */
function outline(
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  thickness: number,
  isRound: boolean,
): number[] {
  const scale = thickness / 2 / Math.sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2);
  const aheadX = (x1 - x0) * scale;
  const aheadY = (y1 - y0) * scale;
  const sides = isRound ? 1 + Math.ceil((Math.PI / 4) * Math.sqrt(thickness / TOLERANCE)) : 1;
  const corners: number[] = [];
  for (let i = 0; i <= sides; i++) {
    const ahead = isRound ? Math.sin((Math.PI * i) / sides) : 1;
    const aside = Math.cos((Math.PI * i) / sides);
    corners.push(x1 + ahead * aheadX + aside * aheadY, y1 + ahead * aheadY - aside * aheadX);
  }
  // The other end is this one turned about the line's middle.
  for (let i = 0; i <= sides; i++) corners.push(x0 + x1 - corners[2 * i], y0 + y1 - corners[2 * i + 1]);
  return corners;
}

/** Inks the rows of a band that starts at `left` and moves by `slope` in each row. */
function blendBand(
  { pixels, columns, columnStep, rowStep }: Grid,
  top: number,
  bottom: number,
  left: number,
  breadth: number,
  slope: number,
  argb: number,
): void {
  // Positions are in 65,536ths of a pixel.
  const run = (65_536 * Math.abs(slope)) | 0;
  const perRun = run === 0 ? 0 : 0.5 / run;
  const fixedBreadth = (65_536 * breadth) | 0;
  const start = 65_536 * (left + Math.min(slope, 0));
  const inks = inksOf(argb);
  for (let y = top; y < bottom; y++) {
    const near = (start + 65_536 * slope * (y - top)) | 0;
    const far = near + fixedBreadth;
    const nearSpill = spill(near, run, perRun);
    const farSpill = spill(far, run, perRun);
    const first = near >> 16;
    const last = far >> 16;
    const end = Math.min(farSpill === 0 ? last + 1 : last + 2, columns);
    for (let x = Math.max(first, 0); x < end; x++) {
      const covered = areaPast(x - first, near, run, nearSpill) - areaPast(x - last, far, run, farSpill);
      const at = y * rowStep + x * columnStep;
      pixels[at] = over(pixels[at], inkAt(inks, (covered * 255 + 32_768) >> 16));
    }
  }
}

/** The triangle that a side cuts off the second pixel, as it crosses a row from `from` to `from + run`. */
function spill(from: number, run: number, perRun: number): number {
  const overshoot = Math.max(0, (from & 65_535) + run - 65_536);
  return (perRun * overshoot * overshoot) | 0;
}

/** The area to the right of such a side, in the pixel that is `offset` from its first. */
function areaPast(offset: number, from: number, run: number, spilt: number): number {
  if (offset === 0) return 65_536 - (from & 65_535) - (run >> 1) + spilt;
  return offset < 0 ? 0 : offset === 1 ? 65_536 - spilt : 65_536;
}

// Inks a small polygon by the exact area that it covers of each pixel.
import { over, premultiply } from './blend.js';

/** A bitmap, perhaps transposed: the steps are how far apart neighbours are in `pixels`. */
export interface Grid {
  pixels: Int32Array;
  columns: number;
  rows: number;
  columnStep: number;
  rowStep: number;
}

/** For each pixel of a box, how much more of it is covered than of the one to its left. All 0 between calls. */
let steps = new Float64Array(0);

/** Inks some rows of a polygon, given clockwise as x, y, x, y…, that does not cross itself. */
export function blendPolygon(
  grid: Grid,
  corners: number[],
  firstRow: number,
  endRow: number,
  argb: number,
): void {
  const top = Math.max(firstRow, 0);
  const bottom = Math.min(endRow, grid.rows);
  let [least, most] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  const pieces = clipToRows(corners, top, bottom);
  for (let i = 0; i < pieces.length; i += 2) {
    least = Math.min(least, pieces[i]);
    most = Math.max(most, pieces[i]);
  }
  if (!(least < most)) return;
  const left = (Math.floor(least) - 1) | 0;
  const span = (most - left + 3) | 0;
  if (steps.length < span * (bottom - top)) steps = new Float64Array(2 * span * (bottom - top));
  const cells = steps;
  for (let i = 0; i < pieces.length; i += 4)
    addEdge(span, pieces[i] - left, pieces[i + 1] - top, pieces[i + 2] - left, pieces[i + 3] - top);

  const { pixels, columns, columnStep, rowStep } = grid;
  for (let y = top, cell = 0; y < bottom; y++) {
    for (let x = left, covered = 0; x < left + span; x++, cell++) {
      covered += cells[cell];
      cells[cell] = 0;
      const strength = (covered * (argb >>> 24) + 0.5) | 0;
      if (strength === 0 || x < 0 || x >= columns) continue;
      const at = y * rowStep + x * columnStep;
      pixels[at] = over(pixels[at], premultiply(argb, strength));
    }
  }
}

/** The parts of a polygon's edges that are between two heights, as x0, y0, x1, y1 each. */
function clipToRows(corners: number[], top: number, bottom: number): number[] {
  const pieces: number[] = [];
  for (let i = 0, before = corners.length - 2; i < corners.length; before = i, i += 2) {
    const x = corners[before];
    const y = corners[before + 1];
    const from = Math.min(Math.max(y, top), bottom);
    const to = Math.min(Math.max(corners[i + 1], top), bottom);
    const slope = (corners[i] - x) / (corners[i + 1] - y);
    if (from !== to) pieces.push(x + (from - y) * slope, from, x + (to - y) * slope, to);
  }
  return pieces;
}

/** Adds the area to the right of an edge that goes up, or takes away that of one that goes down. */
function addEdge(span: number, x0: number, y0: number, x1: number, y1: number): void {
  const cells = steps;
  const slope = (x1 - x0) / (y1 - y0);
  const top = Math.min(y0, y1);
  const bottom = Math.max(y0, y1);
  for (let row = top | 0; row < bottom; row++) {
    const upper = Math.max(top, row);
    const lower = Math.min(bottom, row + 1);
    const left = x0 + ((slope < 0 ? lower : upper) - y0) * slope;
    const right = x0 + ((slope < 0 ? upper : lower) - y0) * slope;
    const height = y1 < y0 ? lower - upper : upper - lower;
    for (let column = left | 0, from = left, rest = height; rest !== 0; from = ++column) {
      const to = Math.min(right, column + 1);
      const part = to === right ? rest : (height * (to - from)) / (right - left);
      const inNext = part * ((from + to) / 2 - column);
      cells[row * span + column] += part - inNext;
      cells[row * span + column + 1] += inNext;
      rest -= part;
    }
  }
}

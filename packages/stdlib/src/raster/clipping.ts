// Cairo's coordinates wrap near 8 million, so what lies far outside the canvas is pulled in close first.
import { addCurve } from '#canvas';
import type { Context } from './canvas-api.js';
import { halve, type Path, type Segment } from './path.js';

/** How far past the visible area a coordinate may lie untouched. */
const SLACK = 2048;

/** The canvas, grown on each side by how far the pen reaches. */
export interface View {
  width: number;
  height: number;
  margin: number;
}

function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** Whether a coordinate can go to Cairo as it is. */
export function isNear(value: number, size: number, margin = 0): boolean {
  return value >= -margin - SLACK && value <= size + margin + SLACK;
}

/** Adds a path to a context's current one. */
export function trace(context: Context, path: Path, view: View): void {
  for (const [i, s] of pullIn(path, view).entries()) {
    if (i === 0) context.moveTo(s[0], s[1]);
    if (s.length === 4) context.lineTo(s[2], s[3]);
    else addCurve(context, s);
  }
}

/** A path that looks the same within the view, filled or stroked, and has no far coordinates. */
function pullIn(path: Path, { width, height, margin }: View): Path {
  const sizes = [width, height];
  const fits = (segment: Segment) => segment.every((value, i) => isNear(value, sizes[i % 2], margin));
  if (path.every(fits)) return path;
  if (!path.every((segment) => segment.every(Number.isFinite))) return [];

  const pulled: Path = [];
  const pull = (value: number, i: number) => clamp(value, -margin - SLACK, sizes[i % 2] + margin + SLACK);
  function add(segment: Segment): void {
    if (fits(segment)) pulled.push(segment);
    // A piece wholly beyond one edge stays beyond it when straightened, so nothing in view changes.
    else if (isBeyondAnEdge(segment, sizes, margin))
      pulled.push([...segment.slice(0, 2), ...segment.slice(-2)].map(pull));
    else for (const piece of cutLine(segment, sizes, margin + SLACK) ?? halve(segment)) add(piece);
  }
  for (const segment of path) add(segment);
  return pulled;
}

/** Whether all of a segment's points are on the outer side of one edge of the view. */
function isBeyondAnEdge(segment: Segment, sizes: number[], margin: number): boolean {
  return sizes.some(
    (size, axis) =>
      segment.every((value, i) => i % 2 !== axis || value < -margin) ||
      segment.every((value, i) => i % 2 !== axis || value > size + margin),
  );
}

/** Cuts a line where it crosses a side of the canvas grown by `reach`. Halving would take a step for each bit of its length. */
function cutLine(segment: Segment, sizes: number[], reach: number): Path | undefined {
  if (segment.length > 4) return undefined;
  const [start, end] = [segment.slice(0, 2), segment.slice(2)];
  for (const [axis, size] of sizes.entries()) {
    const side = [-reach, size + reach].find(
      (at) => Math.sign(start[axis] - at) * Math.sign(end[axis] - at) < 0,
    );
    if (side === undefined) continue;
    // Measuring from the nearer end loses fewer digits.
    const [near, far] =
      Math.abs(start[axis] - side) < Math.abs(end[axis] - side) ? [start, end] : [end, start];
    const share = (side - near[axis]) / (far[axis] - near[axis]);
    const cut = near.map((value, i) => (i === axis ? side : value + share * (far[i] - value)));
    return [
      [...start, ...cut],
      [...cut, ...end],
    ];
  }
  return undefined;
}

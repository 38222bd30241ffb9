// Cairo takes twice as long to fill a ball-sized disc as we take to shade one, and is further from Java.
import { blankMask, LARGEST_MASK_SIDE, type Mask } from './mask.js';

/** Outside these radii, in device pixels, Cairo is as fast, but for translucent ink it is slower at any size. */
const [SMALLEST_RADIUS, LARGEST_OPAQUE_RADIUS] = [4, 32];
/** Above this radius, a true circle and Java's four cubic curves part visibly. */
export const LARGEST_TRUE_DISC = 200;
/** How far a pixel's corner is from its centre. */
const CORNER = Math.SQRT1_2;

let storage: Uint8Array | undefined;

/** Java2D fills a polygon inside the circle, with more sides as it grows. This is the radius of a disc as large. */
function javaRadius(radius: number): number {
  const sides = radius < 4.83 ? 16 : radius < 19.3 ? 32 : radius < 77.3 ? 64 : 128;
  return radius * (1 - Math.PI ** 2 / (3 * sides ** 2));
}

/** The share of a pixel that is in a disc, given their centres' offsets. Within one pixel the rim counts as straight. */
function coverage(across: number, down: number, radius: number): number {
  const distance = Math.sqrt(across * across + down * down);
  const steep = Math.max(Math.abs(across), Math.abs(down)) / distance;
  const shallow = Math.min(Math.abs(across), Math.abs(down)) / distance;
  const depth = radius - distance;
  // The rim crosses two opposite sides of the pixel, or cuts off one corner, or misses it.
  if (Math.abs(depth) <= (steep - shallow) / 2) return 0.5 + depth / steep;
  const cut = (steep + shallow) / 2 - Math.abs(depth);
  const corner = cut > 0 ? (cut * cut) / (2 * steep * shallow) : 0;
  return depth > 0 ? 1 - corner : corner;
}

/** Whether a disc is of a size to shade ourselves. */
export function fitsDiscMask(radius: number, argb: number): boolean {
  return (
    radius >= SMALLEST_RADIUS && radius <= (argb >>> 24 === 255 ? LARGEST_OPAQUE_RADIUS : LARGEST_TRUE_DISC)
  );
}

/** A disc whose centre is less than `radius + 1` from the mask's left and top. The mask holds until the next call. */
export function discMask(centreX: number, centreY: number, trueRadius: number): Mask {
  storage ??= new Uint8Array(LARGEST_MASK_SIDE ** 2);
  const side = (Math.ceil(2 * trueRadius) + 1) | 0;
  const radius = javaRadius(trueRadius);
  const mask = blankMask(side, side, storage);
  for (let y = 0; y < side; y++) {
    const row = y * mask.width;
    const down = y + 0.5 - centreY;
    const outer = halfChord(radius + CORNER, down);
    const inner = halfChord(radius - CORNER, down);
    const runStart = (centreX - inner + 0.5) | 0;
    const runEnd = (centreX + inner + 0.5) | 0;
    storage.fill(255, row + runStart, row + runEnd);
    const end = Math.min((centreX + outer + 0.5) | 0, side);
    for (let x = (centreX - outer + 0.5) | 0; x < end; x++) {
      if (x === runStart) x = runEnd;
      if (x < end) storage[row + x] = 255 * coverage(x + 0.5 - centreX, down, radius) + 0.5;
    }
  }
  return mask;
}

/** Half the width of a disc at some distance from its centre. */
function halfChord(radius: number, down: number): number {
  return Math.sqrt(Math.max(0, radius * radius - down * down));
}

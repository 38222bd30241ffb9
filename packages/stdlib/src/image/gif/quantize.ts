// Chooses a GIF's 255 colours. Flat areas keep theirs exactly, so that they neither shift nor flicker. The others are
// counted in cells of 4 by 4 by 4 levels, and the cells are cut into boxes that each get their mean colour.

export const TRANSPARENT_INDEX = 255;
const MOST_FLAT_COLORS = 64;
/** So many equal pixels in a row count as flat. */
const FLAT_RUN = 8;
const CELLS = 1 << 18;

/** Some cells, as a stretch of the list of those in use, with the best way to cut them in two. */
interface Box {
  cells: Int32Array;
  color: number;
  /** The squared error that the channel to cut along adds up to. */
  error: number;
  channel: number;
  mean: number;
}

/** For each cell: the sums of its pixels' blue, green and red, and their count. All 0 between calls. */
let sums: Float64Array;
/** For each cell, its place in the palette. */
let cellIndices: Uint8Array;

/** Gives pixels that are opaque, or 0, a palette of ARGB colours and an index into it each. */
export function quantize(pixels: Int32Array): { palette: number[]; indices: Uint8Array } {
  sums ??= new Float64Array(4 * CELLS);
  cellIndices ??= new Uint8Array(CELLS);
  const exact = fewColors(pixels) ?? flatColors(pixels);
  const indices = new Uint8Array(pixels.length);
  const cells = countCells(pixels, exact);
  const boxes = cutIntoBoxes(cells, TRANSPARENT_INDEX - exact.colors.length);
  for (const [i, box] of boxes.entries())
    for (const cell of box.cells) cellIndices[cell] = exact.colors.length + i;
  for (const cell of cells) sums.fill(0, 4 * cell, 4 * cell + 4);
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    const pixel = pixels[start];
    const place = exact.indexOf(pixel);
    const index = place >= 0 ? place : cellIndices[cellOf(pixel)];
    while (end < pixels.length && pixels[end] === pixel) indices[end++] = index;
  }
  return { palette: [...exact.colors, ...boxes.map((box) => box.color)], indices };
}

/** Up to 255 colours, and transparency, in a hash table that is much quicker than a Map. */
class ExactColors {
  readonly colors: number[] = [];
  private readonly keys = new Int32Array(4096);
  private readonly indices = new Uint8Array(4096);

  add(color: number): void {
    const slot = this.slotOf(color);
    this.keys[slot] = color;
    this.indices[slot] = this.colors.push(color) - 1;
  }

  indexOf(color: number): number {
    if (color === 0) return TRANSPARENT_INDEX;
    const slot = this.slotOf(color);
    return this.keys[slot] === 0 ? -1 : this.indices[slot];
  }

  private slotOf(color: number): number {
    let slot = Math.imul(color, 0x9e3779b1) >>> 20;
    while (this.keys[slot] !== 0 && this.keys[slot] !== color) slot = (slot + 1) & 4095;
    return slot;
  }
}

/** All the colours, if they fit. */
function fewColors(pixels: Int32Array): ExactColors | undefined {
  const exact = new ExactColors();
  for (let i = 0, last = 0; i < pixels.length; last = pixels[i++]) {
    if (pixels[i] === last || exact.indexOf(pixels[i]) >= 0) continue;
    if (exact.colors.length === TRANSPARENT_INDEX) return undefined;
    exact.add(pixels[i]);
  }
  return exact;
}

/** The colours with the most flat area. A photo's chance runs are too few to count. */
function flatColors(pixels: Int32Array): ExactColors {
  const areas = new Map<number, number>();
  let shown = 0;
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    const pixel = pixels[start];
    while (end < pixels.length && pixels[end] === pixel) end++;
    if (pixel === 0) continue;
    shown += end - start;
    if (end - start >= FLAT_RUN) areas.set(pixel, (areas.get(pixel) ?? 0) + end - start);
  }
  const large = [...areas].filter(([, area]) => area >= shown / 4096).sort((a, b) => b[1] - a[1]);
  const exact = new ExactColors();
  for (const [color] of large.slice(0, MOST_FLAT_COLORS)) exact.add(color);
  return exact;
}

function cellOf(pixel: number): number {
  return ((pixel >> 6) & 0x3f000) | ((pixel >> 4) & 0xfc0) | ((pixel >> 2) & 0x3f);
}

/** Adds the pixels that have no exact colour to `sums`, and lists the cells that they fall in. */
function countCells(pixels: Int32Array, exact: ExactColors): Int32Array {
  const [cells, totals]: [number[], Float64Array] = [[], sums];
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    const pixel = pixels[start];
    while (end < pixels.length && pixels[end] === pixel) end++;
    if (exact.indexOf(pixel) >= 0) continue;
    const at = 4 * cellOf(pixel);
    const count = end - start;
    if (totals[at + 3] === 0) cells.push(at / 4);
    totals[at] += count * (pixel & 255);
    totals[at + 1] += count * ((pixel >> 8) & 255);
    totals[at + 2] += count * ((pixel >> 16) & 255);
    totals[at + 3] += count;
  }
  return Int32Array.from(cells);
}

/** Keeps cutting the box with the most error at its mean. */
function cutIntoBoxes(cells: Int32Array, most: number): Box[] {
  const boxes = cells.length > 0 ? [measure(cells)] : [];
  while (boxes.length > 0 && boxes.length < most) {
    const worst = boxes.reduce((a, b) => (b.error > a.error ? b : a));
    if (worst.error < 1) break;
    const cut = partition(worst);
    boxes.splice(
      boxes.indexOf(worst),
      1,
      measure(worst.cells.subarray(0, cut)),
      measure(worst.cells.subarray(cut)),
    );
  }
  return boxes;
}

/** Moves the cells that are below the mean to the front, and counts them. */
function partition({ cells, channel, mean }: Box): number {
  let cut = 0;
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    if (sums[4 * cell + channel] >= mean * sums[4 * cell + 3]) continue;
    cells[i] = cells[cut];
    cells[cut++] = cell;
  }
  return cut;
}

function measure(cells: Int32Array): Box {
  const box = { cells, color: 0xff000000 | 0, error: 0, channel: 0, mean: 0.5 };
  for (let channel = 0; channel < 3; channel++) {
    let [count, sum, squares] = [0, 0, 0];
    for (let i = 0; i < cells.length; i++) {
      const at = 4 * cells[i];
      count += sums[at + 3];
      sum += sums[at + channel];
      squares += (sums[at + channel] * sums[at + channel]) / sums[at + 3];
    }
    const [mean, error] = [sum / count, squares - (sum * sum) / count];
    box.color |= Math.round(mean) << (8 * channel);
    if (error > box.error) Object.assign(box, { error, channel, mean });
  }
  return box;
}

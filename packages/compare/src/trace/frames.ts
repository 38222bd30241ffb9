// Looks at what the port has on show. harness/Frames.java does the same for the original.
//
// A frame of a Picture is kept as a checksum, and in full while there is room. A canvas's would cost too much,
// and its calls are compared anyway, so it is kept as a coarse grid. The last frame of each is kept in full.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import type { ShownFrame } from '@course/stdlib/tools';
import { BUDGET } from './format.js';
import type { TraceWriter } from './writer.js';

type Bitmap = ReturnType<ShownFrame['bitmap']>;

/** The cells each way, and also the least size of a cell in pixels. */
export const GRID = 32;

export class FrameRecorder {
  /** The calls of `show` so far. */
  shows = 0;
  #pauses = 0;
  #pixelsLeft = BUDGET.pixels;
  readonly #latest = new Map<string, ShownFrame>();
  readonly #changed = new Set<string>();

  constructor(
    private readonly trace: TraceWriter,
    private readonly sampled: number,
  ) {}

  /** Takes note of a canvas that has changed with no call of `show`. */
  noteStroke(frame: ShownFrame): void {
    if (frame.kind === 'Picture') return;
    this.#latest.set(nameOf(frame), frame);
    this.#changed.add(nameOf(frame));
  }

  noteShow(frame: ShownFrame, lines: string): void {
    const [name, when] = [nameOf(frame), `show ${++this.shows}`];
    this.#latest.set(name, frame);
    if (frame.kind === 'Picture') {
      const bitmap = frame.bitmap();
      this.#pixelsLeft -= bitmap.pixels.length;
      const file = this.#pixelsLeft >= 0 ? this.#keep(bitmap) : '';
      this.trace.write('frame', lines, name, when, bitmap.width, bitmap.height, '', checksum(bitmap), file);
    } else if (this.#isSampled(this.shows)) this.#writeGrid(frame, when, lines);
  }

  /** Without double buffering, what a user sees is what is there when the program pauses. */
  notePause(lines: string): void {
    if (!this.#isSampled(++this.#pauses)) return;
    for (const [name, frame] of this.#latest) {
      if (this.#changed.has(name)) this.#writeGrid(frame, `pause ${this.#pauses}`, lines);
    }
  }

  keepLast(): void {
    for (const [name, frame] of this.#latest) {
      const bitmap = frame.bitmap();
      const sum = frame.kind === 'Picture' ? checksum(bitmap) : 0;
      this.trace.write('frame', '', name, 'end', bitmap.width, bitmap.height, '', sum, this.#keep(bitmap));
    }
  }

  /** Each of the first frames is looked at, and then ever fewer. */
  #isSampled(number: number): boolean {
    return number <= this.sampled || number % Math.floor((5 * number) / this.sampled) === 0;
  }

  #writeGrid(frame: ShownFrame, when: string, lines: string): void {
    this.#changed.delete(nameOf(frame));
    const bitmap = frame.bitmap();
    this.trace.write('frame', lines, nameOf(frame), when, bitmap.width, bitmap.height, grid(bitmap), 0, '');
  }

  #keep(bitmap: Bitmap): string {
    const file = this.trace.newFile('argb');
    writeFileSync(file, bitmap.pixels);
    return path.basename(file);
  }
}

function nameOf({ kind, number }: ShownFrame): string {
  return kind === 'Draw' ? `Draw ${number}` : kind;
}

function checksum({ pixels }: Bitmap): number {
  return crc32(new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength));
}

/** The size of a grid's cells, along a side of this many pixels. */
export function cellSize(pixels: number): number {
  return Math.max(GRID, Math.ceil(pixels / GRID));
}

/** The mean colour, over white, of each cell. */
function grid({ width, height, pixels }: Bitmap): string {
  const means = Buffer.alloc(3 * GRID * GRID);
  const [cellWidth, cellHeight] = [cellSize(width), cellSize(height)];
  for (let cell = 0; cell < GRID * GRID; cell++) {
    const [left, top] = [(cell % GRID) * cellWidth, Math.floor(cell / GRID) * cellHeight];
    let [red, green, blue] = [0, 0, 0];
    for (let y = top; y < Math.min(top + cellHeight, height); y++) {
      const end = y * width + Math.min(left + cellWidth, width);
      // A drawing is mostly runs of one colour.
      for (let start = y * width + left, at = start; start < end; start = at) {
        const argb = pixels[start];
        while (at < end && pixels[at] === argb) at++;
        const weight = (argb >>> 24) * (at - start);
        red += weight * ((~argb >> 16) & 255);
        green += weight * ((~argb >> 8) & 255);
        blue += weight * (~argb & 255);
      }
    }
    const mean = (sum: number) => 255 - Math.floor(sum / (255 * cellWidth * cellHeight));
    means.set([mean(red), mean(green), mean(blue)], 3 * cell);
  }
  return means.toString('base64');
}

import { openFile } from '#files';
import { concat, toLittleEndian } from '../../runtime/bytes.js';
import { fileError } from '../../runtime/file-errors.js';
import type { OpenFile } from '../../runtime/open-file.js';
import { type Bitmap, blankBitmap, OPAQUE_WHITE, rowOf } from '../bitmap.js';
import { FRAME_DELAY_OFFSET, GIF_TRAILER, gifFrame, gifHeader, LOOP_FOREVER } from './encoder.js';
import { SHORTEST_FRAME_MS } from './timing.js';

const LONGEST_DELAY = 0xffff;

/** Streams frames to a GIF, which is a whole file after each of them. */
export class GifRecorder {
  /** When the newest frame began, on the program's clock. */
  lastStart = Number.NEGATIVE_INFINITY;
  private opened: OpenFile | undefined;
  private screen = blankBitmap(0, 0);
  private lastFrameOffset = 0;
  private trailerOffset = 0;

  constructor(private readonly file: string) {}

  /** Keeps the frame to compare with the next, so it must not change. */
  add(frame: Bitmap, start: number): void {
    const previous = this.screen;
    this.screen = padded(frame, previous);
    const { width, height } = this.screen;
    const hasGrown = width !== previous.width || height !== previous.height;
    if (hasGrown) {
      const header = concat([gifHeader(width, height), LOOP_FOREVER]);
      this.write(header, 0);
      this.trailerOffset ||= header.length;
    }
    const bytes = gifFrame(this.screen, hasGrown ? undefined : previous);
    this.endLastFrame(start);
    this.write(concat([bytes, GIF_TRAILER]), this.trailerOffset);
    this.lastFrameOffset = this.trailerOffset;
    this.trailerOffset += bytes.length;
    this.lastStart = start;
    this.endLastFrame(start);
  }

  /** Sets how long the newest frame lasts. Rounding both ends keeps errors from adding up. */
  endLastFrame(time: number): void {
    if (this.lastFrameOffset === 0) return;
    const hundredths =
      Math.round(Math.max(time, this.lastStart + SHORTEST_FRAME_MS) / 10) - Math.round(this.lastStart / 10);
    this.write(
      Uint8Array.from(toLittleEndian(2, Math.min(hundredths, LONGEST_DELAY))),
      this.lastFrameOffset + FRAME_DELAY_OFFSET,
    );
  }

  private write(bytes: Uint8Array, position: number): void {
    try {
      this.opened ??= openFile(this.file, 'w');
      this.opened.write(bytes, position);
    } catch (error) {
      throw fileError('STDLIB_PICTURE', 'write', this.file, error);
    }
  }
}

/** A GIF has one size, so a canvas that has shrunk gets white to its right and below. */
function padded(frame: Bitmap, least: Bitmap): Bitmap {
  if (frame.width >= least.width && frame.height >= least.height) return frame;
  const screen = blankBitmap(Math.max(frame.width, least.width), Math.max(frame.height, least.height));
  screen.pixels.fill(OPAQUE_WHITE);
  for (let y = 0; y < frame.height; y++) screen.pixels.set(rowOf(frame, y), y * screen.width);
  return screen;
}

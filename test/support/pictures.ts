import { readFileSync } from 'node:fs';
import path from 'node:path';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { expect } from 'vitest';
import { run } from './programs.js';

function withLookup({ width, height, data }) {
  const at = (x, y) => Buffer.from(data.subarray(4 * (y * width + x)).subarray(0, 4)).toString('hex');
  return { width, height, data, at };
}

/** A PNG file, whose `at(x, y)` gives a pixel as 'rrggbbaa'. */
export function readPng(...parts) {
  return withLookup(PNG.sync.read(readFileSync(path.join(...parts))));
}

/** The frames of a GIF as a viewer shows them, each with its `delay` in milliseconds. */
export function readGif(...parts) {
  const gif = new GifReader(readFileSync(path.join(...parts)));
  const data = new Uint8Array(4 * gif.width * gif.height);
  return Array.from({ length: gif.numFrames() }, (_, i) => {
    gif.decodeAndBlitFrameRGBA(i, data);
    return {
      ...withLookup({ width: gif.width, height: gif.height, data: data.slice() }),
      delay: 10 * gif.frameInfo(i).delay,
    };
  });
}

/** What a program has on show when it ends, on a 100 by 100 canvas unless it chooses another. */
export async function drawn(body, options) {
  const result = await run(`StdDraw.setCanvasSize(100, 100); ${body}; StdDraw.save('drawn.png');`, options);
  expect(result.stderr).toBe('');
  return readPng(result.folder, 'drawn.png');
}

export const [WHITE, BLACK, RED, BLUE] = ['ffffffff', '000000ff', 'ff0000ff', '0000ffff'];

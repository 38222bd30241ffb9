// pngjs needs Node's zlib, so the library's own codec takes its place.
import type { Pixels } from '@course/stdlib/pixel-difference';
import { readImage, writePng } from '@course/stdlib/worker-tools';

function read(file: Uint8Array): Pixels {
  const { width, height, pixels } = readImage('assertPicture', 'the picture', {
    read: () => file,
    version: '',
  });
  // From ARGB words to R, G, B and A bytes.
  const swapped = pixels.map((argb) => (argb & 0xff00ff00) | ((argb >> 16) & 0xff) | ((argb & 0xff) << 16));
  return { width, height, data: new Uint8Array(swapped.buffer) };
}

export const PNG = {
  sync: { read, write: ({ width, height, data }: Pixels) => writePng(width, height, data) },
};

import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';

/** A PNG with a photo's smooth shades and grain, and the row filters that an image editor would choose. */
export function photoFile(folder: string, width: number, height: number): string {
  const file = path.join(folder, `photo-${width}x${height}.png`);
  if (existsSync(file)) return file;
  const png = new PNG({ width, height });
  let seed = 1;
  for (let at = 0; at < png.data.length; at += 4) {
    const [x, y] = [((at / 4) % width) / width, Math.floor(at / 4 / width) / width];
    for (let channel = 0; channel < 3; channel++) {
      seed = Math.imul(seed, 1664525) + 1013904223;
      const shade =
        Math.sin((7 + 4 * channel) * x + 3 * Math.sin(9 * y + channel)) + Math.sin(90 * x * y) / 3;
      png.data[at + channel] = 124 + 90 * shade + (seed >>> 29);
    }
    png.data[at + 3] = 255;
  }
  writeFileSync(file, PNG.sync.write(png, { colorType: 2, deflateLevel: 6, deflateStrategy: 0 }));
  return file;
}

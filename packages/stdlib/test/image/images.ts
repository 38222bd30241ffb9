import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '../../../../test/support/programs.js';

/** The path of a file or folder beside these tests. */
export const sample = (...parts) => path.join(fileURLToPath(new URL('.', import.meta.url)), ...parts);

/** The names in one of the folders of samples. */
export const samples = (folder) => readdirSync(sample(folder)).sort();

/** Writes the bytes to a scratch file, and returns its path. */
export function fileOf(bytes, name = 'image') {
  const file = path.join(scratchFolder(), name);
  writeFileSync(file, bytes);
  return file;
}

/** A Picture's pixels, as the bytes R, G, B and A. */
export function rgbaOf(picture) {
  const bytes = Buffer.alloc(4 * picture.width() * picture.height());
  for (let at = 0; at < bytes.length; at += 4) {
    const argb = picture.getARGB((at / 4) % picture.width(), Math.floor(at / 4 / picture.width()));
    bytes.writeInt32BE((argb << 8) | (argb >>> 24), at);
  }
  return bytes;
}

/** The largest difference in any channel between a Picture and an image that another reader decoded. */
export function difference(picture, { width, height, data }) {
  if (picture.width() !== width || picture.height() !== height) return Number.POSITIVE_INFINITY;
  return rgbaOf(picture).reduce((most, level, i) => Math.max(most, Math.abs(level - data[i])), 0);
}

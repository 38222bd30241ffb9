import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Picture } from '@course/stdlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readGif, readPng } from '../../../../test/support/pictures.js';
import { run, scratchFolder } from '../../../../test/support/programs.js';
import { seeded } from '../../../../test/support/seeded.js';
import { difference, rgbaOf, sample } from './images.js';

function saved(picture, name, folder = scratchFolder()) {
  const file = path.join(folder, name);
  picture.save(file);
  return file;
}

function pictureOf(width, height, colorAt) {
  const picture = new Picture(width, height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) picture.setARGB(x, y, colorAt(x, y) | 0xff000000);
  return picture;
}

test.for([
  ['alpha.png', 'copy.tif'],
  ['alpha.png', 'copy.TIFF'],
  ['color.png', 'copy.bmp'],
  ['few.png', 'copy.gif'],
])('%s comes back exactly from %s', ([pattern, name]) => {
  const file = sample('kinds', pattern);
  expect(difference(new Picture(saved(new Picture(file), name)), readPng(file))).toBe(0);
});

test("a JPEG has the very bytes of Java's", () => {
  const file = saved(new Picture(sample('kinds/color.png')), 'copy.jpg');
  expect(readFileSync(file, 'hex')).toBe(readFileSync(sample('files/color-saved-by-java.jpg'), 'hex'));
});

test('a GIF of up to 255 colours is exact in another reader, whatever its length', () => {
  const folder = scratchFolder();
  const side = fc.integer({ min: 1, max: 120 });
  const isExact = (width, height, colors) => {
    const noise = (x, y) => (Math.imul((x + 131 * y) ** 2, 2654435761) >>> 20) % colors;
    const picture = pictureOf(width, height, (x, y) => noise(x, y) * 0x010305);
    const file = saved(picture, 'noise.gif', folder);
    return difference(picture, readGif(file)[0]) === 0 && new Picture(file).equals(picture);
  };
  fc.assert(fc.property(side, side, fc.integer({ min: 1, max: 255 }), isExact), seeded(60));
});

test('a GIF of many colours keeps its flat areas exact, and the rest close', () => {
  const picture = pictureOf(256, 300, (x, y) =>
    y < 256 ? (x << 16) | (y << 8) | ((x + y) >> 1) : 0x7b7c7d + (x >> 6),
  );
  const [ours, { data }] = [rgbaOf(picture), readGif(saved(picture, 'many.gif'))[0]];
  expect(ours.subarray(4 * 256 * 256).equals(data.subarray(4 * 256 * 256))).toBe(true);
  expect(ours.reduce((sum, level, i) => sum + Math.abs(level - data[i]), 0) / (3 * 256 * 256)).toBeLessThan(
    4.5,
  );
});

test('saving and loading need neither the canvas nor a thread', async () => {
  const { stdout, stderr } = await run(
    `for (const ending of ['png', 'jpg', 'gif', 'bmp', 'tif']) { new Picture(9, 9).save('a.' + ending); new Picture('a.' + ending); }
    const { workers, sharedObjects } = process.report.getReport();
    console.log(workers.length, sharedObjects.filter((file) => file.endsWith('.node')));`,
    { env: { STDLIB_WINDOW: 'link' } },
  );
  expect([stdout, stderr]).toEqual(['0 []\n', '']);
});

test('a GIF with transparent stretches of any length is exact in another reader', () => {
  const folder = scratchFolder();
  const stretch = fc.tuple(fc.oneof(fc.nat(9), fc.nat(9000)), fc.nat(1500));
  const isExact = (stretches) => {
    const picture = new Picture(200, 200);
    let at = 0;
    for (const [gap, length] of stretches) {
      const end = Math.min(at + gap + length, 200 * 200);
      for (at += gap; at < end; at++)
        picture.setARGB(at % 200, Math.floor(at / 200), 0xff000000 | (Math.imul(at * at, 2654435761) >>> 25));
    }
    return difference(picture, readGif(saved(picture, 'gaps.gif', folder))[0]) === 0;
  };
  fc.assert(fc.property(fc.array(stretch, { maxLength: 40, size: 'max' }), isExact), seeded(30));
});

test('a GIF has the size of its picture, though its edges are transparent', () => {
  const picture = new Picture(5, 5);
  picture.setARGB(2, 2, 0xff123456);
  const copy = new Picture(saved(picture, 'dot.gif'));
  expect([copy.width(), copy.height(), copy.getARGB(2, 2) >>> 0, copy.get(0, 0).getAlpha()]).toEqual([
    5, 5, 0xff123456, 0,
  ]);
});

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Color, IllegalArgumentException, Picture } from '@course/stdlib';
import { assertPicture, pictureDistance } from '@course/stdlib/testing';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { RECORDINGS, scratchFolder } from '../../../../test/support/programs.js';

const WHITE = 0xffffffff | 0;
const row = (...pixels) => ({ width: () => pixels.length, height: () => 1, getARGB: (col) => pixels[col] });
const recorded = (name) => path.join(RECORDINGS, 'pictures', `${name}.png`);

test('counts wrong pixels for each edge pixel of the expected picture', () => {
  const expected = row(WHITE, 0xff000000, WHITE, WHITE);
  expect(pictureDistance(expected, row(WHITE, 0xff000030, WHITE, WHITE))).toBe(0);
  expect(pictureDistance(expected, row(WHITE, 0xff000031, WHITE, WHITE))).toBe(0.5);
});

test('a threshold says how many levels a channel may be off', () => {
  const [photo, brighter] = [row(0xff102030, 0xff405060), row(0xff384858, 0xff687888)];
  const distances = [undefined, 40, 39, 0].map((threshold) =>
    pictureDistance(brighter, photo, { threshold }),
  );
  expect(distances).toEqual([0, 0, 2, 2]);
  const exactly = { threshold: 0, tolerance: 0, diffFile: path.join(scratchFolder(), 'a.png') };
  assertPicture(brighter, brighter, exactly);
  expect(() => assertPicture(row(0xff384858, 0xff687889), brighter, exactly)).toThrow('1 wrong pixel:');
});

test.for([{ threshold: -1 }, { threshold: 256 }, { threshold: '0' }, { treshold: 0 }, 0])(
  'the options %j are refused',
  (options) => {
    for (const check of [assertPicture, pictureDistance])
      expect(() => check(row(0), row(0), options)).toThrow(IllegalArgumentException);
  },
);

test.for([-1, '0.5', null, true, Number.NaN])('the tolerance %o is refused', (tolerance) => {
  expect(() => assertPicture(row(0), row(0), { tolerance })).toThrow('tolerance must be a number, 0 or more');
});

test('a Picture matches the file that it saves, wherever its origin is', () => {
  const picture = new Picture(1, 2);
  picture.setOriginLowerLeft();
  picture.set(0, 0, Color.RED);
  const file = path.join(scratchFolder(), 'saved.png');
  picture.save(file);
  expect(pictureDistance(file, picture)).toBe(0);
});

test('ignores the colour of transparent pixels', () => {
  expect(pictureDistance(row(0x00ff0000), row(0x0000ff00))).toBe(0);
});

test('takes file names and bytes, and refuses other sizes and other files', () => {
  expect(pictureDistance(recorded('filled-circle'), readFileSync(recorded('filled-circle')))).toBe(0);
  expect(() => pictureDistance(row(0), row(0, 0))).toThrow('2×1 pixels, not 1×1');
  expect(() => pictureDistance(path.join(RECORDINGS, 'draw.json'), row(0))).toThrow('not a readable PNG');
});

test('a failed assertion leaves the wrong pixels in red, and one that passes leaves nothing', () => {
  const folder = scratchFolder();
  const diffFile = path.join(folder, 'out/a.diff.png');
  assertPicture(row(WHITE, WHITE), row(WHITE, WHITE), { diffFile });
  expect(readdirSync(folder)).not.toContain('out');

  expect(() => assertPicture(row(WHITE, 0xff000000), row(WHITE, WHITE), { diffFile })).toThrow(diffFile);
  expect([...PNG.sync.read(readFileSync(diffFile)).data]).toEqual([255, 255, 255, 255, 230, 0, 80, 255]);
  expect(pictureDistance(path.join(folder, 'out/a.actual.png'), row(WHITE, 0xff000000))).toBe(0);
  expect(() => assertPicture(undefined, row(WHITE))).toThrow('the program showed nothing');
});

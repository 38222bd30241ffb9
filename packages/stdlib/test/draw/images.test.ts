import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Color, IndexOutOfBoundsException, Picture } from '@course/stdlib';
import { GifWriter } from 'omggif';
import { expect, test } from 'vitest';
import { BLUE, drawn, RED, readPng, WHITE } from '../../../../test/support/pictures.js';
import { RECORDINGS, run, scratchFolder } from '../../../../test/support/programs.js';
import { fileOf } from '../image/images.js';

const input = (name) => path.join(RECORDINGS, 'inputs', name);

/** Writes a one-colour image as `name`. */
const solid = (name, color) =>
  `{ const p = new Picture(4, 4); for (let i = 0; i < 16; i++) p.set(i % 4, i >> 2, Color.${color}); p.save('${name}'); }`;

test.for([
  ['png', '89504e47', 0],
  ['JPG', 'ffd8ff', 255],
  ['gif', '47494638', 0],
  ['bmp', '424d', 255],
  ['tif', '49492a00', 0],
])(
  'StdDraw saves a .%s that reads back, with white behind where there is no alpha',
  async ([ending, signature, alpha]) => {
    const { folder } = await run(`StdDraw.setCanvasSize(33, 21); StdDraw.clear(StdDraw.TRANSPARENT);
    StdDraw.setPenColor(200, 100, 30); StdDraw.filledSquare(0, 0, 0.6); StdDraw.save('我的 图.${ending}');`);
    const file = path.join(folder, `我的 图.${ending}`);
    expect(readFileSync(file).toString('hex')).toMatch(new RegExp(`^${signature}`));
    const picture = new Picture(file);
    const [ink, corner] = [picture.get(8, 38), picture.get(65, 0)];
    expect([picture.width(), picture.height(), corner.getAlpha()]).toEqual([66, 42, alpha]);
    expect(Math.hypot(ink.getRed() - 200, ink.getGreen() - 100, ink.getBlue() - 30)).toBeLessThan(
      ending === 'JPG' ? 6 : 0.5,
    );
    if (alpha) expect(corner).toEqual(Color.WHITE);
  },
);

test('an image is decoded once, and again when its file changes', async () => {
  const { stdout, folder } = await run(`import zlib from 'node:zlib';
    const inflate = zlib.inflateSync; let decodes = 0;
    zlib.inflateSync = (...args) => { decodes++; return inflate(...args); };
    for (const paint of [() => ${solid('a.png', 'RED')}, () => ${solid('a.png', 'BLUE')}]) {
      paint();
      for (let i = 0; i < 10; i++) StdDraw.picture(0.5, 0.5, 'a.png', 1, 1);
      console.log(decodes);
    }
    StdDraw.save('drawn.png');`);
  expect([stdout, readPng(folder, 'drawn.png').at(0, 0)]).toEqual(['1\n2\n', BLUE]);
});

test('an image is found beside the program from any working folder', async () => {
  const folder = scratchFolder();
  mkdirSync(path.join(folder, 'elsewhere'));
  copyFileSync(input('sprite.png'), path.join(folder, 'ship.png'));
  expect(
    await run("process.chdir('elsewhere'); StdDraw.picture(0, 0, 'ship.png');", { folder }),
  ).toMatchObject({ status: 0 });
});

test.for(['1e6, 1e6', '1e6, 1e6, 1e300', '3e8, 3e8, 30'])(
  'an image of size %s covers the canvas, which still works',
  async (size) => {
    const picture = await drawn(`${solid('a.png', 'RED')} StdDraw.picture(0.5, 0.5, 'a.png', ${size});
    StdDraw.picture(1e300, 0, 'a.png', 1e300, 1e300, 5); StdDraw.setPenColor(StdDraw.WHITE); StdDraw.filledCircle(0.5, 0.5, 0.1)`);
    expect([picture.at(3, 3), picture.at(100, 100)]).toEqual([RED, WHITE]);
  },
);

test('an interlaced GIF has its rows in order', () => {
  const bytes = [];
  const writer = new GifWriter(bytes, 1, 8, { palette: [0, 1, 2, 3, 4, 5, 6, 7] });
  writer.addFrame(0, 0, 1, 8, [0, 4, 2, 6, 1, 3, 5, 7]);
  writer.end();
  bytes[bytes.indexOf(0x2c) + 9] |= 0x40;
  const picture = new Picture(fileOf(Buffer.from(bytes)));
  expect(Array.from({ length: 8 }, (_, row) => picture.get(0, row).getBlue())).toEqual([
    0, 1, 2, 3, 4, 5, 6, 7,
  ]);
});

test('a GIF with enough noise to fill its code table reads exactly', () => {
  const indices = Array.from(
    { length: 200 * 200 },
    (_, i) => (Math.imul(i * i, 2654435761) >>> 24) & (i % 7 ? 3 : 255),
  );
  const bytes = [];
  const writer = new GifWriter(bytes, 200, 200, { palette: Array.from({ length: 256 }, (_, i) => i) });
  writer.addFrame(0, 0, 200, 200, indices);
  writer.end();
  const picture = new Picture(fileOf(Buffer.from(bytes)));
  expect(indices.map((_, i) => picture.get(i % 200, Math.floor(i / 200)).getBlue())).toEqual(indices);
});

test("a photo's Exif orientation is ignored, as in Java", () => {
  const jpeg = readFileSync(input('sprite.jpg'));
  const turnRight = Buffer.from(
    'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000',
    'hex',
  );
  const turned = new Picture(fileOf(Buffer.concat([jpeg.subarray(0, 2), turnRight, jpeg.subarray(2)])));
  expect(turned.equals(new Picture(input('sprite.jpg')))).toBe(true);
});

test.for([
  ['', 'it is empty'],
  ['RIFF\0\0\0\0WEBPVP8 ', 'it is a WebP image'],
  ['<!DOCTYPE html><p>Not found', 'it is a web page'],
  ['GIF89a\x01\0\x01\0\0\0\0,\0\0\0\0\xff\xff\xff\xff\0', 'it is 65535 by 65535 pixels, and the limits are'],
  [readFileSync(input('sprite.png'), 'latin1').slice(0, 400), 'it is damaged: it ends too early'],
])('says what is wrong with image %#: $1', ([content, reason]) => {
  expect(() => new Picture(fileOf(Buffer.from(content, 'latin1'), 'photo.png'))).toThrow(reason);
});

test('a Picture keeps translucent pixels exactly, through a PNG too', () => {
  const picture = new Picture(256, 2);
  for (let alpha = 0; alpha < 256; alpha++) picture.set(alpha, 1, new Color(201, 7, 99, alpha));
  const file = path.join(scratchFolder(), 'exact.png');
  picture.save(file);
  expect(new Picture(file).equals(picture)).toBe(true);
  expect([picture.getARGB(0, 0), picture.get(1, 1), readPng(file).at(1, 1)]).toEqual([
    0,
    new Color(201, 7, 99, 1),
    'c9076301',
  ]);
});

test('a Picture can count rows from the bottom, and its copy is its own', () => {
  const picture = new Picture(2, 3);
  picture.setOriginLowerLeft();
  picture.setRGB(0, 0, 0xff336699);
  const copy = new Picture(picture);
  picture.setOriginUpperLeft();
  expect([picture.getRGB(0, 2), copy.getRGB(0, 0)]).toEqual([0xff336699 | 0, 0xff336699 | 0]);
  copy.set(1, 1, Color.RED);
  expect([picture.getARGB(1, 1), picture.equals(copy), picture.equals(null)]).toEqual([0, false, false]);
});

test('a position outside a Picture is explained', () => {
  const outside = () => new Picture(2, 3).set(1, 3, Color.RED);
  expect(outside).toThrow(IndexOutOfBoundsException);
  expect(outside).toThrow('Picture.set: row must be from 0 to 2 in this 2-by-3 picture, but it is 3.');
});

test('with no window, a Picture that is shown goes to the picture file as it was then', async () => {
  const { folder, stdout } = await run(`const p = new Picture(2, 1); p.set(0, 0, Color.RED); p.show();
    p.set(0, 0, Color.BLUE); console.log(p.isVisible());`);
  expect([stdout, readPng(folder, 'Program.out.png').at(0, 0)]).toEqual(['false\n', RED]);
});

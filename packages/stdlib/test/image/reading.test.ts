import { readFileSync } from 'node:fs';
import { Picture } from '@course/stdlib';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { drawn, readPng, WHITE } from '../../../../test/support/pictures.js';
import { difference, fileOf, sample, samples } from './images.js';

const firstPixel = (file) => (new Picture(file).getARGB(0, 0) >>> 0).toString(16);

test.for([
  ['bmp-palette.bmp', 'ffdc280a'],
  ['bmp-os2.bmp', 'ffdc280a'],
  ['bmp-masks.bmp', 'ffff0000'],
  ['bmp-555.bmp', 'ffffffff'],
  ['bmp-rle.bmp', 'ffff0000'],
  ['bmp-spare-palette.bmp', 'ffdc280a'],
  ['jpeg-icc.jpg', 'ffe7444f'],
  ['tiff.tif', 'ffdc280a'],
])('%s starts with the pixel that Java reads, %s', ([name, pixel]) => {
  expect(firstPixel(sample('files', name))).toBe(pixel);
});

/** The levels that a kind of file cannot keep. */
const LOSSES = {
  'alpha-premultiplied.tif': 3,
  'color-565.bmp': 8,
  'color-cmyk.jpg': 4,
  'color-cmyk.tif': 2,
  'color-lab.tif': 35,
  'gray-one-channel.jpg': 1,
};

test.for(samples('kinds'))('%s reads as the pattern that it was made from', (name) => {
  const pattern = readPng(sample('kinds', `${name.split(/[-.]/)[0]}.png`));
  expect(difference(new Picture(sample('kinds', name)), pattern)).toBeLessThanOrEqual(LOSSES[name] ?? 0);
});

test.for(samples('java').filter((name) => !name.endsWith('.png')))('%s reads as it does in Java', (name) => {
  const recorded = readPng(sample('java', `${name}.png`));
  expect(difference(new Picture(sample('java', name)), recorded)).toBeLessThanOrEqual(1);
});

test.for([0, 1, 2, 3, 4])('a PNG of noise with filter %i reads exactly', (filterType) => {
  const data = Buffer.alloc(4 * 64 * 64).map(
    (_, i) => (Math.imul(i * i, 2654435761) >>> 24) & (i < 8000 ? 7 : 255),
  );
  const image = { width: 64, height: 64, data };
  expect(difference(new Picture(fileOf(PNG.sync.write(image, { filterType }))), image)).toBe(0);
});

test("a PNG's one transparent colour keeps its levels", () => {
  const file = readFileSync(sample('kinds/color-interlaced.png'));
  const chunk = Buffer.from('\0\0\0\x06tRNS\0\x0b\0\0\0\0\0\0\0\0', 'latin1');
  const picture = new Picture(fileOf(Buffer.concat([file.subarray(0, 33), chunk, file.subarray(33)])));
  expect([0, 1, 2].map((col) => picture.getARGB(col, 0) >>> 0)).toEqual([0xff000000, 0x000b0000, 0xff160000]);
});

/** A BMP whose palette is four blues, of levels 0 to 3. */
function bmp({ width, height, bits, compression }, bytes) {
  const fields = Int32Array.of(
    0,
    0,
    70,
    40,
    width,
    height,
    1 | (bits << 16),
    compression,
    0,
    0,
    0,
    4,
    0,
    0,
    1,
    2,
    3,
  );
  return fileOf(Buffer.concat([Buffer.from('BM'), Buffer.from(fields.buffer), Buffer.from(bytes)]));
}

test.for([
  [
    'rows from the top',
    { height: -2, bits: 2, compression: 0 },
    [0x1b, 0x40, 0, 0, 0xe4, 0x80, 0, 0],
    '01231 32102',
  ],
  [
    'runs of 4 bits',
    { height: 2, bits: 4, compression: 2 },
    [5, 0x12, 0, 0, 0, 5, 0x32, 0x13, 0x20, 0, 0, 1],
    '32132 12121',
  ],
  [
    'runs with a jump',
    { height: 2, bits: 8, compression: 1 },
    [1, 3, 0, 2, 1, 1, 0, 3, 1, 2, 3, 0, 0, 1],
    '00123 30000',
  ],
])('a BMP with %s reads rightly', ([, header, bytes, rows]) => {
  const picture = new Picture(bmp({ width: 5, ...header }, bytes));
  const row = (y) => [0, 1, 2, 3, 4].map((x) => picture.get(x, y).getBlue()).join('');
  expect(`${row(0)} ${row(1)}`).toBe(rows);
});

test('a JPEG may have stray bytes between its parts, and its profile in pieces', () => {
  const file = readFileSync(sample('files/jpeg-icc.jpg'));
  const start = file.indexOf('ICC_PROFILE') - 4;
  const end = start + 2 + file.readUInt16BE(start + 2);
  const piece = (number, bytes) => {
    const segment = Buffer.concat([file.subarray(start, start + 16), Buffer.of(number, 2), bytes]);
    segment.writeUInt16BE(segment.length - 2, 2);
    return segment;
  };
  const [first, second] = [
    piece(1, file.subarray(start + 18, start + 99)),
    piece(2, file.subarray(start + 99, end)),
  ];
  const pieces = [file.subarray(0, start), second, Buffer.of(0, 7, 0xff), first, file.subarray(end)];
  expect(firstPixel(fileOf(Buffer.concat(pieces)))).toBe('ffe7444f');
});

test('a damaged colour profile is passed over', () => {
  const file = readFileSync(sample('files/jpeg-icc.jpg'));
  expect(firstPixel(fileOf(file.fill(0, file.indexOf('acsp'), file.indexOf('acsp') + 4)))).toBe('ffc84650');
});

test('a fax with one spoiled row keeps the others', () => {
  const file = readFileSync(sample('kinds/mono-fax3.tif'));
  const rowsOf = (picture) => String(picture).split('\n');
  const clean = rowsOf(new Picture(fileOf(file)));
  const spoiled = rowsOf(new Picture(fileOf(file.fill(0x55, 14, 16))));
  expect(spoiled.slice(-16)).toEqual(clean.slice(-16));
  expect(spoiled).not.toEqual(clean);
});

test("StdDraw.picture ignores a JPEG's profile, as Java's does", async () => {
  const picture = await drawn(`StdDraw.picture(0.5, 0.5, ${JSON.stringify(sample('files/jpeg-icc.jpg'))})`);
  expect(picture.at(100, 100)).toBe('c84650ff');
});

test("StdDraw.picture puts a GIF's frame on its screen, and a Picture is the frame alone", async () => {
  const file = sample('files/gif-screen.gif');
  const picture = await drawn(
    `StdDraw.setCanvasSize(128, 128); StdDraw.picture(0.5, 0.5, ${JSON.stringify(file)})`,
  );
  const places = Array.from({ length: 256 }, (_, i) => i);
  const isInk = (x, y) => picture.at(x, y) !== WHITE && picture.data[4 * (256 * y + x) + 1] < 128;
  const [across, down] = [places.filter((x) => isInk(x, 100)), places.filter((y) => isInk(150, y))];
  expect([across[0], across.at(-1), down[0], down.at(-1)]).toEqual([144, 163, 92, 111]);
  expect(new Picture(file).width()).toBe(10);
});

import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { IllegalArgumentException, Picture } from '@course/stdlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { run, scratchFolder } from '../../../../test/support/programs.js';
import { seeded } from '../../../../test/support/seeded.js';
import { fileOf, sample, samples } from './images.js';

const MOST_MEMORY_KB = 1_500_000;

/** Copies of a file with bytes overwritten, mostly in its header or a TIFF's directory, and sometimes cut short. */
function damaged(original) {
  const nearEnd = fc.nat(250).map((back) => Math.max(0, original.length - back));
  const place = fc.oneof(fc.nat(60), fc.nat(250), nearEnd, fc.nat(original.length - 1));
  const edits = fc.array(fc.tuple(place, fc.oneof(fc.nat(255), fc.constantFrom(0, 255))), { maxLength: 5 });
  return fc
    .tuple(edits, fc.option(fc.nat(original.length), { freq: 2, nil: undefined }))
    .map(([changes, length]) => {
      const bytes = Buffer.from(original);
      for (const [at, value] of changes) bytes[at] = value;
      return bytes.subarray(0, length);
    });
}

test.for(['png', 'jpg', 'gif', 'bmp', 'tif'])(
  'a damaged .%s is read or is refused with our error',
  async (ending) => {
    const folder = scratchFolder();
    const originals = ['kinds', 'java', 'files']
      .flatMap((kind) => samples(kind).map((name) => sample(kind, name)))
      .filter((file) => file.endsWith(ending));
    const copies = fc.oneof(...originals.map((file) => damaged(readFileSync(file))));
    const files = fc.sample(copies, seeded(ending === 'tif' ? 1200 : 400));
    for (const [i, bytes] of files.entries()) writeFileSync(path.join(folder, String(i)), bytes);

    const result = await run(
      `let refused = 0;
    for (let i = 0; i < ${files.length}; i++) {
      try { i % 4 ? new Picture(String(i)) : StdDraw.picture(0.5, 0.5, String(i)); }
      catch (error) { if (error instanceof IllegalArgumentException) refused++; else throw error; }
    }
    console.log(JSON.stringify({ refused, memory: process.resourceUsage().maxRSS }));`,
      { folder, env: { VITEST: 'true' }, nodeFlags: ['--max-old-space-size=256'] },
    );
    expect(result).toMatchObject({ status: 0, stderr: '' });
    const { refused, memory } = JSON.parse(result.stdout);
    expect(refused).toBeGreaterThan(0);
    expect(refused).toBeLessThan(files.length);
    expect(memory).toBeLessThan(MOST_MEMORY_KB);
  },
);

/** Changes the value in a little-endian TIFF's entry. */
const setTag = (tag, value) => (file) => {
  let at = file.readUInt32LE(4) + 2;
  while (file.readUInt16LE(at) !== tag) at += 12;
  file.writeUInt32LE(value, at + 8);
};
const setJpegFrame = (offset, bytes) => (file) => file.set(bytes, file.indexOf('ffc0', 0, 'hex') + offset);

test.for([
  ['kinds/color-none.tif', 'it is 40000 by 19 pixels, and the limits are', setTag(256, 40_000)],
  ['kinds/color-none.tif', 'it is damaged: it ends too early', setTag(256, 20_000)],
  ['kinds/color-lzw.tif', 'it is damaged: rows are missing', setTag(257, 20_000)],
  [
    'kinds/color-lzw.tif',
    'it is a TIFF with compression number 34712, which we cannot read',
    setTag(259, 34712),
  ],
  ['kinds/color-lzw.tif', 'it is a TIFF of 9 channels', setTag(277, 9)],
  ['kinds/color-24bit.bmp', 'it is damaged: it ends too early', (file) => file.writeInt32LE(20_000, 22)],
  ['kinds/color.png', 'it is damaged: rows are missing', (file) => file.writeInt32BE(20_000, 20)],
  ['java/baseline.jpg', 'it is damaged: it ends too early', setJpegFrame(5, [0x20, 0, 0x20, 0])],
  ['java/baseline.jpg', 'it is a 12-bit JPEG', setJpegFrame(4, [12])],
  ['java/baseline.jpg', 'it is a lossless JPEG', setJpegFrame(1, [0xc3])],
])('a changed %s is refused: %s', ([name, reason, change]) => {
  const file = readFileSync(sample(name));
  change(file);
  const read = () => new Picture(fileOf(file));
  expect(read).toThrow(IllegalArgumentException);
  expect(read).toThrow(reason);
});

test('a JPEG of endless passes is refused', () => {
  const file = readFileSync(sample('java/progressive.jpg'));
  const lastPass = file.subarray(file.lastIndexOf('ffda', undefined, 'hex'), -2);
  const endless = Buffer.concat([file.subarray(0, -2), ...Array(100).fill(lastPass), file.subarray(-2)]);
  expect(() => new Picture(fileOf(endless))).toThrow('more than 100 passes');
});

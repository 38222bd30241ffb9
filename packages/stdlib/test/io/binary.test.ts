import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { BinaryIn, BinaryOut, IllegalArgumentException, IllegalStateException } from '@course/stdlib';
import { expect, test } from 'vitest';
import { run, scratchFolder, start } from '../../../../test/support/programs.js';
import { SharedInput } from '../../src/io/shared-input.js';
import { sourceOf } from './in-memory.js';

const scratchFile = () => path.join(scratchFolder(), 'bits.bin');

function written(write) {
  const file = scratchFile();
  const out = new BinaryOut(file);
  write(out);
  out.close();
  return readFileSync(file, 'hex');
}

test.for([
  ['80', (out) => out.write(true)],
  ['a0', (out) => out.write(5, 3)],
  ['8308', (out) => out.write('AB', 7)],
  ['00000105', (out) => out.write(261)],
  ['fffffffffffffffe', (out) => out.write(-2n)],
  ['00000003fffffffc', (out) => [1, 0x7fffffff].map((x) => out.write(x, 31))],
  ['c8ffff', (out) => [out.writeByte(200), out.writeShort(65535)]],
])('writes %s', ([hex, write]) => {
  expect(written(write)).toBe(hex);
});

test.for([
  [(out) => out.write(2.5), /BinaryOut.write: x must be an int, but it is 2.5. Use writeDouble/],
  [(out) => out.write(2 ** 31), /Use writeLong/],
  [(out) => out.write(8, 3), /x must be from 0 to 7 to fit in 3 bits, but it is 8/],
  [(out) => out.write(1, undefined), /r must be a number, but it is missing/],
  [(out) => out.write(true, 1), /be an int or a string when r is given/],
  [(out) => out.write(1, 2, 3), /takes \(x\) or \(x, r\), but it was given 3/],
  [(out) => out.write(null), /be a boolean, an int, a bigint or a string, but it is null/],
  [(out) => out.write('€'), /fit in 8 bits, but it is the string "€". Its code is 8364/],
  [(out) => out.writeChar(65), /String.fromCharCode/],
  [(out) => out.writeByte(256), /from -128 to 255/],
  [(out) => out.writeLong(2n ** 63n), /fit in a long/],
  [() => new BinaryOut('no/such/folder.bin'), /new BinaryOut: could not write .* folder does not exist/],
  [() => new BinaryIn('no such file'), /new BinaryIn: there is no file "no such file"/],
])('a mistake is named: %s', ([mistake, message]) => {
  expect(() => written(mistake)).toThrow(IllegalArgumentException);
  expect(() => written(mistake)).toThrow(message);
});

test('running out of bits names the method, the width and the file', () => {
  const file = scratchFile();
  writeFileSync(file, 'abcde');
  expect(() => new BinaryIn(file).readLong()).toThrow(
    /BinaryIn.readLong: expected 64 bits, but ".*bits.bin" has ended/,
  );
});

test('whole bytes stay in order with StdOut, console.log and another writer', async () => {
  const { stdout } =
    await run(`BinaryStdOut.write('a'); StdOut.print('b'); [...'cd'].forEach(BinaryStdOut.write);
    console.log('e'); new BinaryOut().write('f'); BinaryStdOut.close(); StdOut.print('g'); BinaryStdOut.write('h');`);
  expect(stdout).toBe('abcde\nfgh');
});

test.for(['', 'process.exit(0);', 'throw new Error();', "new In('missing');"])(
  'nothing is lost when the program ends with %j',
  async (ending) => {
    const body = `for (const out of [BinaryStdOut, new BinaryOut('out.bin')]) { out.write('A'); out.write(true); } ${ending}`;
    const { stdout, folder } = await run(body, { encoding: 'hex' });
    expect([stdout, readFileSync(path.join(folder, 'out.bin'), 'hex')]).toEqual(['4180', '4180']);
  },
);

test.for(['BinaryStdIn.readByte();', 'StdIn.readLine();', 'setInterval(() => {}, 1000);'])(
  'bytes are out while the program waits in %s',
  async (wait) => {
    const { child } = start(`BinaryStdOut.write('ready'); ${wait}`);
    expect(await once(child.stdout, 'data')).toEqual(['ready']);
  },
);

test('a write to a closed file throws nothing, and is warned of once', async () => {
  const body =
    "const out = new BinaryOut('a.bin'); out.close(); out.close(); out.flush(); out.write(1); out.write(2);";
  expect(await run(body)).toMatchObject({
    status: 0,
    stderr: 'Warning: BinaryOut.write wrote nothing, because "a.bin" has been closed.\n',
  });
});

test('a full disk at the end is an error, and the other outputs are still written', async (context) => {
  if (!existsSync('/dev/full')) context.skip('needs /dev/full');
  const { status, stdout, stderr } = await run(
    "new BinaryOut('/dev/full').write(1); BinaryStdOut.write('ok');",
  );
  expect([status, stdout, stderr]).toEqual([
    1,
    'ok',
    expect.stringContaining('BinaryOut: could not write "/dev/full": the disk is full.'),
  ]);
});

test('BinaryStdIn is empty once it is closed', async () => {
  const body = 'BinaryStdIn.readBoolean(); BinaryStdIn.close(); StdOut.print(BinaryStdIn.isEmpty());';
  expect((await run(body, { input: 'abc' })).stdout).toBe('true');
});

test('a program ends quietly when its reader goes away', async () => {
  const { child, ended } = start('for (;;) BinaryStdOut.write(1);');
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

test('64 MB of every byte pass through a pipe exactly, in flat memory', async () => {
  const piece = Buffer.from(Array.from({ length: 2 ** 20 }, (_, i) => i ^ (i >> 8)));
  const input = Buffer.concat(Array(64).fill(piece));
  const body = `const before = process.memoryUsage.rss();
    while (!BinaryStdIn.isEmpty()) for (const r of [3, 29]) BinaryStdOut.write(BinaryStdIn.readInt(r), r);
    console.error((process.memoryUsage.rss() - before) / 2 ** 20);`;
  const { stdout, stderr } = await run(body, { input, encoding: 'latin1' });
  const digest = (bytes) => createHash('sha1').update(bytes, 'latin1').digest('hex');
  expect(digest(stdout)).toBe(digest(input));
  expect(Number(stderr)).toBeLessThan(40);
});

const sharedInputOf = (bytes, size) => new SharedInput(sourceOf(bytes, size), 'the input');

test.for([1, 2, 5, 1000])('text and bits take turns on one input that arrives %d bytes at a time', (size) => {
  const { text, bits } = sharedInputOf(Buffer.from('P5 2 1\n\xff\x80the end\n\xfe', 'latin1'), size);
  expect([text.nextLine(), bits.read('read', 16), text.nextLine(), bits.read('read', 8)]).toEqual([
    'P5 2 1',
    0xff80,
    'the end',
    0xfe,
  ]);
});

test('bytes that decoding has changed are refused, not passed on as binary', () => {
  const { text, bits } = sharedInputOf(Buffer.from('\ufeffé\nab', 'utf16le'), 1000);
  text.nextLine();
  expect(() => bits.read('read', 8)).toThrow(expect.objectContaining({ name: IllegalStateException.name }));
});

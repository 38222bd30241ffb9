import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { IllegalStateException, In, Out } from '@course/stdlib';
import { expect, test } from 'vitest';
import { run, scratchFolder } from '../../../../test/support/programs.js';

test.for([3, 50_000])('In reads back %i lines from Out, under a name with spaces and Chinese', (count) => {
  const file = path.join(scratchFolder(), '我的 数据 #1.txt');
  const out = new Out(file);
  for (let i = 0; i < count; i++) out.printf('%d 你%n', i);
  for (const name of [file, pathToFileURL(file).href, pathToFileURL(file)]) {
    const input = new In(name);
    expect(input.exists()).toBe(true);
    expect([input.readInt(), input.readLine()]).toEqual([0, ' 你']);
    expect(input.readAllLines().at(-1)).toBe(`${count - 1} 你`);
    input.close();
  }
  out.close();
});

test('what Out was given is on disk, though the program is killed before close', async () => {
  const { folder } = await run("new Out('log.txt').print(0.5); process.kill(process.pid, 'SIGKILL');");
  expect(readFileSync(path.join(folder, 'log.txt'), 'utf8')).toBe('0.5');
});

test('In and Out with no name share the standard streams, and closing them leaves those open', async () => {
  const body = `const input = new In(), out = new Out();
    StdOut.print(StdIn.readInt()); out.print(input.readInt());
    input.close(); out.close();
    StdOut.print(StdIn.readInt());`;
  expect((await run(body, { input: '1 2 3' })).stdout).toBe('123');
});

test('In looks beside the program too, and takes a relative file: URL', async () => {
  const folder = scratchFolder();
  mkdirSync(path.join(folder, 'lab'));
  writeFileSync(path.join(folder, 'lab/a b.txt'), 'found');
  const body = "StdOut.print(new In('a b.txt').readAll() + new In('file:a%20b.txt').readAll());";
  expect((await run(body, { folder, name: 'lab/Program.mjs' })).stdout).toBe('foundfound');
});

test('using In or Out after close is an error, and closing twice is not', () => {
  const file = path.join(scratchFolder(), 'data.txt');
  const out = new Out(file);
  out.print('x '.repeat(50_000));
  const input = new In(file);
  for (const stream of [out, input, out, input]) stream.close();
  expect(() => out.println('lost')).toThrow(IllegalStateException);
  expect(() => input.readLine()).toThrow(IllegalStateException);
});

test('In holds no descriptor for a small file, or for one read to its end', (context) => {
  if (process.platform !== 'linux') context.skip('needs /proc');
  const [small, large] = ['small', 'large'].map((name) => path.join(scratchFolder(), name));
  writeFileSync(small, '1 2');
  writeFileSync(large, '1 '.repeat(50_000));
  const before = readdirSync('/proc/self/fd').length;
  for (let i = 0; i < 50; i++) expect(new In(small).readInt() + new In(large).readAll().length).toBe(100_001);
  expect(readdirSync('/proc/self/fd').length).toBeLessThan(before + 10);
});

test('a name that cannot be used is explained', () => {
  const folder = scratchFolder();
  expect(() => new In(path.join(folder, 'missing.txt'))).toThrow(/new In: there is no file .* We looked for/);
  expect(() => new In(folder)).toThrow('(a folder)');
  expect(() => new In(undefined)).toThrow('filename must be a string, but it is missing');
  expect(() => new In('ftp://localhost/data.txt')).toThrow('must start with http:, https: or file:');
  expect(() => new In('file:%')).toThrow('is not the URL of a file');
  expect(() => new Out(path.join(folder, 'no/such.txt'))).toThrow('its folder does not exist');
  expect(() => new Out(undefined)).toThrow('filename must be a string');
});

test('In reads what Out writes after both were opened, as in Java', () => {
  const file = path.join(scratchFolder(), 'colors.txt');
  const [out, input] = [new Out(file), new In(file)];
  out.println('104 53 9');
  expect(input.readAllInts()).toEqual([104, 53, 9]);
  out.close();
});

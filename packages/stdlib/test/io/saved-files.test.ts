import { decodeText } from '@course/stdlib/tools';
import { expect, test } from 'vitest';
import { run } from '../../../../test/support/programs.js';
import { readerOf } from './in-memory.js';

const TEXT = '2 café\n你好 😀 1.5\n';
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

test.for([
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['CR', TEXT.replaceAll('\n', '\r')],
  ['no last line end', TEXT.trim()],
  ['a byte-order mark', `\ufeff${TEXT}`],
  ['UTF-16 from PowerShell', utf16(TEXT.replaceAll('\n', '\r\n'))],
  ['big-endian UTF-16', utf16(TEXT).swap16()],
])('a file with %s reads like a clean one, in pieces of any size', ([, content]) => {
  for (const size of [1, 2, 3, 5, 1000]) {
    const input = readerOf(content, size);
    expect([input.readInt(), ...input.readAllLines()]).toEqual([2, ' café', '你好 😀 1.5']);
  }
});

test('a byte-order mark alone is an empty file', () => {
  for (const content of ['\ufeff', utf16('')]) expect(readerOf(content, 1).hasNextLine()).toBe(false);
});

test('bytes that are not UTF-8 get one warning that names the cause', async () => {
  const input = Buffer.from('caf\xe9 '.repeat(50_000), 'latin1');
  const { stdout, stderr } = await run('StdOut.print(new Set(StdIn.readAllStrings()));', { input });
  expect(stdout).toBe('[caf\ufffd]');
  expect(stderr).toMatch(/^Warning: standard input has bytes that are not UTF-8.*save it as UTF-8\.\n$/);
});

test('a Chinese file in GBK is not called Latin-1, and a real U+FFFD is no fault', async () => {
  const read = (input) => run('StdIn.readAll();', { input });
  expect((await read(Buffer.from('c4e3bac3', 'hex'))).stderr).toMatch(
    /^(?!.*(Latin|ANSI))Warning: .*not UTF-8/,
  );
  expect((await read('a \ufffd b')).stderr).toBe('');
});

test('the tools decode a whole file as the library reads it', () => {
  for (const content of [TEXT, `\ufeff${TEXT}`, utf16(TEXT), utf16(TEXT).swap16()]) {
    expect(decodeText(Buffer.from(content))).toBe(TEXT);
  }
  expect(decodeText(Buffer.from('caf\xe9', 'latin1'))).toBe('caf\ufffd');
});

test.for([
  ['3,14', 'decimal comma'],
  ['-0,125', 'decimal comma'],
  ['1.234,5', 'decimal comma'],
  ['5,97e+24', 'decimal comma'],
  ['1.5;2.5', 'not with commas or semicolons'],
  ['1.5,2.5', 'not with commas or semicolons'],
  ['1.5,', 'not with commas or semicolons'],
  ['1\u00a0000', 'no-break space'],
  ['\u22125', 'ordinary minus sign'],
  ['\u200b5', 'invisible character'],
  ['"5"', 'quotation marks'],
  ['4\x002\0', 'UTF-16'],
])('%j gets an error that names its line and says: %s', ([token, cause]) => {
  const message = new RegExp(`on line 3 of the input\\..*${cause}`);
  const input = readerOf(`1\r\n2\n${token}`);
  input.readLine();
  input.readInt();
  expect(() => input.readDouble()).toThrow(message);
  expect(() => readerOf(`1\n2\n${token}`).readAllDoubles()).toThrow(message);
});

test("a wrong token is reported at the student's line", async () => {
  const { stderr, status } = await run('StdIn.readInt();', { input: '3.5' });
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /^InputMismatchException: StdIn.readInt: expected an int .* "3.5" .* as a double\.\n +at .*Program.mjs:2:/,
  );
});

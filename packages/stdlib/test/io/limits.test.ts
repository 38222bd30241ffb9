import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { seeded } from '../../../../test/support/seeded.js';
import { Reader } from '../../src/io/reader.js';
import {
  IllegalArgumentException,
  NoSuchElementException,
  NumberFormatException,
} from '../../src/java/exceptions.js';
import { numeral } from '../jdk/arbitraries.js';
import { readerOf, readerOn } from './in-memory.js';

// Keeps the warning about bytes that are not UTF-8 off the screen.
vi.mock('../../src/runtime/standard-streams.js');

const CALLS = Object.getOwnPropertyNames(Reader.prototype).filter((name) => name !== 'constructor');

function attempt(call, ...allowed) {
  try {
    return call();
  } catch (error) {
    if (!allowed.some((kind) => error instanceof kind)) throw error;
    return error.name;
  }
}

test.for([
  ['readInt', '7', 'a token longer than the limit of 64 MiB'],
  ['readLine', 'a ', 'a line longer than the limit of 64 MiB'],
  ['isEmpty', '\n', 'white space longer than the limit of 64 MiB'],
  ['readAll', 'a\n', 'a text longer than the limit of 256 MiB'],
  ['readAllLines', `${'a'.repeat(4095)}\n`, 'more than the limit of 268435456 characters'],
])('%s refuses endless input', ([call, unit, message]) => {
  const chunk = Buffer.alloc(65536, unit);
  expect(() => readerOn(() => chunk)[call]()).toThrow(
    expect.objectContaining({
      name: IllegalArgumentException.name,
      message: expect.stringContaining(message),
    }),
  );
});

test('a token may be as long as the limit, and not a byte longer', () => {
  expect(readerOf(Buffer.alloc(2 ** 26, 'a')).readString().length).toBe(2 ** 26);
  expect(() => readerOf(`${'a'.repeat(2 ** 26 + 1)} `).readString()).toThrow('limit of 64 MiB');
});

test('a number of millions of characters is read or refused like a short one', () => {
  const zeros = '0'.repeat(4e6);
  expect(readerOf(`${zeros}7`).readInt()).toBe(7);
  expect(readerOf(`0.1${zeros}1`).readDouble()).toBe(0.1);
  expect(readerOf(`16777217.${zeros}1`).readFloat()).toBe(16777218);
  expect(readerOf(`0x1.${zeros}p1`).readDouble()).toBe(2);
  expect(readerOf(`1${',000'.repeat(4e6)}`).readDouble()).toBe(Infinity);
  for (const call of ['readLong', 'readDouble', 'readAllDoubles']) {
    expect(() => readerOf(`1${zeros}x`)[call]()).toThrow(/but found "10+…"/);
  }
});

test('isEmpty does not scan the same blank lines again for each readLine', () => {
  // Rescanning would take a million million steps, and the test would never end.
  const input = readerOf(`${'\n'.repeat(1.5e6)}end`);
  let lines = 0;
  for (; !input.isEmpty(); lines++) input.readLine();
  expect(lines).toBe(1.5e6 + 1);
});

test('any bytes give results or our own errors, the same however they are split', () => {
  const mark = fc.constantFrom([], [], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf], [0xef, 0xbb]);
  const piece = fc.oneof(fc.uint8Array(), numeral, fc.constantFrom(' ', '\r', '\n', '😀'));
  const calls = fc.array(fc.constantFrom(...CALLS));
  const property = fc.property(
    mark,
    fc.array(piece),
    calls,
    fc.integer({ min: 1, max: 9 }),
    (first, rest, names, size) => {
      const bytes = Buffer.concat([first, ...rest].map((part) => Buffer.from(part)));
      const results = (input) =>
        names.map((name) => attempt(() => input[name](), NoSuchElementException, NumberFormatException));
      expect(results(readerOf(bytes, size))).toEqual(results(readerOf(bytes)));
    },
  );
  fc.assert(property, seeded(1500));
});

test('readDouble rounds every spelling of up to 19 digits correctly', () => {
  const digits = fc.noBias(fc.bigInt(0n, 10n ** 19n));
  const property = fc.property(
    digits,
    fc.integer({ min: 14, max: 19 }),
    fc.integer({ min: -24, max: 24 }),
    (n, length, power) => {
      const text = `${String(n).slice(0, length)}e${power}`;
      return readerOf(text).readDouble() === Number(text);
    },
  );
  fc.assert(property, seeded(20000));
});

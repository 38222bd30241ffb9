import { ArrayList, Arrays, NullPointerException, StringIndexOutOfBoundsException } from '@course/stdlib';
import {
  characterOf,
  forEach,
  removeFrom,
  textOfBytes,
  textOfChars,
  textOfCodePoint,
} from '@course/stdlib/jdk';
import { expect, test } from 'vitest';

test('a code is searched for as its character, and a bad one is not found', () => {
  const found = [98, 0x1f600, 0xd83d, -1, 0x110062].map((code) => 'ab😀\uffff'.indexOf(characterOf(code)));
  expect(found).toEqual([1, 2, 2, -1, -1]);
});

test('a code becomes text, or is refused in the words of Java', () => {
  expect(textOfCodePoint(0x1f600)).toBe('😀');
  expect(() => textOfCodePoint(-1)).toThrow('Not a valid Unicode code point: 0xFFFFFFFF');
});

test('a range of chars becomes text if it lies within the array', () => {
  expect(textOfChars(['a', 'b', 'c'], 1, 2)).toBe('bc');
  expect(() => textOfChars(['a', 'b', 'c'], 2, 2)).toThrow('Range [2, 2 + 2) out of bounds for length 3');
  expect(() => textOfChars(['a'], 1, -1)).toThrow(StringIndexOutOfBoundsException);
  expect(() => textOfChars(null, 0, 0)).toThrow(NullPointerException);
});

test('bytes are read as UTF-8, with as many replacement characters as in Java', () => {
  const bytes = [-17, -69, -65, 97, -19, -96, -128, -16, -97, 98, -19, -96, 99, -64, -128];
  expect(textOfBytes(bytes)).toBe('\ufeffa\ufffd\ufffdb\ufffdc\ufffd\ufffd');
  expect(textOfBytes([97, -61, -87, 98], 1, 2)).toBe('é');
});

test("forEach prefers an object's own method, and passes only the item", () => {
  const seen = [];
  const note = (...given) => seen.push(given);
  const plain = { [Symbol.iterator]: () => [1].values() };
  forEach(plain, note);
  forEach({ ...plain, forEach: (action) => action(2) }, note);
  forEach([3], note);
  expect(seen).toEqual([[1], [2], [3]]);
  expect(() => forEach([], null)).toThrow(NullPointerException);
});

test('removeFrom removes, or throws for an iterator that cannot', () => {
  const list = new ArrayList([1, 2]);
  const steps = list.iterator();
  steps.next();
  removeFrom(steps);
  expect([...list]).toEqual([2]);
  expect(() => removeFrom({ hasNext: () => false, next: () => 0 })).toThrow(/^remove$/);
});

test('arrays of doubles tell -0.0 from 0.0', () => {
  expect([Arrays.equals([0], [-0]), Arrays.equals([0], [-0], 'double')]).toEqual([true, false]);
  expect(Arrays.deepEquals([[0]], [[-0]], 'double')).toBe(false);
  expect(Arrays.equals([Number.NaN], [Number.NaN], 'double')).toBe(true);
});

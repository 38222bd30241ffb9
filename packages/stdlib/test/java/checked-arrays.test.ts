import { deepStrictEqual } from 'node:assert';
import { inspect } from 'node:util';
import {
  ArrayIndexOutOfBoundsException,
  ArrayList,
  Arrays,
  NegativeArraySizeException,
  StdStats,
  System,
} from '@course/stdlib';
import { checked, checkedArray, newFlags } from '@course/stdlib/jdk';
import { expect, test } from 'vitest';

const messageOf = (work) => {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(ArrayIndexOutOfBoundsException);
    return error.getMessage();
  }
};

test.for([2, 3, -1, 2 ** 31 - 1, -(2 ** 31)])('index %i of two elements throws, and changes nothing', (i) => {
  const a = checked([5, 6]);
  const uses = [() => a[i], () => (a[i] = 1), () => a[i]++, () => (a[i] += 2)];
  expect(uses.map(messageOf)).toEqual(uses.map(() => `Index ${i} out of bounds for length 2`));
  expect([...a]).toEqual([5, 6]);
});

test('a good index reads and writes, even where it is -0 or the element is null', () => {
  const a = checkedArray(null, 2);
  a[1] = 'b';
  expect([a[-0], a[1], a.length]).toEqual([null, 'b', 2]);
});

test('an index that has passed the largest int is named as Java would have wrapped it', () => {
  expect(messageOf(() => checked([1])[2 ** 31])).toBe('Index -2147483648 out of bounds for length 1');
});

test('every row is checked, at any depth, and whatever the first row is', () => {
  const cube = checkedArray(0, 2, 3, 4);
  cube[1][2][3] = 7;
  expect(cube.flat(2).filter(Boolean)).toEqual([7]);
  const uses = [() => cube[2], () => cube[1][3], () => cube[1][2][4], () => checked([null, [1]])[1][1]];
  expect(uses.map((use) => messageOf(use).at(-1))).toEqual(['2', '3', '4', '1']);
});

test('a negative length throws', () => {
  for (const make of [() => checkedArray(0, -1), () => checkedArray(0, 0, -1), () => newFlags(-1)])
    expect(make).toThrow(NegativeArraySizeException);
  expect(newFlags(2)).toEqual(new Uint8Array(2));
});

test('loops, spreads and the methods of arrays stop at the end', () => {
  const a = checked([3, 1, 2]);
  const [first, ...rest] = a;
  expect([first, rest, a.map((x) => 2 * x), a.slice(1, 9), a.concat(a).length]).toEqual([
    3,
    [1, 2],
    [6, 2, 4],
    [1, 2],
    6,
  ]);
  expect([a.indexOf(9), a.at(5), a.join(''), Math.max(...a), JSON.stringify(a)]).toEqual([
    -1,
    undefined,
    '312',
    3,
    '[3,1,2]',
  ]);
  expect([Array.isArray(a), Object.keys(a)]).toEqual([true, ['0', '1', '2']]);
});

test('it looks like any array to console.log and to a test', () => {
  const grid = checkedArray(0, 1, 2);
  expect(inspect(grid)).toBe('[ [ 0, 0 ] ]');
  expect(grid).toEqual([[0, 0]]);
  expect(grid).toStrictEqual([[0, 0]]);
  expect([[0, 0]]).toStrictEqual(grid);
  deepStrictEqual(grid, checkedArray(0, 1, 2));
});

test('a test that fails on one says how it differs', () => {
  expect(() => expect(checked([1])).toEqual([1, 2])).toThrow('to deeply equal [ 1, 2 ]');
  expect(() => expect([1, 2]).toEqual(checked([1]))).toThrow('to deeply equal [ 1 ]');
});

test('the library takes one, even if it is empty', () => {
  const [a, none] = [checked([3, 1, 2]), checked([])];
  Arrays.sort(a);
  Arrays.sort(none);
  System.arraycopy(a, 0, a, 1, 2);
  expect([a, none].map((each) => Arrays.toString(each))).toEqual(['[1, 1, 2]', '[]']);
  expect([Arrays.copyOf(a, 4), Arrays.copyOf(none, 1), Arrays.copyOfRange(none, 0, 1, 0)]).toEqual([
    [1, 1, 2, 0],
    [null],
    [0],
  ]);
  expect([Arrays.equals(a, none), Arrays.binarySearch(none, 1), Arrays.deepHashCode(none)]).toEqual([
    false,
    -1,
    1,
  ]);
  expect([new ArrayList([7]).toArray(a), new ArrayList([7]).toArray(none)]).toEqual([[7, null, 2], [7]]);
  expect([StdStats.max(none), StdStats.mean(none)]).toEqual([StdStats.max([]), StdStats.mean([])]);
});

test('a length wraps as an int, and a fraction is refused', () => {
  for (const make of [(n) => checkedArray(0, n), (n) => checkedArray(0, 1, n)[0], newFlags]) {
    expect(() => make(2 ** 31)).toThrow('it is -2147483648');
    expect(make(2 ** 32 + 2)).toHaveLength(2);
    expect(() => make(2.5)).toThrow('whole number');
  }
});

import { deepStrictEqual, notDeepStrictEqual } from 'node:assert';
import { inspect, stripVTControlCharacters } from 'node:util';
import {
  ArrayDeque,
  ArrayList,
  Bag,
  BigDecimal,
  BigInteger,
  Color,
  Enum,
  Font,
  GrayscalePicture,
  HashMap,
  HashSet,
  LinkedList,
  MaxPQ,
  MinPQ,
  Picture,
  PriorityQueue,
  Queue,
  SET,
  ST,
  Stack,
  StringBuilder,
  TreeMap,
  TreeSet,
} from '@course/stdlib';
import { diff } from '@vitest/utils/diff';
import { expect, test } from 'vitest';

function filled(collection, method, items) {
  for (const item of items) collection[method](...[item].flat());
  return collection;
}

function painted(picture, n) {
  picture.set(picture.width() - 1, picture.height() - 1, new Color(n, n, n));
  return picture;
}

/** Each makes a value that depends on a number. */
const SAMPLES = [
  [(n) => new Color(n, 2, 3), 'Color { red: 1, green: 2, blue: 3 }'],
  [(n) => new Color(9, 2, 3, n), 'Color { red: 9, green: 2, blue: 3, alpha: 1 }'],
  [(n) => new Font('Serif', Font.BOLD, n), "Font { name: 'Serif', style: 'bold', size: 1 }"],
  [(n) => BigInteger.valueOf(n), 'BigInteger { value: 1n }'],
  [(n) => new BigDecimal(`${n}.50`), "BigDecimal { value: '1.50' }"],
  [(n) => new StringBuilder('a').append(n), "StringBuilder { text: 'a1' }"],
  [(n) => filled(new Stack(), 'push', [n, 5]), 'Stack(2) [ 5, 1 ]'],
  [(n) => filled(new Queue(), 'enqueue', [n, 5]), 'Queue(2) [ 1, 5 ]'],
  [(n) => filled(new Bag(), 'add', [new Color(n, 0, 0)]), 'Bag(1) [ Color { red: 1, green: 0, blue: 0 } ]'],
  [(n) => filled(new ST(), 'put', [['a', n]]), "ST(1) { 'a' => 1 }"],
  [(n) => new SET([5, n]), 'SET(2) { 1, 5 }'],
  [(n) => new MinPQ([5, n]), 'MinPQ(2) [ 1, 5 ]'],
  [(n) => new MaxPQ([n, 5]), 'MaxPQ(2) [ 5, 1 ]'],
  [(n) => new ArrayList([n]), 'ArrayList(1) [ 1 ]'],
  [(n) => new LinkedList([n]), 'LinkedList(1) [ 1 ]'],
  [(n) => new ArrayDeque([n]), 'ArrayDeque(1) [ 1 ]'],
  [(n) => new PriorityQueue([n]), 'PriorityQueue(1) [ 1 ]'],
  [(n) => new HashSet([n]), 'HashSet(1) { 1 }'],
  [(n) => new TreeSet([n]), 'TreeSet(1) { 1 }'],
  [(n) => new HashMap([['a', new ArrayList([n])]]), "HashMap(1) { 'a' => ArrayList(1) [ 1 ] }"],
  [(n) => new TreeMap([['a', n]]), "TreeMap(1) { 'a' => 1 }"],
  [
    (n) => painted(new Picture(2, 1), n),
    "Picture { width: 2, height: 1, pixels: [ '#00000000 #010101' ], checksum",
  ],
  [
    (n) => painted(new GrayscalePicture(1, 1), n),
    "GrayscalePicture { width: 1, height: 1, pixels: [ '#010101' ]",
  ],
].map(([make, shown]) => ({ make, shown }));

test.for(SAMPLES)('console.log shows $shown, and deep equality goes by that', ({ make, shown }) => {
  expect(inspect(make(1), { breakLength: Infinity })).toContain(shown);
  expect(make(1)).toEqual(make(1));
  expect(make(1)).toStrictEqual(make(1));
  expect(make(1)).not.toEqual(make(2));
  deepStrictEqual(make(1), make(1));
  notDeepStrictEqual(make(1), make(2));
});

test('what a collection holds counts, and how it came to hold it does not', () => {
  const [one, other] = [new HashSet(['a', 'q']), new HashSet(['q', 'a'])];
  expect([...one]).not.toEqual([...other]);
  expect(one).toEqual(other);
  expect(one).not.toEqual(new HashSet(['a', 'q', 'z']));
  expect(
    new HashMap([
      [1, 1],
      [17, 2],
    ]),
  ).toEqual(
    new HashMap([
      [17, 2],
      [1, 1],
    ]),
  );
  expect(new SET([1, 2, 3, 4])).toEqual(new SET([4, 3, 2, 1]));
  expect(new ArrayList([1, 2])).not.toEqual(new ArrayList([2, 1]));
  expect(filled(new Stack(), 'push', [1])).not.toEqual(filled(new Queue(), 'enqueue', [1]));
});

test("deep equality tells an enum's constants apart", () => {
  class Suit extends Enum {
    static CLUBS = new Suit();
    static HEARTS = new Suit();
  }
  expect([Suit.valueOf('CLUBS')]).toEqual([Suit.CLUBS]);
  expect([Suit.HEARTS]).not.toEqual([Suit.CLUBS]);
  notDeepStrictEqual(Suit.HEARTS, Suit.CLUBS);
});

test('a collection that holds itself can be shown', () => {
  const list = new ArrayList();
  list.add(list);
  expect([inspect(list), String(list)]).toEqual(['ArrayList(1) [ [Circular] ]', '[(this Collection)]']);
});

/** What vitest prints when two values should have been equal. */
function failure(actual, expected) {
  try {
    expect(actual).toEqual(expected);
  } catch (error) {
    return stripVTControlCharacters(`${error.message}\n${diff(error.expected, error.actual)}`);
  }
  throw new Error('They are equal.');
}

test('a failed test names the class and its values, briefly', () => {
  expect(failure(Color.RED, Color.BLUE)).toMatch(/expected Color ?\{ red: 255.*Color \{.*\+ +"red": 255/s);
  expect(failure(new SET(['a']), new SET(['b']))).toMatch(/expected SET\(1\).*SET \{.*- +"b",\n\+ +"a"/s);
  const photos = failure(painted(new Picture(4000, 3000), 1), painted(new Picture(4000, 3000), 2));
  expect(photos).toMatch(/Picture \{.*\+ +"checksum".*"height": 3000/s);
  expect(photos.length).toBeLessThan(1000);
});

// What a live JDK cannot judge: the parts that are TypeScript's own, and the messages.
import {
  ArrayDeque,
  ArrayList,
  Arrays,
  BigInteger,
  Character,
  ClassCastException,
  Collections,
  Comparator,
  ConcurrentModificationException,
  cast,
  compare,
  HashMap,
  HashSet,
  IllegalArgumentException,
  IndexOutOfBoundsException,
  iterate,
  iteratorOf,
  JavaMap,
  JavaSet,
  LinkedHashMap,
  List,
  MapEntry,
  NoSuchElementException,
  NullPointerException,
  newArray,
  notNull,
  Objects,
  OutOfMemoryError,
  Pattern,
  PatternSyntaxException,
  PriorityQueue,
  Random,
  RuntimeException,
  StackOverflowError,
  StringBuilder,
  Strings,
  TreeMap,
  toInt,
  toThrowable,
  UnsupportedOperationException,
} from '@course/stdlib';
import { expect, test, vi } from 'vitest';

class Point {
  constructor(x, y) {
    Object.assign(this, { x, y });
  }
  equals(other) {
    return other instanceof Point && other.x === this.x && other.y === this.y;
  }
  hashCode() {
    return Objects.hash(this.x, this.y) % 2;
  }
}

test('keys match by equals and hashCode if they have them, even in a crowded bucket, and otherwise by identity', () => {
  const points = () => Array.from({ length: 200 }, (_, i) => new Point(i % 100, 0));
  const set = new HashSet(points());
  expect([set.size(), set.containsAll(points()), set.contains(new Point(0, 1))]).toEqual([100, true, false]);
  for (const point of points()) set.remove(point);
  expect(set.isEmpty()).toBe(true);
  expect(new HashSet([{}, {}]).size()).toBe(2);
});

test('numbers print as the kind that a collection holds, in its views and copies too', () => {
  const map = new TreeMap().holding(null, 'double');
  map.put(1, 2);
  const shown = [
    map,
    map.values(),
    map.firstEntry(),
    new HashMap(map),
    new ArrayList(map.values()),
    map.keySet(),
  ];
  expect(shown.map(String)).toEqual(['{1=2.0}', '[2.0]', '1=2.0', '{1=2.0}', '[2.0]', '[1]']);
  expect([Arrays.deepToString([[1], null], 'double'), Strings.valueOf(Math.fround(0.1), 'float')]).toEqual([
    '[[1.0], null]',
    '0.1',
  ]);
  expect([[1], [2]].map(Arrays.toString)).toEqual(['[1]', '[2]']);
  expect(String(Arrays.listOf(Float32Array.of(0.1, 2)))).toBe('[0.1, 2.0]');
  expect(new HashSet([1, 2]).holding('double').contains(2)).toBe(true);
});

test('a list removes a number by index, and removeElement by value', () => {
  const list = new ArrayList([5, 0, 1]);
  expect([list.remove(0), list.removeElement(1), [...list]]).toEqual([5, true, [0]]);
});

test("maps convert to and from TypeScript's own", () => {
  const pairs = [
    ['b', 1],
    ['a', 2],
  ];
  expect([...new Map(new LinkedHashMap(new Map(pairs)))]).toEqual(pairs);
  expect(JavaMap.of('b', 1, 'a', 2).equals(new TreeMap(pairs))).toBe(true);
});

test('a subclass of LinkedHashMap can be a cache of what was used last', () => {
  class Cache extends LinkedHashMap {
    removeEldestEntry() {
      return this.size() > 2;
    }
  }
  const cache = new Cache(16, 0.75, true);
  for (const key of 'abac') cache.put(key, 0);
  expect(String(cache.keySet())).toBe('[a, c]');
});

test('comparators chain by keys and by other comparators', () => {
  const byLength = Comparator.comparingInt((word) => word.length);
  const sortedBy = (order) => ['b', 'cc', 'a', 'B'].sort(order).join(' ');
  expect(sortedBy(byLength.reversed().thenComparing(compare))).toBe('cc B a b');
  expect(sortedBy(byLength.thenComparing((word) => word, Comparator.reverseOrder()))).toBe('b a B cc');
  expect(sortedBy(Strings.CASE_INSENSITIVE_ORDER)).toBe('a b B cc');
  expect(['b', null, 'a'].sort(Comparator.nullsFirst(compare))).toEqual([null, 'a', 'b']);
  const entries = new HashMap([
    ['a', 2],
    ['b', 1],
  ]).entrySet();
  expect(Collections.min(entries, MapEntry.comparingByValue()).getKey()).toBe('b');
});

test("Java's iterators and for…of convert to each other", () => {
  expect([...iterate(iteratorOf(new Set('abc')))]).toEqual(['a', 'b', 'c']);
});

test('an unseeded Random and an unseeded shuffle each take their seed from one Math.random()', () => {
  const draw = vi.spyOn(Math, 'random').mockReturnValue(0.25);
  const [unseeded, seeded] = [[...'abcdefgh'], [...'abcdefgh']];
  Collections.shuffle(unseeded);
  const first = new Random().nextInt();
  expect(draw).toHaveBeenCalledTimes(2);
  draw.mockRestore();
  Collections.shuffle(seeded, new Random(2 ** 46));
  expect([unseeded, first]).toEqual([seeded, new Random(2 ** 46).nextInt()]);
});

test("JavaScript's errors stand for Java's, and a program's own exception has no package", () => {
  const caught = (work) => {
    try {
      return work();
    } catch (error) {
      return toThrowable(error);
    }
  };
  const recurse = () => 1 + recurse();
  class Overdrawn extends RuntimeException {}
  expect(caught(() => new HashMap().get('a').length)).toBeInstanceOf(NullPointerException);
  expect(caught(recurse)).toBeInstanceOf(StackOverflowError);
  expect(String(new Overdrawn('by 5'))).toBe('Overdrawn: by 5');
});

test('a probable prime has the bits asked for', () => {
  const prime = BigInteger.probablePrime(80, new Random(1));
  expect([prime.bitLength(), String(BigInteger.TWO.modPow(prime, prime))]).toEqual([80, '2']);
});

function removeInLoop() {
  const list = new ArrayList(['a', 'b', 'c']);
  for (const item of list) list.remove(item);
}

test.for([
  [
    () => new ArrayList([1]).get(1),
    IndexOutOfBoundsException,
    'ArrayList.get: the index is 1, but it must be from 0 to 0.',
  ],
  [() => new ArrayList([1]).get(0.5), IllegalArgumentException, /index must be a whole number/],
  [() => new ArrayList().add(0, undefined), IllegalArgumentException, /^ArrayList.add: item must be a value/],
  [() => new ArrayList().iterator().next(), NoSuchElementException, /Check hasNext\(\) first/],
  [() => new HashSet().iterator().next(), NoSuchElementException, /Check hasNext\(\) first/],
  [() => new List(), IllegalArgumentException, /ArrayList or LinkedList/],
  [() => new HashMap({ a: 1 }), IllegalArgumentException, /^new HashMap: items must be a collection/],
  [() => new HashMap().holding('int'), IllegalArgumentException, /kind must be 'double'/],
  [
    () => new HashMap().compute('a', () => {}),
    IllegalArgumentException,
    /the function's result must be a value/,
  ],
  [
    () => new ArrayDeque().removeIf(true),
    IllegalArgumentException,
    /^ArrayDeque.removeIf: test must be a function/,
  ],
  [
    () => new PriorityQueue().removeIf(),
    IllegalArgumentException,
    /^PriorityQueue.removeIf: test must be a function/,
  ],
  [
    () => new HashMap().replaceAll(1),
    IllegalArgumentException,
    /^HashMap.replaceAll: change must be a function/,
  ],
  [
    () => new HashMap().computeIfPresent(1, 2),
    IllegalArgumentException,
    /^HashMap.computeIfPresent: change must be a function/,
  ],
  [removeInLoop, ConcurrentModificationException, /Loop over a copy/],
  [() => List.of(1).add(2), UnsupportedOperationException, /Change a copy/],
  [() => Arrays.asList(1).add(2), UnsupportedOperationException, /fixed size/],
  [
    () => Collections.unmodifiableMap(new HashMap()).put(1, 1),
    UnsupportedOperationException,
    /cannot be changed/,
  ],
  [() => Collections.singleton(1).clear(), UnsupportedOperationException, /cannot be changed/],
  [() => JavaSet.of('a', 'b', 'a'), IllegalArgumentException, /"a" is given twice/],
  [() => Strings.split('a b', /\s/), IllegalArgumentException, /regex must be a string.*as in Java/],
  [() => Strings.split('a+b', '+'), PatternSyntaxException, /"\+" is malformed/],
  [() => Pattern.compile('(ab)*+'), PatternSyntaxException, /possessive.*not supported/],
  [() => Strings.trim(null), NullPointerException, /it is null/],
  [() => Character.isDigit('12'), IllegalArgumentException, /must be one character/],
  [() => toInt('12'), IllegalArgumentException, /use Integer.parseInt/],
  [() => BigInteger.ONE.add(1), IllegalArgumentException, /Use BigInteger.valueOf/],
  [() => BigInteger.TEN.pow(2 ** 30), RuntimeException, /past the limit/],
  [() => newArray(0, 2 ** 30), OutOfMemoryError, /at most 50000000/],
  [() => newArray(0, 100_000, 100_000), OutOfMemoryError, /in all/],
  [() => new StringBuilder().setLength(2 ** 30), OutOfMemoryError, /past the limit/],
  [() => notNull(null), NullPointerException, /it is null/],
  [() => cast('a', Point), ClassCastException, 'Cannot cast the string "a" to Point.'],
])('explains mistake %#: $2', ([mistake, type, message]) => {
  expect(mistake).toThrow(type);
  expect(mistake).toThrow(message);
});

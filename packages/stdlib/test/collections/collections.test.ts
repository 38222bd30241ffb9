import {
  ArrayList,
  Bag,
  ClassCastException,
  HashMap,
  IllegalArgumentException,
  MaxPQ,
  MinPQ,
  NoSuchElementException,
  Queue,
  SET,
  ST,
  Stack,
} from '@course/stdlib';
import { expect, test } from 'vitest';

const MILLION = 1_000_000;
const LOG = Math.log2(MILLION);
let comparisons = 0;

class Counted {
  constructor(value) {
    this.value = value;
  }
  compareTo(other) {
    comparisons++;
    return this.value - other.value;
  }
}

function comparisonsIn(work) {
  const before = comparisons;
  work();
  return comparisons - before;
}

test('no call on a million keys, added in order, takes more than 2 lg n comparisons', () => {
  const st = new ST();
  let worst = 0;
  for (let i = 0; i < MILLION; i++)
    worst = Math.max(
      worst,
      comparisonsIn(() => st.put(new Counted(i), i)),
    );
  for (let i = 0; i < MILLION; i += 997)
    for (const name of ['get', 'floor', 'ceiling', 'delete'])
      worst = Math.max(
        worst,
        comparisonsIn(() => st[name](new Counted(i))),
      );
  expect(worst).toBeGreaterThan(LOG);
  expect(worst).toBeLessThanOrEqual(2 * LOG);
  expect(comparisonsIn(() => expect([[...st.keys()].length, st.min().value]).toEqual([998_996, 1]))).toBe(0);
});

test('a priority queue of a million keys is built in 2n comparisons, and gives each in 2 lg n', () => {
  const keys = Array.from({ length: MILLION }, (_, i) => new Counted(i));
  let pq;
  expect(
    comparisonsIn(() => {
      pq = new MaxPQ(keys);
    }),
  ).toBeLessThanOrEqual(2 * MILLION);
  expect(comparisonsIn(() => pq.insert(new Counted(MILLION)))).toBeLessThanOrEqual(LOG + 1);
  for (let i = MILLION; i > MILLION - 1000; i--)
    expect(comparisonsIn(() => expect(pq.delMax().value).toBe(i))).toBeLessThanOrEqual(2 * LOG);
});

test('a million items pass through a queue, a stack and a bag in order', () => {
  const [queue, stack, bag] = [new Queue(), new Stack(), new Bag()];
  for (let i = 0; i < MILLION; i++) queue.enqueue(i);
  while (!queue.isEmpty()) stack.push(queue.dequeue());
  while (!stack.isEmpty()) bag.add(stack.pop());
  expect([bag.size(), [...bag].every((item, i) => item === i)]).toEqual([MILLION, true]);
});

test('a hash table stays logarithmic when every key has the same hash', () => {
  class Colliding extends Counted {
    hashCode() {
      return 1;
    }
    equals(other) {
      return this.compareTo(other) === 0;
    }
  }
  const map = new HashMap();
  for (let i = 0; i < 2 ** 12; i++) map.put(new Colliding(i), i);
  expect(comparisonsIn(() => expect(map.get(new Colliding(4000))).toBe(4000))).toBeLessThanOrEqual(4 * 12);
});

test('-0, which arithmetic on ints can give, is the key 0 unless the keys are doubles', () => {
  const keys = [0, Math.round(-0.2)];
  expect(String(new SET(keys))).toBe('{ 0 }');
  expect(String(new SET(new ArrayList(keys).holding('double')))).toBe('{ -0.0, 0.0 }');
});

test('a key that cannot be compared leaves the others in order', () => {
  const pq = new MinPQ([3, 1, 2]);
  expect(() => pq.insert('a')).toThrow(ClassCastException);
  expect([...pq]).toEqual([1, 2, 3]);
});

test.for([
  [() => new Stack().pop(), NoSuchElementException, 'Stack.pop: the Stack is empty. Check isEmpty() first.'],
  [
    () => new Queue().enqueue([][0]),
    IllegalArgumentException,
    /^Queue.enqueue: item must be a value, but it is missing/,
  ],
  [() => new Stack([1, 2]), IllegalArgumentException, /takes no arguments.*call push for each item/],
  [() => new ST().put('a'), IllegalArgumentException, /^ST.put: value must be a value/],
  [() => new ST().get(null), IllegalArgumentException, /^ST.get: key must be a number, a string or/],
  [() => new SET([{}]), ClassCastException, /give the class a compareTo method/],
  [() => new SET([1, '2']), ClassCastException, /the string "2" with 1: use keys of one type/],
  [() => new SET([1]).ceiling(2), NoSuchElementException, 'SET.ceiling: no key is at or after 2.'],
  [() => new SET().union([1]), IllegalArgumentException, /that must be a SET/],
  [
    () => new MinPQ([1, 2], (a, b) => a > b),
    IllegalArgumentException,
    /comparator's result must be a negative number/,
  ],
  [() => new MinPQ('abc'), IllegalArgumentException, /be a comparator, an array of keys or a capacity/],
])('explains mistake %#: $2', ([mistake, type, message]) => {
  expect(mistake).toThrow(type);
  expect(mistake).toThrow(message);
});

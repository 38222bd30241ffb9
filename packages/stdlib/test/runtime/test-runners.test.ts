import { HashMap, Queue, Random } from '@course/stdlib';
import { expect, test } from 'vitest';

class Box {
  #value;
  label = '';
  constructor(value) {
    this.#value = value;
  }
  set(value) {
    this.#value = value;
    return this;
  }
  get #twice() {
    return [this.#value, this.#value];
  }
  pair() {
    return this.#twice;
  }
}
class Parcel extends Box {}

function ring(last) {
  const first = new Box(null);
  return first.set([new Box(first), last]);
}

function queueOf(item) {
  const queue = new Queue();
  queue.enqueue(item);
  return queue;
}

test.for([
  ['numbers', (n) => new Box(n)],
  ['zeros', (n) => new Box(n === 1 ? 0 : -0)],
  ['null and undefined', (n) => new Box(n === 1 ? null : undefined)],
  ['bigints beside NaN', (n) => new Box([BigInt(n), Number.NaN])],
  ['strings', (n) => new Box('é'.repeat(n))],
  ["a parent's field", (n) => new Parcel(n)],
  ['objects inside others', (n) => ({ all: [new Box(new Map([['a', new Box(n)]]))] })],
  ['public fields', (n) => Object.assign(new Box(0), { label: String(n) })],
  ['a field that leads back to its owner', ring],
  ['items of a collection', (n) => queueOf(new Box(n))],
  ["the library's own state", (n) => new Random(n)],
])('toEqual and toStrictEqual tell %s apart', ([, make]) => {
  expect(make(1)).toEqual(make(1));
  expect(make(1)).toStrictEqual(make(1));
  expect(make(1)).not.toEqual(make(2));
  expect(make(1)).not.toStrictEqual(make(2));
});

test('entries of different maps, and URLs that have been used differently, are still equal', () => {
  const entryOf = (other) => {
    const map = new HashMap();
    map.put(1, 'a');
    map.put(other, 'b');
    return [...map.entrySet()][0];
  };
  expect(entryOf(2)).toEqual(entryOf(3));
  const [used, fresh] = [new URL('file:///a?b'), new URL('file:///a?b')];
  used.searchParams.get('b');
  expect(used).toEqual(fresh);
});

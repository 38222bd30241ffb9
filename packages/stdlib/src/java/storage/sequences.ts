// Where lists keep their items. The list checks each index first.
import type { WritableArray } from '../runtime-checks.js';
import { refuseChanged } from '../util/iterators.js';
import { refuseChange } from './read-only.js';

/** Items by position. */
export interface Sequence<T> {
  size(): number;
  /** Counts additions and removals, so that an iterator can notice them. */
  changes(): number;
  get(index: number): T;
  set(index: number, item: T): void;
  insert(index: number, item: T): void;
  remove(from: number, to: number): void;
  /** Counts a sort as a change. Only Java's ArrayList does. */
  noteSort?(): void;
}

/** An array that grows. */
export class ArraySequence<T> implements Sequence<T> {
  readonly #items: T[] = [];
  #changes = 0;

  size(): number {
    return this.#items.length;
  }

  changes(): number {
    return this.#changes;
  }

  get(index: number): T {
    return this.#items[index];
  }

  set(index: number, item: T): void {
    this.#items[index] = item;
  }

  insert(index: number, item: T): void {
    if (index === this.#items.length) this.#items.push(item);
    else this.#items.splice(index, 0, item);
    this.#changes++;
  }

  remove(from: number, to: number): void {
    if (from + 1 === this.#items.length && to > from) this.#items.pop();
    else this.#items.splice(from, to - from);
    this.#changes++;
  }

  noteSort(): void {
    this.#changes++;
  }
}

interface Link<T> {
  item: T;
  previous: Link<T>;
  next: Link<T>;
}

/** A ring of links. It remembers the last one used, so that a walk by index takes constant time for each step. */
export class LinkedSequence<T> implements Sequence<T> {
  /** Stands both before the first item and after the last. */
  readonly #end: Link<T>;
  #size = 0;
  #changes = 0;
  #recent: Link<T>;
  #recentIndex = 0;

  constructor() {
    this.#end = { item: null, previous: null, next: null } as unknown as Link<T>;
    this.#end.previous = this.#end;
    this.#end.next = this.#end;
    this.#recent = this.#end;
  }

  size(): number {
    return this.#size;
  }

  changes(): number {
    return this.#changes;
  }

  get(index: number): T {
    return this.#link(index).item;
  }

  set(index: number, item: T): void {
    this.#link(index).item = item;
  }

  insert(index: number, item: T): void {
    const next = this.#link(index);
    const link = { item, previous: next.previous, next };
    link.previous.next = link;
    next.previous = link;
    this.#recent = link;
    this.#size++;
    this.#changes++;
  }

  remove(from: number, to: number): void {
    const { previous } = this.#link(from);
    const next = this.#link(to);
    previous.next = next;
    next.previous = previous;
    this.#recentIndex = from;
    this.#size -= to - from;
    this.#changes++;
  }

  #link(index: number): Link<T> {
    let link = this.#recent;
    let at = this.#recentIndex;
    if (Math.min(index + 1, this.#size - index) < Math.abs(index - at)) {
      link = this.#end;
      at = 2 * index < this.#size ? -1 : this.#size;
    }
    for (; at < index; at++) link = link.next;
    for (; at > index; at--) link = link.previous;
    this.#recent = link;
    this.#recentIndex = index;
    return link;
  }
}

/** Part of another sequence, which must not change size except through this. */
export class Slice<T> implements Sequence<T> {
  readonly #whole: Sequence<T>;
  readonly #start: number;
  #size: number;
  #expected: number;

  constructor(whole: Sequence<T>, from: number, to: number) {
    this.#whole = whole;
    this.#start = from;
    this.#size = to - from;
    this.#expected = whole.changes();
  }

  size(): number {
    return this.#whole.changes() === this.#expected ? this.#size : refuseChanged();
  }

  changes(): number {
    return this.#whole.changes();
  }

  get(index: number): T {
    return this.#whole.get(this.#start + index);
  }

  set(index: number, item: T): void {
    this.#whole.set(this.#start + index, item);
  }

  insert(index: number, item: T): void {
    this.#whole.insert(this.#start + index, item);
    this.#resized(1);
  }

  remove(from: number, to: number): void {
    this.#whole.remove(this.#start + from, this.#start + to);
    this.#resized(from - to);
  }

  #resized(change: number): void {
    this.#size += change;
    this.#expected = this.#whole.changes();
  }
}

/** An array, whose elements can be set but not added or removed. */
export function fixedSize<T>(array: WritableArray<T>): Sequence<T> {
  const refuse = () => refuseChange('This list has a fixed size');
  return {
    size: () => array.length,
    changes: () => 0,
    get: (index) => array[index],
    set: (index, item) => {
      array[index] = item;
    },
    insert: refuse,
    remove: (from, to) => from === to || refuse(),
  };
}

/** A view from the last item to the first. */
export function backwards<T>(sequence: Sequence<T>): Sequence<T> {
  return {
    size: () => sequence.size(),
    changes: () => sequence.changes(),
    get: (index) => sequence.get(sequence.size() - 1 - index),
    set: (index, item) => sequence.set(sequence.size() - 1 - index, item),
    insert: (index, item) => sequence.insert(sequence.size() - index, item),
    remove: (from, to) => sequence.remove(sequence.size() - to, sequence.size() - from),
  };
}

/** A view that allows no change. */
export function readOnlySequence<T>(sequence: Sequence<T>): Sequence<T> {
  const refuse = () => refuseChange();
  return {
    size: () => sequence.size(),
    changes: () => sequence.changes(),
    get: (index) => sequence.get(index),
    set: refuse,
    insert: refuse,
    remove: refuse,
  };
}

import { EmptyStackException } from '../exceptions.js';
import { withJavaMessage } from '../java-message.js';
import { ArraySequence } from '../storage/sequences.js';
import { startWith } from './collection.js';
import { List, THROWS_AS_ARRAY } from './list.js';

/**
 * A list in an array that grows, as `java.util.ArrayList`. Reading by index and adding at the end take constant time.
 *
 * ```ts
 * const names = new ArrayList<string>();
 * names.add('Ada');
 * StdOut.println(names); // [Ada]
 * ```
 */
export class ArrayList<T> extends List<T> {
  /** Starts empty, or with a copy of some items. A number is Java's capacity, which is not needed. */
  constructor(start?: Iterable<T> | number) {
    super(new ArraySequence());
    startWith(this, start);
  }

  /** Does nothing: the list always grows as it needs. */
  ensureCapacity(_capacity: number): void {}

  /** Does nothing: JavaScript gives spare room back by itself. */
  trimToSize(): void {}

  /** A new list of the same items. */
  clone(): ArrayList<T> {
    return new ArrayList(this);
  }
}

/** `java.util.Stack`: a list with its top at the end. Unlike the course's {@link Stack}, it loops from the bottom up. */
export class JavaStack<T> extends List<T> {
  /** Starts empty. */
  constructor() {
    super(new ArraySequence());
  }

  /** Puts an item on top, and returns it. */
  push(item: T): T {
    this.add(item);
    return item;
  }

  /** Removes and returns the top item. An empty stack throws `EmptyStackException`. */
  pop(): T {
    return this.remove(this.#top('pop'));
  }

  /** The top item. An empty stack throws `EmptyStackException`. */
  peek(): T {
    return this.get(this.#top('peek'));
  }

  /** Whether there are no items. */
  empty(): boolean {
    return this.isEmpty();
  }

  /** How far down an item is, with the top as 1, or -1. */
  search(item: unknown): number {
    const index = this.lastIndexOf(item);
    return index < 0 ? -1 : this.size() - index;
  }

  /** @internal */
  override get [THROWS_AS_ARRAY](): boolean {
    return true;
  }

  #top(name: string): number {
    if (!this.isEmpty()) return this.size() - 1;
    throw withJavaMessage(
      new EmptyStackException(`JavaStack.${name}: the stack is empty. Check isEmpty() first.`),
      null,
    );
  }
}

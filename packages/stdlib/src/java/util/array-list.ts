import { EmptyStackException } from '../exceptions.js';
import { withJavaMessage } from '../java-message.js';
import { ArraySequence } from '../storage/sequences.js';
import { startingItems } from './collection.js';
import { refuseEmpty } from './container.js';
import { AT_END, INSERT, List, SEQUENCE, TAKE_END, THROWS_AS_ARRAY } from './list.js';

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
    for (const item of startingItems(this, start)) this[INSERT](this.size(), item);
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
    this[INSERT](this.size(), item);
    return item;
  }

  /** Removes and returns the top item. An empty stack throws `EmptyStackException`. */
  pop(): T {
    const index = this.#top('pop');
    const item = this.peek();
    this[TAKE_END]('pop', index);
    return item;
  }

  /** The top item. An empty stack throws `EmptyStackException`. */
  peek(): T {
    return this[AT_END]('peek', this.#top('peek'));
  }

  /** Whether there are no items. */
  empty(): boolean {
    return this.size() === 0;
  }

  /** How far down an item is, with the top as 1, or -1. */
  search(item: unknown): number {
    const index = this.lastIndexOf(item);
    return index < 0 ? -1 : this.size() - index;
  }

  override contains(item: unknown): boolean {
    return super.indexOf(item) >= 0;
  }

  override removeElement(item: unknown): boolean {
    const index = this.indexOf(item);
    if (index >= 0) this[SEQUENCE].remove(index, index + 1);
    return index >= 0;
  }

  override getFirst(): T {
    return this.isEmpty() ? refuseEmpty(this, 'getFirst') : this.get(0);
  }

  override getLast(): T {
    return this.isEmpty() ? refuseEmpty(this, 'getLast') : this.get(this.size() - 1);
  }

  override removeFirst(): T {
    return this.isEmpty() ? refuseEmpty(this, 'removeFirst') : this.remove(0);
  }

  override removeLast(): T {
    return this.isEmpty() ? refuseEmpty(this, 'removeLast') : this.remove(this.size() - 1);
  }

  /** @internal */
  override get [THROWS_AS_ARRAY](): boolean {
    return true;
  }

  #top(name: string): number {
    if (this.size() > 0) return this.size() - 1;
    throw withJavaMessage(
      new EmptyStackException(`JavaStack.${name}: the stack is empty. Check isEmpty() first.`),
      null,
    );
  }
}

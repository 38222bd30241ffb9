import { LinkedSequence, type Sequence } from '../storage/sequences.js';
import { checkDefined } from './container.js';
import { type RemovingIterator, refuseChanged, refuseNext, refuseWithoutNext } from './iterators.js';

/** Steps through a list in either direction, as `java.util.ListIterator` does. It stands between two items. */
export class ListIterator<T> implements RemovingIterator<T> {
  readonly #items: Sequence<T>;
  #position: number;
  #current = -1;
  #expected: number;

  /** @internal */
  constructor(items: Sequence<T>, position: number) {
    this.#items = items;
    this.#position = position;
    this.#expected = items.changes();
  }

  /** Whether there is an item ahead. */
  hasNext(): boolean {
    const size = this.#items.size();
    // Past the end of a list that has shrunk, Java's LinkedList ends the loop, and its other lists go on to throw.
    return this.#position < size || (this.#position > size && !(this.#items instanceof LinkedSequence));
  }

  /** Steps over the item ahead, and returns it. */
  next(): T {
    this.#checkUnchanged();
    if (this.#position >= this.#items.size()) refuseNext();
    this.#current = this.#position++;
    return this.#items.get(this.#current);
  }

  /** Whether there is an item behind. */
  hasPrevious(): boolean {
    return this.#position > 0;
  }

  /** Steps back over the item behind, and returns it. */
  previous(): T {
    this.#checkUnchanged();
    if (this.#position === 0) refuseNext();
    this.#current = --this.#position;
    return this.#items.get(this.#current);
  }

  /** The index of the item ahead. */
  nextIndex(): number {
    return this.#position;
  }

  /** The index of the item behind. */
  previousIndex(): number {
    return this.#position - 1;
  }

  /** Removes the item that was last stepped over. */
  remove(): void {
    if (this.#current < 0) refuseWithoutNext('remove');
    this.#checkUnchanged();
    this.#items.remove(this.#current, this.#current + 1);
    this.#moveTo(this.#current);
  }

  /** Replaces the item that was last stepped over. */
  set(item: T): void {
    checkDefined(this, 'set', 'item', item);
    if (this.#current < 0) refuseWithoutNext('set');
    this.#checkUnchanged();
    this.#items.set(this.#current, item);
  }

  /** Inserts an item just behind this place. */
  add(item: T): void {
    checkDefined(this, 'add', 'item', item);
    this.#checkUnchanged();
    this.#items.insert(this.#position, item);
    this.#moveTo(this.#position + 1);
  }

  #moveTo(position: number): void {
    this.#position = position;
    this.#current = -1;
    this.#expected = this.#items.changes();
  }

  #checkUnchanged(): void {
    if (this.#items.changes() !== this.#expected) refuseChanged();
  }
}

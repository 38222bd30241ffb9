import { IllegalStateException } from '../../java/exceptions.js';
import { Stream } from './stream.js';

/** Gathers the items of a stream, as Java's `Stream.builder()` does. After `build`, any call throws `IllegalStateException`. */
export class StreamBuilder<T> {
  #items: T[] | undefined = [];

  /** Adds an item. */
  accept(item: T): void {
    this.#open().push(item);
  }

  /** Adds an item, and returns this builder. */
  add(item: T): this {
    this.accept(item);
    return this;
  }

  /** A stream of the items. */
  build(): Stream<T> {
    const items = this.#open();
    this.#items = undefined;
    return Stream.from(items);
  }

  #open(): T[] {
    if (this.#items) return this.#items;
    throw new IllegalStateException();
  }
}

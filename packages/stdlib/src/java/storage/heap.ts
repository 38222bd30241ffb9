/**
 * A binary heap with the least item on top. Ties fall as in Java's queues: an item moves only past a strictly greater
 * one, and the left child wins a tie. A comparator that throws loses no item.
 */
export class Heap<T> {
  readonly items: T[];
  readonly order: (a: T, b: T) => number;

  /** Takes over an array, which must be a heap already or be given to `build`. */
  constructor(order: (a: T, b: T) => number, items: T[] = []) {
    this.order = order;
    this.items = items;
  }

  /** Arranges the items from the bottom up, in linear time. */
  build(): this {
    for (let index = (this.items.length >> 1) - 1; index >= 0; index--) this.#sink(index);
    return this;
  }

  /** Adds an item, unless it cannot be compared. */
  add(item: T): void {
    const last = this.items.length;
    this.#lower(last, this.#placeAbove(last, item), item);
  }

  /** Fills a place with the last item, and returns the index at which that item comes to rest. */
  removeAt(index: number): number {
    const last = this.items.pop() as T;
    if (index === this.items.length) return index;
    this.items[index] = last;
    const below = this.#sink(index);
    if (below !== index) return below;
    const above = this.#placeAbove(index, last);
    this.#lower(index, above, last);
    return above;
  }

  /** Removes and returns the least item. */
  take(): T {
    const top = this.items[0];
    this.removeAt(0);
    return top;
  }

  #placeAbove(start: number, item: T): number {
    let index = start;
    while (index > 0 && this.order(item, this.items[(index - 1) >> 1]) < 0) index = (index - 1) >> 1;
    return index;
  }

  /** Moves the ancestors of `bottom` down a level, as far up as `top`, where the item goes. */
  #lower(bottom: number, top: number, item: T): void {
    for (let index = bottom; index > top; index = (index - 1) >> 1)
      this.items[index] = this.items[(index - 1) >> 1];
    this.items[top] = item;
  }

  #sink(start: number): number {
    const { items, order } = this;
    const item = items[start];
    let index = start;
    for (let child = 2 * index + 1; child < items.length; child = 2 * index + 1) {
      if (child + 1 < items.length && order(items[child], items[child + 1]) > 0) child++;
      if (!(order(item, items[child]) > 0)) break;
      items[index] = items[child];
      items[child] = item;
      index = child;
    }
    return index;
  }
}

import { type HashNode, HashTable } from './hash-table.js';

interface LinkedNode<K, V> extends HashNode<K, V> {
  older: LinkedNode<K, V> | null;
  newer: LinkedNode<K, V> | null;
}

/** A hash table in the order in which its keys were added, or last used. */
export class LinkedHashTable<K, V> extends HashTable<K, V> {
  isInOrderOfUse = false;
  #oldest: LinkedNode<K, V> | null = null;
  #newest: LinkedNode<K, V> | null = null;

  override first(): HashNode<K, V> | null {
    return this.#oldest;
  }

  override after(node: LinkedNode<K, V>): HashNode<K, V> | null {
    return node.newer;
  }

  override delete(node: LinkedNode<K, V>, byIterator?: boolean): void {
    super.delete(node, byIterator);
    this.#leave(node);
  }

  override clear(): void {
    super.clear();
    this.#oldest = null;
    this.#newest = null;
  }

  override touch(node: LinkedNode<K, V>): void {
    if (!this.isInOrderOfUse || node === this.#newest) return;
    this.#leave(node);
    this.#join(node);
    this.changeCount++;
  }

  protected override newNode(key: K, hash: number): HashNode<K, V> {
    const value = undefined as V;
    return this.#join({
      key,
      value,
      hash,
      next: null,
      previous: null,
      indexed: null,
      older: null,
      newer: null,
    });
  }

  #join(node: LinkedNode<K, V>): LinkedNode<K, V> {
    node.older = this.#newest;
    node.newer = null;
    if (this.#newest) this.#newest.newer = node;
    else this.#oldest = node;
    this.#newest = node;
    return node;
  }

  #leave({ older, newer }: LinkedNode<K, V>): void {
    if (older) older.newer = newer;
    else this.#oldest = newer;
    if (newer) newer.older = older;
    else this.#newest = older;
  }
}

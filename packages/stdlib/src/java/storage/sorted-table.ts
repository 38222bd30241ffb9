import { describe } from '../checks.js';
import { compareAs } from '../equality.js';
import { IllegalArgumentException, NullPointerException } from '../exceptions.js';
import { withJavaMessage } from '../java-message.js';
import { type ComparatorLike, toFunction } from '../util/comparator.js';
import { refuseChange } from './read-only.js';
import { neighbor, opposite, outermost, RedBlackTree, type Side, TreeNode } from './red-black-tree.js';
import { Table } from './table.js';

/** One end of a range of keys. */
export interface Bound<K> {
  key: K;
  isInclusive: boolean;
}

/** The keys of a tree, or those in a range, in ascending or descending order. */
export class SortedTable<K, V> extends Table<K, V> {
  /** The tree's own order, or null for the natural one. */
  readonly comparator: ComparatorLike<K> | null;
  readonly #order: ((a: K, b: K) => number) | null;
  #tree = new RedBlackTree<K, V>();
  #bounds: Partial<Record<Side, Bound<K>>> = {};
  /** The side of the tree that iteration moves towards. */
  #forwards: Side = 'right';
  #isReadOnly = false;

  constructor(method: string, comparator: ComparatorLike<K> | null = null) {
    super();
    this.comparator = comparator;
    this.#order = comparator === null ? null : toFunction(method, comparator);
  }

  get isDescending(): boolean {
    return this.#forwards === 'left';
  }

  size(): number {
    if (!this.#bounds.left && !this.#bounds.right) return this.#tree.size;
    let count = 0;
    for (let node = this.first(); node; node = this.after(node)) count++;
    return count;
  }

  changes(): number {
    return this.#tree.changes;
  }

  find(key: K): TreeNode<K, V> | null {
    if (key === null && !this.#order)
      throw new NullPointerException('A key in natural order must not be null.');
    for (let node = this.#tree.root; node; ) {
      const order = this.#compare(key, node.key);
      if (order === 0) return this.#inRange(node);
      node = order < 0 ? node.left : node.right;
    }
    return null;
  }

  findOrAdd(key: K): TreeNode<K, V> {
    if (this.#isReadOnly) refuseChange();
    this.#checkInRange({ key, isInclusive: true });
    let parent: TreeNode<K, V> | null = null;
    // The first key meets no other, but must still be one that can be compared.
    let order = this.#tree.root ? 0 : this.#compare(key, key);
    for (let node = this.#tree.root; node; node = order < 0 ? node.left : node.right) {
      order = this.#compare(key, node.key);
      if (order === 0) return node;
      parent = node;
    }
    const added = new TreeNode(key, undefined as V);
    this.#tree.attach(added, parent, order < 0 ? 'left' : 'right');
    return added;
  }

  delete(node: TreeNode<K, V>): void {
    if (this.#isReadOnly) refuseChange();
    this.#tree.remove(node);
  }

  override write(node: TreeNode<K, V>, value: V): void {
    if (this.#isReadOnly) refuseChange();
    node.value = value;
  }

  /** Deletes a node, if there is one, and returns it. */
  take(node: TreeNode<K, V> | null): TreeNode<K, V> | null {
    if (node) this.delete(node);
    return node;
  }

  clear(): void {
    if (this.#isReadOnly) refuseChange();
    if (!this.#bounds.left && !this.#bounds.right) this.#tree.clear();
    else for (let node = this.first(); node; node = this.first()) this.delete(node);
  }

  first(): TreeNode<K, V> | null {
    return this.#edge(opposite(this.#forwards));
  }

  last(): TreeNode<K, V> | null {
    return this.#edge(this.#forwards);
  }

  after(node: TreeNode<K, V>): TreeNode<K, V> | null {
    return this.#inRange(neighbor(node, this.#forwards));
  }

  /** The nearest key that comes after this one, or before it, in the table's order. */
  nearest(key: K, direction: 'after' | 'before', isInclusive: boolean): TreeNode<K, V> | null {
    const side = direction === 'after' ? this.#forwards : opposite(this.#forwards);
    if (this.#isBeyond(opposite(side), key)) return this.#edge(opposite(side));
    return this.#inRange(this.#closest({ key, isInclusive }, side));
  }

  /** A view of the keys from `start` to `end` in the table's order. */
  range(start?: Bound<K>, end?: Bound<K>): SortedTable<K, V> {
    const [left, right] = this.isDescending ? [end, start] : [start, end];
    if (left && right && this.#compare(left.key, right.key) > 0)
      throw withJavaMessage(
        new IllegalArgumentException(
          `A range cannot start at ${describe(start?.key)} and end at ${describe(end?.key)}.`,
        ),
        'fromKey > toKey',
      );
    for (const bound of [left, right]) {
      if (!bound) continue;
      this.#compare(bound.key, bound.key);
      this.#checkInRange(bound);
    }
    return this.#view(
      { left: left ?? this.#bounds.left, right: right ?? this.#bounds.right },
      this.#forwards,
    );
  }

  /** A view in the opposite order. */
  reversed(): SortedTable<K, V> {
    return this.#view(this.#bounds, opposite(this.#forwards));
  }

  /** A view that allows no change. */
  readOnly(): SortedTable<K, V> {
    const view = this.#view(this.#bounds, this.#forwards);
    view.#isReadOnly = true;
    return view;
  }

  #view(bounds: Partial<Record<Side, Bound<K>>>, forwards: Side): SortedTable<K, V> {
    const view = new SortedTable<K, V>('A sorted view', this.comparator);
    view.#tree = this.#tree;
    view.#bounds = bounds;
    view.#forwards = forwards;
    view.#isReadOnly = this.#isReadOnly;
    view.keys = this.keys;
    view.values = this.values;
    return view;
  }

  #compare(a: K, b: K): number {
    return this.#order ? this.#order(a, b) : compareAs(a, b, this.keys.kind);
  }

  #isBeyond(side: Side, key: K, isInclusive = true): boolean {
    const bound = side === 'left' ? this.#bounds.left : this.#bounds.right;
    if (!bound) return false;
    const order = this.#compare(key, bound.key);
    return order === 0 ? isInclusive && !bound.isInclusive : order < 0 === (side === 'left');
  }

  #inRange(node: TreeNode<K, V> | null): TreeNode<K, V> | null {
    return node && !this.#isBeyond('left', node.key) && !this.#isBeyond('right', node.key) ? node : null;
  }

  #checkInRange({ key, isInclusive }: Bound<K>): void {
    if (this.#isBeyond('left', key, isInclusive) || this.#isBeyond('right', key, isInclusive))
      throw new IllegalArgumentException(
        `A key must be within the range of this view, but it is ${describe(key)}.`,
      );
  }

  #edge(side: Side): TreeNode<K, V> | null {
    const { root } = this.#tree;
    const bound = this.#bounds[side];
    return this.#inRange(bound ? this.#closest(bound, opposite(side)) : root && outermost(root, side));
  }

  /** The closest node on one side of a key, in the whole tree. */
  #closest({ key, isInclusive }: Bound<K>, side: Side): TreeNode<K, V> | null {
    let best: TreeNode<K, V> | null = null;
    for (let node = this.#tree.root; node; ) {
      const order = this.#compare(key, node.key);
      if (order === 0 && isInclusive) return node;
      const qualifies = side === 'right' ? order < 0 : order > 0;
      if (qualifies) best = node;
      node = qualifies === (side === 'right') ? node.left : node.right;
    }
    return best;
  }
}

// A hash table whose order is that of Java's HashMap, because programs print it. That order follows from the number
// of buckets, the moments at which it doubles, and where in its bucket each key goes.
import { compareAs, hashAs, matches } from '../equality.js';
import { RedBlackTree, TreeNode } from './red-black-tree.js';
import { Table } from './table.js';

/** A bucket that gets more keys than this is indexed by a tree, so that a poor hashCode stays bearable. */
const TREE_THRESHOLD = 8;
/** A bucket that a doubling leaves with this many keys or fewer loses its tree. */
const CHAIN_THRESHOLD = 6;
/** A smaller table doubles instead of making a tree. */
const FEWEST_BUCKETS_FOR_TREES = 64;
/** Beyond this, V8 would keep the buckets in a slow dictionary. */
const MOST_BUCKETS = 2 ** 25;

type Index<K, V> = RedBlackTree<K, HashNode<K, V>>;
type IndexNode<K, V> = TreeNode<K, HashNode<K, V>>;

/** A key in the chain of its bucket. */
export interface HashNode<K, V> {
  readonly key: K;
  value: V;
  hash: number;
  next: HashNode<K, V> | null;
  previous: HashNode<K, V> | null;
  /** Its node in the bucket's tree, if there is one. */
  indexed: IndexNode<K, V> | null;
}

/** Buckets of chained keys. */
export class HashTable<K, V> extends Table<K, V> {
  protected changeCount = 0;
  /** Empty until the first key comes. */
  #buckets: Array<HashNode<K, V> | null> = [];
  #trees: Map<number, Index<K, V>> | undefined;
  #firstCapacity: number | undefined;
  readonly #loadFactor: number;
  #threshold = 0;
  #size = 0;

  constructor(capacity?: number, loadFactor = 0.75) {
    super();
    this.#firstCapacity = capacity;
    this.#loadFactor = loadFactor;
  }

  size(): number {
    return this.#size;
  }

  changes(): number {
    return this.changeCount;
  }

  find(key: unknown): HashNode<K, V> | null {
    return this.#size === 0 ? null : this.#find(key, this.#hash(key));
  }

  findOrAdd(key: K): HashNode<K, V> {
    if (this.#buckets.length === 0) this.#grow();
    const hash = this.#hash(key);
    const found = this.#find(key, hash);
    if (found) return found;
    const node = this.#add(this.newNode(key, hash), false);
    if (this.#size > this.#threshold) this.#grow();
    return node;
  }

  override findToCompute(key: K): HashNode<K, V> | null {
    if (this.#buckets.length === 0 || this.#size > this.#threshold) this.#grow();
    return this.find(key);
  }

  override addComputed(key: K): HashNode<K, V> {
    return this.#add(this.newNode(key, this.#hash(key)), true);
  }

  delete(node: HashNode<K, V>, byIterator = false): void {
    const bucket = node.hash & (this.#buckets.length - 1);
    this.#unlink(bucket, node);
    this.#size--;
    this.changeCount++;
    if (!node.indexed) return;
    const tree = this.#tree(bucket);
    const isSmall = !tree.root?.right || !tree.root.left?.left;
    if (tree.size === 1 || (isSmall && !byIterator)) this.#dropTree(bucket);
    else {
      tree.remove(node.indexed);
      if (!byIterator) this.#moveRootFirst(bucket);
    }
  }

  clear(): void {
    if (this.#size > 0) this.#buckets.fill(null);
    this.#trees = undefined;
    this.#size = 0;
    this.changeCount++;
  }

  first(): HashNode<K, V> | null {
    return this.#size === 0 ? null : this.#firstFrom(0);
  }

  after(node: HashNode<K, V>): HashNode<K, V> | null {
    return node.next ?? this.#firstFrom((node.hash & (this.#buckets.length - 1)) + 1);
  }

  override reserve(count: number): void {
    if (count === 0) return;
    if (this.#buckets.length > 0) while (count > this.#threshold) this.#grow();
    else this.#firstCapacity = Math.max(this.#firstCapacity ?? 0, Math.ceil(count / this.#loadFactor));
  }

  override rearrange(): void {
    const nodes: Array<HashNode<K, V>> = [];
    for (let node = this.first(); node; node = this.after(node)) nodes.push(node);
    this.clear();
    for (const { key, value } of nodes) this.findOrAdd(key).value = value;
  }

  protected newNode(key: K, hash: number): HashNode<K, V> {
    return { key, value: undefined as V, hash, next: null, previous: null, indexed: null };
  }

  /** Only the low bits choose a bucket, so the high ones are mixed in. */
  #hash(key: unknown): number {
    const hash = hashAs(key, this.keys.kind);
    return hash ^ (hash >>> 16);
  }

  #find(key: unknown, hash: number): HashNode<K, V> | null {
    const bucket = hash & (this.#buckets.length - 1);
    let node = this.#buckets[bucket];
    if (node?.indexed) return this.#search(this.#tree(bucket).root, key, hash);
    while (node && !(node.hash === hash && matches(key, node.key, this.keys.kind))) node = node.next;
    return node;
  }

  #firstFrom(start: number): HashNode<K, V> | null {
    for (let bucket = start; bucket < this.#buckets.length; bucket++)
      if (this.#buckets[bucket]) return this.#buckets[bucket];
    return null;
  }

  /** `put` adds at the back of a chain, and `compute` at the front. */
  #add(node: HashNode<K, V>, atFront: boolean): HashNode<K, V> {
    const bucket = node.hash & (this.#buckets.length - 1);
    const head = this.#buckets[bucket];
    this.#size++;
    this.changeCount++;
    if (head?.indexed) {
      this.#link(bucket, node, this.#index(this.#tree(bucket), node));
      this.#moveRootFirst(bucket);
      return node;
    }
    let last = head;
    let count = head ? 2 : 1;
    for (; last?.next; last = last.next) count++;
    this.#link(bucket, node, atFront ? null : last);
    if (count < (atFront ? TREE_THRESHOLD : TREE_THRESHOLD + 1)) return node;
    if (this.#buckets.length < FEWEST_BUCKETS_FOR_TREES) this.#grow();
    else this.#makeTree(bucket);
    return node;
  }

  #link(bucket: number, node: HashNode<K, V>, previous: HashNode<K, V> | null): void {
    node.previous = previous;
    node.next = previous ? previous.next : this.#buckets[bucket];
    if (node.next) node.next.previous = node;
    if (previous) previous.next = node;
    else this.#buckets[bucket] = node;
  }

  #unlink(bucket: number, { previous, next }: HashNode<K, V>): void {
    if (next) next.previous = previous;
    if (previous) previous.next = next;
    else this.#buckets[bucket] = next;
  }

  /** Doubles the buckets. Each chain splits in two and keeps its order. */
  #grow(): void {
    const old = this.#buckets;
    const wanted = old.length > 0 ? 2 * old.length : Math.max(this.#firstCapacity ?? 16, 1);
    const capacity = Math.min(2 ** (32 - Math.clz32(wanted - 1)), MOST_BUCKETS);
    this.#threshold = old.length >= 16 ? 2 * this.#threshold : Math.trunc(capacity * this.#loadFactor);
    if (capacity === MOST_BUCKETS) this.#threshold = Number.POSITIVE_INFINITY;
    this.#buckets = new Array(capacity).fill(null);
    for (let bucket = 0; bucket < old.length; bucket++) {
      let low: HashNode<K, V> | null = null;
      let high: HashNode<K, V> | null = null;
      for (let node = old[bucket], next = node; node; node = next) {
        next = node.next;
        const isHigh = (node.hash & old.length) !== 0;
        this.#link(isHigh ? bucket + old.length : bucket, node, isHigh ? high : low);
        if (isHigh) high = node;
        else low = node;
      }
    }
    for (const [bucket, tree] of [...(this.#trees ?? [])]) {
      this.#trees?.delete(bucket);
      for (const half of [bucket, bucket + old.length]) this.#inheritTree(half, tree);
    }
  }

  #inheritTree(bucket: number, tree: Index<K, V>): void {
    let count = 0;
    for (let node = this.#buckets[bucket]; node; node = node.next) count++;
    if (count <= CHAIN_THRESHOLD) this.#dropTree(bucket);
    else if (count === tree.size) this.#trees?.set(bucket, tree);
    else this.#makeTree(bucket);
  }

  #tree(bucket: number): Index<K, V> {
    return this.#trees?.get(bucket) as Index<K, V>;
  }

  #makeTree(bucket: number): void {
    const tree: Index<K, V> = new RedBlackTree();
    for (let node = this.#buckets[bucket]; node; node = node.next) this.#index(tree, node);
    this.#trees ??= new Map();
    this.#trees.set(bucket, tree);
    this.#moveRootFirst(bucket);
  }

  #dropTree(bucket: number): void {
    for (let node = this.#buckets[bucket]; node; node = node.next) node.indexed = null;
    this.#trees?.delete(bucket);
  }

  #moveRootFirst(bucket: number): void {
    const root = (this.#tree(bucket).root as IndexNode<K, V>).value;
    this.#unlink(bucket, root);
    this.#link(bucket, root, null);
  }

  /** Adds a node to a tree, and returns the one that it went below. */
  #index(tree: Index<K, V>, node: HashNode<K, V>): HashNode<K, V> | null {
    let parent: IndexNode<K, V> | null = null;
    let side: 'left' | 'right' = 'left';
    for (let at = tree.root; at; at = at[side]) {
      parent = at;
      side = this.#order(node.key, node.hash, at.value) < 0 ? 'left' : 'right';
    }
    node.indexed = new TreeNode(node.key, node);
    tree.attach(node.indexed, parent, side);
    return parent?.value ?? null;
  }

  #search(top: IndexNode<K, V> | null, key: unknown, hash: number): HashNode<K, V> | null {
    if (!top) return null;
    if (top.value.hash === hash && matches(key, top.key, this.keys.kind)) return top.value;
    const order = this.#order(key, hash, top.value);
    if (order !== 0) return this.#search(order < 0 ? top.left : top.right, key, hash);
    return this.#search(top.right, key, hash) ?? this.#search(top.left, key, hash);
  }

  /** By hash, and then by natural order where the keys have one. */
  #order(key: unknown, hash: number, other: HashNode<K, V>): number {
    if (hash !== other.hash) return hash - other.hash;
    const [mine, theirs] = [key, other.key].map((each) =>
      each === null ? '' : Object(each).constructor?.name,
    );
    if (mine !== theirs) return mine < theirs ? -1 : 1;
    const isOrdered = typeof key !== 'object' || 'compareTo' in Object(key);
    return isOrdered ? compareAs(key, other.key, this.keys.kind) : 0;
  }
}

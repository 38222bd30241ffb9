// The shape of a balanced search tree. Its users do the searching, since they order keys in different ways.

/** One of a node's two children. */
export type Side = 'left' | 'right';

/** A node keeps its key for life, so an iterator can hold one while others are removed. */
export class TreeNode<K, V> {
  left: TreeNode<K, V> | null = null;
  right: TreeNode<K, V> | null = null;
  parent: TreeNode<K, V> | null = null;
  isRed = true;
  readonly key: K;
  value: V;

  constructor(key: K, value: V) {
    this.key = key;
    this.value = value;
  }
}

/** The other side. */
export function opposite(side: Side): Side {
  return side === 'left' ? 'right' : 'left';
}

/** The last node on one side of a subtree. */
export function outermost<K, V>(top: TreeNode<K, V>, side: Side): TreeNode<K, V> {
  let node = top;
  for (let child = node[side]; child; child = node[side]) node = child;
  return node;
}

/** The next node in order, towards one side. */
export function neighbor<K, V>(from: TreeNode<K, V>, side: Side): TreeNode<K, V> | null {
  const child = from[side];
  if (child) return outermost(child, opposite(side));
  let node = from;
  while (node.parent?.[side] === node) node = node.parent;
  return node.parent;
}

/** No red node has a red child, and every path down has as many black nodes, so no path is twice as long as another. */
export class RedBlackTree<K, V> {
  root: TreeNode<K, V> | null = null;
  size = 0;
  changes = 0;

  /** Hangs a new node where a search fell off the tree. */
  attach(added: TreeNode<K, V>, below: TreeNode<K, V> | null, place: Side): void {
    added.parent = below;
    if (below) below[place] = added;
    else this.root = added;
    this.size++;
    this.changes++;

    for (let node = added; node.parent?.isRed; ) {
      const { parent } = node;
      const grandparent = parent.parent as TreeNode<K, V>;
      const side = grandparent.left === parent ? 'left' : 'right';
      const uncle = grandparent[opposite(side)];
      grandparent.isRed = true;
      if (!uncle?.isRed) {
        if (parent[side] !== node) this.#lift(node);
        this.#lift(grandparent[side] as TreeNode<K, V>).isRed = false;
        break;
      }
      parent.isRed = false;
      uncle.isRed = false;
      node = grandparent;
    }
    (this.root as TreeNode<K, V>).isRed = false;
  }

  /** Takes a node out. If it has two children, the next node in order takes its place. */
  remove(node: TreeNode<K, V>): void {
    const moved = node.left && node.right ? outermost(node.right, 'left') : node;
    const orphan = moved.left ?? moved.right;
    const parent = moved.parent === node ? moved : moved.parent;
    const wasRed = moved.isRed;
    this.#replace(moved, orphan);
    if (moved !== node) {
      this.#replace(node, moved);
      moved.isRed = node.isRed;
      link(moved, 'left', node.left);
      link(moved, 'right', node.right);
    }
    if (!wasRed) this.#restoreBlack(orphan, parent);
    this.size--;
    this.changes++;
  }

  /** Drops every node. */
  clear(): void {
    this.root = null;
    this.size = 0;
    this.changes++;
  }

  /** The paths through `start` have one black node too few. */
  #restoreBlack(start: TreeNode<K, V> | null, above: TreeNode<K, V> | null): void {
    let [node, parent] = [start, above];
    while (parent && !node?.isRed) {
      const near = parent.left === node ? 'left' : 'right';
      const far = opposite(near);
      if (parent[far]?.isRed) this.#liftWithColor(parent[far]);
      let sibling = parent[far] as TreeNode<K, V>;
      if (sibling.left?.isRed || sibling.right?.isRed) {
        if (!sibling[far]?.isRed) sibling = this.#liftWithColor(sibling[near] as TreeNode<K, V>);
        node = this.#liftWithColor(sibling)[far];
        break;
      }
      sibling.isRed = true;
      [node, parent] = [parent, parent.parent];
    }
    if (node) node.isRed = false;
  }

  /** Rotates a node above its parent, and exchanges their colours. */
  #liftWithColor(node: TreeNode<K, V>): TreeNode<K, V> {
    const parent = node.parent as TreeNode<K, V>;
    [node.isRed, parent.isRed] = [parent.isRed, node.isRed];
    return this.#lift(node);
  }

  /** Rotates a node above its parent. */
  #lift(node: TreeNode<K, V>): TreeNode<K, V> {
    const parent = node.parent as TreeNode<K, V>;
    const side = parent.left === node ? 'left' : 'right';
    this.#replace(parent, node);
    link(parent, side, node[opposite(side)]);
    link(node, opposite(side), parent);
    return node;
  }

  #replace(old: TreeNode<K, V>, node: TreeNode<K, V> | null): void {
    if (old.parent) link(old.parent, old.parent.left === old ? 'left' : 'right', node);
    else {
      this.root = node;
      if (node) node.parent = null;
    }
  }
}

function link<K, V>(parent: TreeNode<K, V>, side: Side, child: TreeNode<K, V> | null): void {
  parent[side] = child;
  if (child) child.parent = parent;
}

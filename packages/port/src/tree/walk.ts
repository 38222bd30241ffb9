// Ways to look through a tree, and to change it.
import { CHILDREN, type Expression, type Kind, type Node } from './nodes.js';

type Fields = Record<string, Node | Node[] | string | undefined>;

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (const key of CHILDREN[node.kind]) {
    const value = (node as unknown as Fields)[key];
    if (Array.isArray(value)) for (const each of value) children.push(each);
    else if (typeof value === 'object') children.push(value);
  }
  return children;
}

/** Calls `visit` on a node and all below it, parents first. Returning false passes over what is below a node. */
export function walk(node: Node, visit: (node: Node, parent: Node) => unknown, parent: Node = node): void {
  if (visit(node, parent) === false) return;
  for (const child of childrenOf(node)) walk(child, visit, node);
}

/** The nodes of some kinds in a tree, its root included. */
export function find<Kinds extends Kind>(root: Node, ...kinds: Kinds[]): Node<Kinds>[] {
  const found: Node[] = [];
  some(root, (node) => {
    if (kinds.includes(node.kind as Kinds)) found.push(node);
    return false;
  });
  return found as Node<Kinds>[];
}

export function some(root: Node, test: (node: Node) => boolean): boolean {
  if (test(root)) return true;
  for (const key of CHILDREN[root.kind]) {
    const value = (root as unknown as Fields)[key];
    if (typeof value !== 'object') continue;
    if (!Array.isArray(value)) {
      if (some(value, test)) return true;
    } else for (const child of value) if (some(child, test)) return true;
  }
  return false;
}

/** Each node's parent, as the tree is now. */
export function parentsIn(root: Node): Map<Node, Node> {
  const parents = new Map<Node, Node>();
  walk(root, (node, parent) => {
    if (node !== root) parents.set(node, parent);
  });
  return parents;
}

export function isExpression(node: Node): node is Expression {
  return 'type' in node;
}

/** Whether a node has code that runs at another time than the code around it. */
export function isFunction(node: Node): boolean {
  return node.kind === 'Lambda' || node.kind === 'Class' || node.kind === 'Method';
}

/** What takes a node's place. Several nodes, or none, can stand only in a list. */
export type Replacement = Node | Node[] | undefined;
export type Rewriters = { [K in Kind]?: (node: Node<K>, parent: Node) => Replacement };

/** Replaces nodes below the root, children first. So a rewriter sees new children, and the old parent. */
export function rewrite(root: Node, rewriters: Rewriters): void {
  const fields = root as unknown as Fields;
  for (const key of CHILDREN[root.kind]) {
    const value = fields[key];
    if (typeof value !== 'object') continue;
    if (Array.isArray(value)) {
      const results = value.map((child) => rewritten(child, root, rewriters));
      // Flattening is slow, and most lists have no need of it.
      fields[key] = results.some(Array.isArray) ? results.flat() : (results as Node[]);
    } else {
      const result = rewritten(value, root, rewriters);
      if (result !== value) fields[key] = result;
    }
  }
}

function rewritten(child: Node, parent: Node, rewriters: Rewriters): Node | Node[] {
  rewrite(child, rewriters);
  const rewriter = rewriters[child.kind] as ((node: Node, parent: Node) => Replacement) | undefined;
  const result = rewriter?.(child, parent) ?? child;
  return Array.isArray(result) ? result : inPlaceOf(child, result);
}

export function replaceChild(parent: Node, child: Node, next: Node): void {
  const fields = parent as unknown as Fields;
  for (const key of CHILDREN[parent.kind]) {
    const value = fields[key];
    if (value === child) fields[key] = inPlaceOf(child, next);
    else if (Array.isArray(value) && value.includes(child))
      value[value.indexOf(child)] = inPlaceOf(child, next);
  }
}

/** Hands a node's comments to the one that takes its place. A new TypeScript expression also gets its type and proof. */
export function inPlaceOf<Next extends Node>(old: Node, next: Next): Next {
  if (old === next) return next;
  const { leading, trailing, origin } = old;
  if (leading && leading !== next.leading) next.leading = [...leading, ...(next.leading ?? [])];
  if (trailing && trailing !== next.trailing) next.trailing = [...(next.trailing ?? []), ...trailing];
  next.origin = origin ?? next.origin;
  old.leading = old.trailing = undefined;
  if (isExpression(old) && isExpression(next)) {
    const { type, proof, isSmall } = old;
    if (next.type.kind === 'none') Object.assign(next, { type, proof, isSmall });
    next.isAsserted ||= old.isAsserted;
    old.isAsserted = false;
  }
  return next;
}

/** An expression that stands for another whose value it has, and so takes its type and proof. */
export function retyped(value: Expression, { type, proof, isSmall }: Expression): Expression {
  return { ...value, type, proof, isSmall };
}

/** A copy that can stand in a second place. It leaves the comments behind. */
export function copyOf<Copied extends Node>(node: Copied): Copied {
  const copy = { ...node, leading: undefined, trailing: undefined };
  const fields = copy as unknown as Fields;
  for (const key of CHILDREN[node.kind]) {
    const value = fields[key];
    if (Array.isArray(value)) fields[key] = value.map(copyOf);
    else if (typeof value === 'object') fields[key] = copyOf(value);
  }
  return copy;
}

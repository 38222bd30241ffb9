// A long is a bigint, unless it is proved to stay below 2⁵³. Then it is a number, which reads and runs better.
import type { Sym } from '../../javac/tree.js';
import { isOwn } from '../../javac/types.js';
import type { Expression, Node } from '../../tree/nodes.js';
import {
  isLibraryCall,
  isReal,
  isWrite,
  mayBeZero,
  representationOf,
  symbolOf,
  unwrapped,
} from '../../tree/queries.js';
import { isWithin, magnitudeOf, rangeOf, SAFE } from '../../tree/ranges.js';
import { childrenOf, find, isExpression, rewrite } from '../../tree/walk.js';
import type { Context } from '../context.js';

const CLOCKS = /^System\.(currentTimeMillis|nanoTime)$/;

function isLong(node: Node): node is Expression {
  return isExpression(node) && node.type.kind === 'long';
}

function isComparison(node: Node): node is Node<'Binary'> {
  return node.kind === 'Binary' && node.type.kind === 'boolean';
}

export function narrowLongs(cx: Context): void {
  const { flows, shapes, files, smallLongs } = cx;
  const declared = files.flatMap((file) => find(file, 'Declaration').flatMap(({ variables }) => variables));
  const fields = files
    .flatMap((file) => find(file, 'Field'))
    .filter(({ symbol }) => shapes.isClosed(symbol) && symbol.owner?.kind !== 'RECORD');
  for (const { symbol } of [...declared, ...fields]) if (symbol.type.kind === 'long') smallLongs.add(symbol);
  // Where a variable meets a bigint, it reads better as one too.
  const meetsBigint = (use: Expression) => {
    const parent = flows.parents.get(use) as Node;
    return (
      parent.kind === 'Binary' &&
      (isComparison(parent) ? !comparesSmall(cx, parent) : isLong(parent) && !canBeSmall(cx, parent))
    );
  };
  const staysSmall = (symbol: Sym) =>
    flows.inflowsOf(symbol).every((value) => canBeSmall(cx, value)) &&
    !flows.usesOf(symbol).some(meetsBigint);
  for (let size = -1; size !== smallLongs.size; ) {
    size = smallLongs.size;
    for (const symbol of smallLongs) if (!staysSmall(symbol)) smallLongs.delete(symbol);
  }
  for (const file of files) {
    const widened = new Set<Node>();
    mark(cx, file, widened);
    const asBigint = (operand: Expression): Expression | undefined =>
      widened.has(operand)
        ? {
            kind: 'Conversion',
            operand: { ...operand, leading: undefined },
            type: operand.type,
            proof: operand.proof,
          }
        : undefined;
    const kinds = [
      'Variable',
      'FieldAccess',
      'Binary',
      'Unary',
      'Assignment',
      'Update',
      'Conditional',
      'Call',
    ];
    rewrite(file, Object.fromEntries(kinds.map((kind) => [kind, asBigint])));
  }
}

function isSmallPlace({ smallLongs, flows }: Context, node: Expression): boolean {
  let place = node;
  while (place.kind === 'Current') {
    let update = flows.parents.get(place) as Node;
    while (update.kind !== 'Update') update = flows.parents.get(update) as Node;
    place = update.target;
  }
  return smallLongs.has(symbolOf(place) as Sym);
}

function isNotNegative(node: Expression): boolean {
  return rangeOf(node).min >= 0 && !node.proof?.mayBeMinusZero;
}

/** Whether numbers give a long expression's value exactly, and never -0. */
function canBeSmall(cx: Context, node: Expression): boolean {
  if (/^(Variable|FieldAccess|Current)$/.test(node.kind)) return isSmallPlace(cx, node);
  if (isWrite(node)) return isSmallPlace(cx, node.target);
  if (!node.proof || node.proof.mayFail || !isWithin(node.proof, SAFE)) return false;
  const operands = childrenOf(node).filter(isLong);
  if (!operands.every((operand) => canBeSmall(cx, operand))) return false;
  switch (node.kind) {
    case 'Literal':
      return node.proof.min >= 0 || !node.digits;
    case 'Conditional':
      return true;
    case 'Conversion':
      return !isReal(representationOf(node.operand)) || isNotNegative(node.operand);
    case 'Unary':
      return node.operator === '-' && !mayBeZero(node.operand);
    case 'Binary':
      if (node.operator === '*') return !mayBeZero(node) || operands.every(isNotNegative);
      return (
        /^[+-]$/.test(node.operator) ||
        (/^[/%]$/.test(node.operator) && operands.every(isNotNegative) && !mayBeZero(node.right))
      );
    case 'Call':
      return (
        isLibraryCall(node, CLOCKS) ||
        isLibraryCall(node, /^Math\.(abs|min|max)$/) ||
        (node.method.name === 'round' && !isOwn(node.method) && isNotNegative(node.arguments[0]))
      );
    default:
      return false;
  }
}

/** Rounding a large product cannot change how it compares with a small value, as in `(long) i * i <= n`. */
function comparesSmall(cx: Context, { left, right }: Node<'Binary'>): boolean {
  const isLargeProduct = (side: Expression, other: Expression) =>
    side.kind === 'Binary' &&
    side.operator === '*' &&
    side.proof?.mayFail === false &&
    [side.left, side.right, other].every((each) => canBeSmall(cx, each)) &&
    magnitudeOf(rangeOf(other)) < SAFE.max;
  return (
    (canBeSmall(cx, left) && canBeSmall(cx, right)) ||
    isLargeProduct(left, right) ||
    isLargeProduct(right, left)
  );
}

/** Whether a long's parent is content with a number. */
function takesNumber(cx: Context, node: Expression, parent: Node): boolean {
  switch (parent.kind) {
    case 'Local':
    case 'Field':
      return cx.smallLongs.has(parent.symbol);
    case 'Assignment':
    case 'Update':
      return isSmallPlace(cx, parent.target);
    case 'Call':
      return isLibraryCall(parent, /\.(print(ln)?|append|sleep|setSeed)$/);
    case 'Box': {
      const call = cx.flows.parents.get(cx.flows.parents.get(parent) as Node) as Node;
      const format = isLibraryCall(call, /\.(printf|format)$/) ? unwrapped(call.arguments[0]) : node;
      return (
        format.kind === 'Literal' &&
        typeof format.value === 'string' &&
        !/%[^a-zA-Z%]*[^\dsdn%$\-+, .(]/.test(format.value.replace(/%[\d.,-]*[fe]/g, ''))
      );
    }
    case 'Sequence':
      return parent.steps.at(-1) !== node || cx.flows.parents.get(parent)?.kind === 'For';
    default:
      return /^(Concatenation|Conversion|ExpressionStatement|For)$/.test(parent.kind);
  }
}

/** Marks the longs that are numbers. `widened` gets those of them that have to become a bigint. */
function mark(cx: Context, parent: Node, widened: Set<Node>): void {
  const isAllSmall =
    (isExpression(parent) && parent.isSmall && parent.kind !== 'Conversion') ||
    (isComparison(parent) && isLong(parent.left) && comparesSmall(cx, parent));
  for (const node of childrenOf(parent)) {
    if (isLong(node)) {
      const isWanted = isAllSmall || takesNumber(cx, node, parent);
      const isBestAsBigint =
        node.kind === 'Literal' ||
        node.kind === 'Conversion' ||
        (node.kind !== 'Call' && find(node, 'Variable', 'FieldAccess', 'Current', 'Call').length === 0);
      node.isSmall = Boolean(isAllSmall) || (canBeSmall(cx, node) && (isWanted || !isBestAsBigint));
      if (node.isSmall && !isWanted) widened.add(node);
    }
    mark(cx, node, widened);
  }
}

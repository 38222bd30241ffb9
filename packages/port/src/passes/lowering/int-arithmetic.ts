// Sums and products are the same modulo 2³² wherever they wrap. So an expression needs one `| 0`, at its top, as
// long as a number holds its exact value. It needs none where what takes it wraps it, or throws either way.
import { callGlobal, callLibrary, infix, literal, prefix } from '../../tree/make.js';
import type { Expression, Node, Range } from '../../tree/nodes.js';
import { mayBeZero } from '../../tree/queries.js';
import { exactRange, INTS, isWithin, LONGEST, rangeOf, SAFE } from '../../tree/ranges.js';
import { rewrite } from '../../tree/walk.js';
import { type Context, eachFile } from '../context.js';
import { mustBeChecked } from '../optimizing/choose-arrays.js';

/** An index in this range that wraps round is out of bounds both before and after. */
const BAD_EITHER_WAY: Range = { min: LONGEST - 2 ** 32, max: 2 ** 32 - 1 };
const BITWISE = /^([&|^~]|<<|>>>?)$/;

/** An expression that has yet to be wrapped, and the range of its exact value. */
type Unwrapped = Map<Expression, Range>;
type Operation = Node<'Binary' | 'Unary'>;

/** The factors of each product that wraps by itself, so that a longer one can take them in. */
const products = new WeakMap<Expression, Expression[]>();

export const lowerIntArithmetic = eachFile((file, cx) => {
  const unwrapped: Unwrapped = new Map();
  const spell = (node: Operation, parent: Node) => {
    if (node.type.kind !== 'int') return undefined;
    const result = node.kind === 'Unary' ? unary(node, unwrapped) : binary(node, unwrapped);
    const range = unwrapped.get(result);
    return !range || takesUnwrapped(cx, parent, range) ? result : wrapped(result);
  };
  rewrite(file, { Binary: spell, Unary: spell });
});

function takesUnwrapped(cx: Context, parent: Node, range: Range): boolean {
  switch (parent.kind) {
    case 'Binary':
    case 'Unary':
      return parent.type.kind === 'int' && !/^[/%]$/.test(parent.operator);
    case 'Conversion':
      if (/^(byte|short)$/.test(parent.type.kind))
        return parent.proof?.mayFail !== false && isWithin(range, INTS);
      return parent.type.kind === 'char';
    case 'Element':
      return isWithin(range, INTS) || (parent.proof?.mayFail !== false && isWithin(range, BAD_EITHER_WAY));
    case 'NewArray':
      return (
        cx.flagArrays.has(cx.flows.groupOf(parent)) ||
        mustBeChecked(cx, cx.flows.groupOf(parent), parent.type)
      );
    default:
      return false;
  }
}

function wrapped(node: Expression): Expression {
  const isQuotient = node.kind === 'Apply' && node.callee.kind === 'Property' && node.callee.name === 'trunc';
  return infix(isQuotient ? node.arguments[0] : node, '|', literal(0));
}

function mayDiffer({ proof }: Operation): boolean {
  return !proof || proof.mayFail || proof.mayBeMinusZero;
}

function unary(node: Node<'Unary'>, unwrapped: Unwrapped): Expression {
  const { operator, operand } = node;
  const result = prefix(operator, operand);
  const { min, max } = unwrapped.get(operand) ?? rangeOf(operand);
  if (operator === '-' && (mayDiffer(node) || unwrapped.has(operand)))
    unwrapped.set(result, { min: -max, max: -min });
  return result;
}

function binary(node: Node<'Binary'>, unwrapped: Unwrapped): Expression {
  const { operator, left, right } = node;
  const noted = (result: Expression, range: Range, isUnwrapped: boolean) => {
    if (isUnwrapped) unwrapped.set(result, range);
    return result;
  };
  const plain = infix(left, operator, right);
  if (operator === '>>>') return noted(plain, { min: 0, max: 2 ** 32 - 1 }, mayDiffer(node));
  if (BITWISE.test(operator)) return plain;
  if (operator === '/' || operator === '%') {
    if (mayBeZero(right)) return callLibrary(operator === '/' ? 'intDiv' : 'intRem', left, right);
    if (operator === '%') return noted(plain, INTS, mayDiffer(node));
    return noted(
      callGlobal('Math.trunc', plain),
      node.proof?.mayFail === false ? node.proof : { min: INTS.min, max: -INTS.min },
      mayDiffer(node),
    );
  }
  const isUnwrapped = mayDiffer(node) || unwrapped.has(left) || unwrapped.has(right);
  const [a, b] = [left, right].map((side) => unwrapped.get(side) ?? rangeOf(side));
  const range = exactRange(operator, a, b);
  if (!isUnwrapped || isWithin(range, SAFE)) return noted(plain, range, isUnwrapped);
  if (operator === '*') {
    const factors = [left, right].flatMap((side) => products.get(side) ?? side);
    const product =
      factors.length > 2 ? callLibrary('intProduct', ...factors) : callGlobal('Math.imul', ...factors);
    products.set(product, factors);
    return product;
  }
  const [first, second] = [left, right].map((side) => (unwrapped.has(side) ? wrapped(side) : side));
  return noted(infix(first, operator, second), exactRange(operator, INTS, INTS), true);
}

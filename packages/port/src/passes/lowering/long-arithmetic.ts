// A bigint never overflows, so an expression that may do so in Java gets one `toLong`, at its top.
import { callGlobal, callLibrary, infix, prefix } from '../../tree/make.js';
import type { Expression, Node } from '../../tree/nodes.js';
import { mayBeZero } from '../../tree/queries.js';
import { isWithin, rangeOf } from '../../tree/ranges.js';
import { childrenOf, rewrite } from '../../tree/walk.js';
import { eachFile } from '../context.js';

/** These give the same low 64 bits whether or not their operands have wrapped round. */
const MODULAR = /^([-+*&|^~]|<<)$/;
const SHIFTS: Record<string, string> = {
  '<<': 'longShiftLeft',
  '>>': 'longShiftRight',
  '>>>': 'longShiftRightUnsigned',
};

export const lowerLongArithmetic = eachFile((file) => {
  const unwrapped = new Set<Node>();
  const spell = (node: Node<'Binary' | 'Unary'>, parent: Node) => {
    if (node.type.kind !== 'long') return undefined;
    const result = node.kind === 'Unary' ? prefix(node.operator, node.operand) : binary(node);
    const mayOverflow = /^([-+*]|<<)$/.test(node.operator) && node.proof?.mayFail !== false;
    if (
      node.isSmall ||
      result.kind === 'Apply' ||
      !(mayOverflow || childrenOf(node).some((each) => unwrapped.has(each)))
    )
      return result;
    const isModular = (parent.kind === 'Binary' || parent.kind === 'Unary') && MODULAR.test(parent.operator);
    unwrapped.add(result);
    const isCutShort =
      parent.kind === 'Conversion' && parent.type.kind === 'int' && parent.proof?.mayFail !== false;
    return isModular || isCutShort ? result : callLibrary('toLong', result);
  };
  rewrite(file, { Binary: spell, Unary: spell });
});

function binary(node: Node<'Binary'>): Expression {
  const { operator, left, right } = node;
  const plain = infix(left, operator, right);
  if (node.isSmall) return operator === '/' ? callGlobal('Math.trunc', plain) : plain;
  if (operator === '%' && mayBeZero(right)) return callLibrary('longRem', left, right);
  if (operator === '/' && (mayBeZero(right) || node.proof?.mayFail !== false))
    return callLibrary('longDiv', left, right);
  if (!(operator in SHIFTS)) return plain;
  const isPlain =
    isWithin(rangeOf(right), { min: 0, max: 63 }) && (operator !== '>>>' || rangeOf(left).min >= 0);
  const distance: Expression = { kind: 'Conversion', operand: right, type: node.type };
  return isPlain ? infix(left, operator.slice(0, 2), distance) : callLibrary(SHIFTS[operator], left, right);
}

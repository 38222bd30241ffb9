// In JavaScript, -4 % 2 and Math.trunc(-0.5) are -0. An int has no such value, but it does harm only where its sign
// can be seen, as when it becomes a double.
import type { Sym } from '../../javac/tree.js';
import { isOwn } from '../../javac/types.js';
import type { Expression, Node } from '../../tree/nodes.js';
import { isLibraryCall, isReal, mayBeZero, representationOf, symbolOf } from '../../tree/queries.js';
import { rangeOf } from '../../tree/ranges.js';
import { find, isFunction } from '../../tree/walk.js';
import type { Context } from '../context.js';

export function ignoreZeroSigns(cx: Context): void {
  for (const node of cx.files.flatMap((file) => find(file, 'Binary', 'Unary', 'Conversion'))) {
    if (node.proof && node.type.kind === 'int')
      node.proof.mayBeMinusZero =
        node.proof.mayBeZero && makesMinusZero(node) && showsSign(cx, node, new Set());
  }
}

function mayBeNegative(node: Expression): boolean {
  return rangeOf(node).min < 0;
}

function makesMinusZero(node: Node<'Binary' | 'Unary' | 'Conversion'>): boolean {
  if (node.kind === 'Unary') return node.operator === '-';
  if (node.kind === 'Conversion')
    return (
      isReal(representationOf(node.operand)) &&
      (mayBeNegative(node.operand) || node.operand.proof?.mayBeMinusZero !== false)
    );
  const { operator, left, right } = node;
  if (operator === '*')
    return (mayBeZero(left) && mayBeNegative(right)) || (mayBeNegative(left) && mayBeZero(right));
  return operator === '/'
    ? mayBeNegative(left) || mayBeNegative(right)
    : operator === '%' && mayBeNegative(left);
}

function showsSign(cx: Context, node: Expression, seen: Set<Sym>): boolean {
  const parent = cx.flows.parents.get(node) as Node;
  const passesOn = () => showsSign(cx, parent as Expression, seen);
  switch (parent.kind) {
    case 'Binary':
    case 'Unary':
      return carriesSign(parent, node) && passesOn();
    case 'Conversion':
      return parent.type.kind !== 'char';
    case 'Conditional':
    case 'Sequence':
      return passesOn();
    case 'Local':
    case 'Field':
      return showsIn(cx, parent.symbol, seen);
    case 'Assignment':
    case 'Update':
      if (parent.target === node)
        return parent.kind === 'Update' && (passesOn() || showsInUpdate(cx, parent, seen));
      return passesOn() || showsIn(cx, symbolOf(parent.target), seen);
    case 'Return': {
      let code: Node = parent;
      while (!isFunction(code)) code = cx.flows.parents.get(code) as Node;
      return code.kind !== 'Method' || showsIn(cx, code.symbol, seen);
    }
    case 'Call':
    case 'New':
      if (isOwn(parent.method))
        return (
          cx.program.mayBeLambda(parent.method) ||
          showsIn(cx, cx.program.parametersOf(parent.method)[parent.arguments.indexOf(node)], seen)
        );
      return !isLibraryCall(parent, /\.(print(ln)?|append|charAt|substring|abs)$/);
    default:
      return !/^(Element|NewArray|Concatenation|Switch|ExpressionStatement|For)$/.test(parent.kind);
  }
}

/** Whether an operator can give -0 because of one operand. A result that can overflow is guarded anyway. */
function carriesSign(parent: Node<'Binary' | 'Unary'>, operand: Expression): boolean {
  if (!/^[-+*/%]$/.test(parent.operator) || !mayBeZero(parent)) return false;
  if (parent.kind === 'Unary') return false;
  if (/^[-/%]$/.test(parent.operator) && parent.left !== operand) return false;
  const other = parent.left === operand ? parent.right : parent.left;
  return !parent.proof?.mayFail && (!/^[-+]$/.test(parent.operator) || mayBeZero(other));
}

function showsInUpdate(cx: Context, { value }: Node<'Update'>, seen: Set<Sym>): boolean {
  return find(value, 'Current').some((current) => showsSign(cx, current, seen));
}

/** Whether the sign shows anywhere that a variable's value, or a method's result, goes. */
function showsIn(cx: Context, slot: Sym | undefined, seen: Set<Sym>): boolean {
  if (
    !slot ||
    (/^(FIELD|METHOD)$/.test(slot.kind) && !cx.shapes.isClosed(slot)) ||
    slot.owner?.kind === 'RECORD'
  )
    return true;
  if (seen.has(slot)) return false;
  seen.add(slot);
  return cx.flows.usesOf(slot).some((use) => showsSign(cx, use, seen));
}

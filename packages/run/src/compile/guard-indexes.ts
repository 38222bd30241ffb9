// Puts a guard on each index, as in `a[$$guards.index(a, a.length, i)]`.
// The access and the length stay in the student's code, where V8 has seen only one kind of array, and so stay fast.
import * as ts from 'typescript-7/ast';
import { type Checker, TypeFlags } from 'typescript-7/sync';
import { type Inspection, mayBe } from '../check/rule.js';
import {
  calledName,
  isAssignment,
  isCondition,
  isEquality,
  nodesIn,
  operatorOf,
  otherOperand,
  withBrackets,
} from '../syntax.js';
import { guard, type Rewriter } from './rewriter.js';

const CHARACTER_METHODS = /^(charAt|charCodeAt|codePointAt)$/;

/** Whether other code may run while an expression is evaluated, and change an array's length. */
const runsCode = (expression: ts.Node) =>
  nodesIn(expression).some(
    (node) => ts.isCallLikeExpression(node) || ts.isAwaitExpression(node) || ts.isYieldExpression(node),
  );

/**
 * Whether the program asks if there is an element at all, as in `args[0] ?? 'world'` or `if (!args[1])`. Java has no such
 * expressions, so none of them is a mistake that it would have stopped.
 */
function asksIfMissing(access: ts.Node, checker: Checker): boolean {
  const node = withBrackets(access);
  const { parent } = node;
  const isFirst = parent.pos === node.pos;
  if (ts.isTypeOfExpression(parent) || ts.isDeleteExpression(parent)) return true;
  if (isFirst && (operatorOf(parent) === '??' || Reflect.get(parent, 'questionDotToken'))) return true;
  if (isEquality(parent)) return otherOperand(node)?.getText() === 'undefined';
  if (!isCondition(node)) return false;
  const isFallback = isFirst && operatorOf(parent) === '||' && !isCondition(parent);
  const tested = isFallback ? TypeFlags.BooleanLike : TypeFlags.BooleanLike | TypeFlags.NumberLike;
  return !mayBe(checker.getTypeAtLocation(access), tested);
}

/** Holds what comes before a `[` or a `.`. Brackets would end an optional chain, so it is opened again. */
function holdReceiver(access: ts.AccessExpression, rewriter: Rewriter): string {
  const { expression, questionDotToken } = access;
  if (ts.isOptionalChain(expression) && !questionDotToken) {
    rewriter.wrap(expression, '', ts.isElementAccessExpression(access) ? '?.' : '?');
  }
  return rewriter.hold(expression);
}

function guardElement(access: ts.ElementAccessExpression, rewriter: Rewriter, mustBeSet: boolean): void {
  const { parent, expression, argumentExpression: index } = access;
  const isStored = ts.isBinaryExpression(parent) && isAssignment(parent) && parent.left === access;
  if (isStored && runsCode(parent.right)) {
    // Java works out the value before it looks at the index.
    rewriter.wrap(parent, `${guard('store')}(`, ')');
    rewriter.between(expression, index, ', (');
    rewriter.between(index, parent.right, '), ');
    return;
  }
  const array = holdReceiver(access, rewriter);
  const start =
    mustBeSet || runsCode(index)
      ? `${guard(mustBeSet ? 'setIndex' : 'lateIndex')}(${array}, `
      : `${guard(isStored ? 'storedIndex' : 'index')}(${array}, ${array}.length, `;
  if (operatorOf(index) === ',') rewriter.wrap(index, `${start}(`, '))');
  else rewriter.wrap(index, start, ')');
}

function guardStringMethod(call: ts.CallExpression, rewriter: Rewriter): void {
  const { expression: method, arguments: values } = call;
  if (!ts.isPropertyAccessExpression(method) || values.length === 0 || values.some(ts.isSpreadElement))
    return;
  const text = holdReceiver(method, rewriter);
  const start =
    method.name.text === 'substring'
      ? `...${guard('range')}(${text}, `
      : `${guard('index')}(${text}, ${text}.length, `;
  rewriter.wrapRange(values[0].getStart(), values[values.length - 1].end, start, ')');
}

/**
 * Guards indexes into arrays and strings. The guards let any other key of any other object pass.
 * @param updated the elements that must also have been set
 */
export function guardIndexes(
  { nodes, checker }: Inspection,
  rewriter: Rewriter,
  updated: Set<ts.Node>,
): void {
  const isStringMethod = (node: ts.Node): node is ts.CallExpression =>
    calledName(node) === 'substring' || CHARACTER_METHODS.test(calledName(node) ?? '');
  const isOnString = ({ expression: method }: ts.CallExpression) =>
    ts.isPropertyAccessExpression(method) &&
    mayBe(checker.getTypeAtLocation(method.expression), TypeFlags.StringLike | TypeFlags.Any);
  for (const node of nodes) {
    if (ts.isElementAccessExpression(node)) {
      const isNamed =
        ts.isStringLiteralLikeNode(node.argumentExpression) || ts.isSuperExpression(node.expression);
      if (updated.has(node)) guardElement(node, rewriter, true);
      else if (!isNamed && !asksIfMissing(node, checker)) guardElement(node, rewriter, false);
    } else if (isStringMethod(node) && isOnString(node) && !asksIfMissing(node, checker)) {
      guardStringMethod(node, rewriter);
    }
  }
}

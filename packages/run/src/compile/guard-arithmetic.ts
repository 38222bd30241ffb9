// Guards arithmetic that Java would stop, and that JavaScript would answer with NaN or Infinity.
import * as ts from 'typescript-7/ast';
import { TypeFlags } from 'typescript-7/sync';
import { type Inspection, withTypes } from '../check/rule.js';
import { calledName, isArithmetic, operatorOf, withBrackets, withoutBrackets } from '../syntax.js';
import { guard, type Rewriter } from './rewriter.js';

/** Operators on bits are left alone, since `x | 0` is a way to turn a missing value into 0. */
const CALCULATES = /^([-+*/%]|\*\*)$/;
const UPDATES = /^(\+\+|--|([-+*/%]|\*\*)=)$/;

/** Whether the program has an answer ready for NaN, as in `counts[word] + 1 || 1`. */
function hasFallback(calculation: ts.Node): boolean {
  const { parent, pos } = withBrackets(calculation);
  return parent.pos === pos && /^\|\|?$/.test(operatorOf(parent) ?? '');
}

/** Whether an operator reads a value, and does not write it. */
function isOperand(node: ts.Node): boolean {
  const { parent } = node;
  const operator = operatorOf(parent) ?? '';
  const isRead = UPDATES.test(operator)
    ? ts.isBinaryExpression(parent) && parent.right === node
    : CALCULATES.test(operator);
  return isRead && !hasFallback(parent);
}

const isAssertedCall = (node: ts.Node | undefined) =>
  node !== undefined &&
  ts.isNonNullExpression(node) &&
  ts.isCallExpression(node.expression) &&
  !ts.isOptionalChain(node.expression);

/** `counts.get(word)!` as an operand, or the name of a constant that holds it. */
function assertedOperands({ nodes, checker }: Inspection): ts.Node[] {
  const holders = nodes
    .filter(ts.isVariableDeclaration)
    .filter(({ initializer }) => isAssertedCall(initializer));
  const names = new Set(holders.map(({ name }) => name.getText()));
  const isHolder = (node: ts.Node) =>
    ts.isIdentifier(node) &&
    names.has(node.text) &&
    isOperand(node) &&
    holders.some((holder) => holder === checker.getSymbolAtLocation(node)?.valueDeclaration?.resolve());
  return nodes.filter((node) => (isAssertedCall(node) && isArithmetic(node.parent)) || isHolder(node));
}

/** Whether a file makes an array with nothing in its places. */
const makesHoles = ({ nodes }: Inspection) =>
  nodes.some(
    (node) =>
      ts.isCallOrNewExpression(node) &&
      node.arguments?.length === 1 &&
      node.expression.getText() === 'Array' &&
      calledName(node.parent.parent) !== 'fill',
  );

/** The elements in calculations that may never have been set: those of a record, or of a `new Array(n)`. */
function doubtfulElements(inspection: Inspection): ts.ElementAccessExpression[] {
  const { nodes, checker } = inspection;
  const elements = nodes
    .filter(ts.isElementAccessExpression)
    .filter((node) => !ts.isOptionalChain(node) && !ts.isSuperExpression(node.expression))
    .filter(
      (node) => isOperand(node) || (UPDATES.test(operatorOf(node.parent) ?? '') && !hasFallback(node.parent)),
    );
  if (makesHoles(inspection)) return elements;
  const receivers = withTypes(
    checker,
    elements.map(({ expression }) => expression),
  );
  return elements.filter((_, i) => receivers[i][1].isObjectType() && receivers[i][1].getStringIndexType());
}

/** Leaves out those that are joined to a string, where Java too would write "null". */
function numeric({ checker }: Inspection, operands: ts.Node[]): ts.Node[] {
  const results = withTypes(
    checker,
    operands.map(({ parent }) => parent),
  );
  return operands.filter((_, i) => results[i][1].flags & TypeFlags.NumberLike);
}

/** The divisor in `Math.trunc(a / b)`, which is how the manual writes Java's division of ints. */
function wholeDivisor(node: ts.Node): ts.Node[] {
  if (!ts.isCallExpression(node) || calledName(node) !== 'trunc' || node.arguments.length !== 1) return [];
  const division = withoutBrackets(node.arguments[0]);
  if (!ts.isBinaryExpression(division) || operatorOf(division) !== '/' || hasFallback(node)) return [];
  return ts.isNumericLiteral(division.right) && Number(division.right.text) !== 0 ? [] : [division.right];
}

/** Returns the elements, such as that of `counts[word]++`, which must be there before they are changed. */
export function guardArithmetic(inspection: Inspection, rewriter: Rewriter): Set<ts.Node> {
  for (const node of inspection.nodes.flatMap(wholeDivisor)) rewriter.wrap(node, `${guard('divisor')}(`, ')');
  for (const node of numeric(inspection, assertedOperands(inspection))) {
    rewriter.wrap(node, `${guard('present')}(`, ')');
  }
  const elements = doubtfulElements(inspection);
  for (const node of numeric(inspection, elements.filter(isOperand))) {
    rewriter.wrap(node, `${guard('element')}(`, ')');
  }
  return new Set(elements.filter((node) => !isOperand(node)));
}

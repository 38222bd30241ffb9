import * as ts from 'typescript-7/ast';
import { type Checker, SymbolFlags, type Type, TypeFlags } from 'typescript-7/sync';
import {
  calledName,
  isAssignment,
  isCondition,
  isEquality,
  isLogical,
  isOrdering,
  isWholeCondition,
  operatorOf,
  quote,
  withoutBrackets,
} from '../../syntax.js';
import { type Finding, type Inspection, withTypes } from '../rule.js';

const isLiteral = (node: ts.Node): boolean =>
  ts.isLiteralExpression(node) ||
  (operatorOf(node) === '-' && ts.isPrefixUnaryExpression(node) && isLiteral(node.operand));

/** Double brackets say that an assignment is meant. A formatter adds them to `if (x = 5)` too, which never is. */
export function* assignmentsAsConditions({ nodes }: Inspection): Iterable<Finding> {
  for (const node of nodes) {
    if (!ts.isBinaryExpression(node) || !isAssignment(node) || !isCondition(node)) continue;
    if (!isWholeCondition(node) && !isLiteral(node.right)) continue;
    if (/^\s*=!/.test(node.getText().slice(node.left.getText().length))) {
      yield { node, message: '=! does not compare.', advice: 'Write !==.' };
      continue;
    }
    const ifMeant = isLiteral(node.right)
      ? ''
      : ' If you mean to assign, put it inside a second pair of brackets.';
    yield {
      node,
      message: `This condition gives ${quote(node.left)} a new value: a single = does not compare.`,
      advice: `To compare, write ${quote(node.left)} === ${quote(node.right)}.${ifMeant}`,
    };
  }
}

/** Whether a name is a constant that was surely meant to be compared too, as in `day === SATURDAY || SUNDAY`. */
function isSecondChoice(node: ts.Node, comparison: ts.Node, checker: Checker): boolean {
  const operators = `${operatorOf(comparison)} ${operatorOf(node.parent)}`;
  if (!ts.isIdentifier(node) || !/^(===? \|\||!==? &&)$/.test(operators)) return false;
  return (checker.getTypeAtLocation(node).flags & (TypeFlags.NumberLiteral | TypeFlags.StringLiteral)) !== 0;
}

/** As in `day === 6 || 7`. */
export function* halfComparisons({ nodes, checker }: Inspection): Iterable<Finding> {
  for (const both of nodes) {
    if (!ts.isBinaryExpression(both) || !isLogical(both) || !isCondition(both)) continue;
    const [before, node] = [both.left, both.right].map(withoutBrackets);
    if (!ts.isBinaryExpression(before) || !(isEquality(before) || isOrdering(before))) continue;
    if (!isLiteral(node) && !isSecondChoice(node, before, checker)) continue;
    yield {
      node,
      message: `${quote(node)} is not compared with anything: each side of ${operatorOf(both)} must be a whole condition.`,
      advice: `Write ${quote(before)} ${operatorOf(both)} ${quote(before.left)} ${operatorOf(before)} ${quote(node)}.`,
    };
  }
}

/** Any number but 0 counts as true, and so does the -1 that says "not found". */
export function* positionsAsConditions({ nodes }: Inspection): Iterable<Finding> {
  for (const node of nodes) {
    const name = calledName(node) ?? '';
    if (!/^(indexOf|lastIndexOf|findIndex)$/.test(name) || !isCondition(node)) continue;
    if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) continue;
    // `a.indexOf(x) || y` may be a way to choose a number.
    if (isLogical(node.parent) && !isCondition(node.parent)) continue;
    yield {
      node,
      message: `${name} gives a position, or -1, and not true or false.`,
      advice: `To ask if it is there, write ${quote(node)} >= 0.`,
    };
  }
}

/** Whether `<` would go by an object's text, though its class has not chosen one. */
function hasNoOrder(type: Type, checker: Checker): boolean {
  if (checker.isArrayType(type)) return true;
  if (!type.isObjectType() || !((type.getSymbol()?.flags ?? 0) & SymbolFlags.Class)) return false;
  return !type.getProperties().some(({ name }) => /^(valueOf|toString|__@toPrimitive.*)$/.test(name));
}

export function* orderedObjects({ nodes, checker }: Inspection): Iterable<Finding> {
  const comparisons = nodes.filter(ts.isBinaryExpression).filter(isOrdering);
  const lefts = withTypes(
    checker,
    comparisons.map(({ left }) => left),
  );
  for (const [i, [left, type]] of lefts.entries()) {
    const node = comparisons[i];
    if (!hasNoOrder(type, checker)) continue;
    const operator = operatorOf(node);
    yield {
      node,
      message: `${operator} cannot compare ${checker.isArrayType(type) ? 'arrays' : 'objects'}.`,
      advice: type.getProperty('compareTo')
        ? `Write ${quote(left)}.compareTo(${quote(node.right)}) ${operator} 0.`
        : 'Compare a number or a string from each.',
    };
  }
}

export function* repeatedCases({ nodes }: Inspection): Iterable<Finding> {
  for (const block of nodes.filter(ts.isCaseBlock)) {
    const seen = new Set<string>();
    for (const { expression: node } of block.clauses.filter(ts.isCaseClause)) {
      if (!isLiteral(node) && !ts.isIdentifier(node) && !ts.isPropertyAccessExpression(node)) continue;
      const label = ts.isStringLiteralLikeNode(node) ? `'${node.text}` : node.getText();
      if (seen.has(label)) {
        yield {
          node,
          message: `This switch already has a case for ${quote(node)}, so this one is never chosen.`,
          advice: 'Change one of the two, or remove it.',
        };
      }
      seen.add(label);
    }
  }
}

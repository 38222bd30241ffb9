import * as ts from 'typescript-7/ast';
import {
  enclosing,
  isEquality,
  isLogical,
  nodesIn,
  operatorOf,
  quote,
  withoutBrackets,
} from '../../syntax.js';
import { type Finding, type Inspection, isPrimitive, withTypes } from '../rule.js';

const CALCULATES = /^([-+*/%&|^!~]|\*\*|<<|>>>?|[<>]=?|[=!]==?)$/;

/** Whether an expression only works out a value. `done || work()` is a way to write an `if`. */
function onlyCalculates(expression: ts.Node): boolean {
  const node = withoutBrackets(expression);
  if (ts.isConditionalExpression(node))
    return onlyCalculates(node.whenTrue) && onlyCalculates(node.whenFalse);
  if (ts.isBinaryExpression(node) && isLogical(node)) return onlyCalculates(node.right);
  if (operatorOf(node)) return CALCULATES.test(operatorOf(node) ?? '');
  return (
    ts.isIdentifier(node) ||
    ts.isAccessExpression(node) ||
    ts.isNumericLiteral(node) ||
    ts.isTemplateExpression(node)
  );
}

function adviceFor(node: ts.Node): string {
  const owner = node.parent.parent;
  if (ts.isParenthesizedExpression(node) && ts.isIfStatement(owner) && owner.elseStatement === node.parent)
    return `An else has no condition: write else if ${quote(node)}.`;
  if (ts.isBinaryExpression(node)) {
    const [left, right, operator = ''] = [quote(node.left), quote(node.right), operatorOf(node)];
    if (isEquality(node) && operator.startsWith('='))
      return `To give ${left} a value, write ${left} = ${right}.`;
    const isVariable = ts.isIdentifier(node.left) || ts.isAccessExpression(node.left);
    if (isVariable && /^[-+*/%]$/.test(operator))
      return `To change ${left}, write ${left} ${operator}= ${right}.`;
  }
  return 'Print it, return it, or keep it in a variable.';
}

/** What Java calls "not a statement", such as `count + 1;`. */
export function* unusedValues({ nodes }: Inspection): Iterable<Finding> {
  const expressions = nodes.flatMap((node) => {
    if (ts.isForStatement(node)) return node.incrementor ?? [];
    return ts.isExpressionStatement(node) ? node.expression : [];
  });
  for (const node of expressions.filter(onlyCalculates)) {
    yield {
      node,
      message: `${quote(node)} works out a value, and does nothing with it.`,
      advice: adviceFor(node),
    };
  }
}

export function* thrownValues({ nodes, checker }: Inspection): Iterable<Finding> {
  const thrown = nodes.filter(ts.isThrowStatement).map(({ expression }) => expression);
  for (const [node, type] of withTypes(checker, thrown)) {
    if (!isPrimitive(type)) continue;
    yield {
      node,
      message: 'Only an error can be thrown, since nothing else remembers its line.',
      advice: `Write throw new Error(${quote(node)}).`,
    };
  }
}

export const BARE_RETURN = {
  message: 'This return has no value, but the function should give one.',
  advice: 'Return a value, on the same line. If there is none to give, throw an error.',
};

/** A declared return type settles the matter, and so does that of a callback, which is declared elsewhere. */
export function* bareReturns({ nodes, checker }: Inspection): Iterable<Finding> {
  const returns = nodes.filter(ts.isReturnStatement);
  const ownerOf = (node: ts.Node) => enclosing(node, ts.isFunctionLikeDeclaration);
  for (const node of returns.filter(({ expression }) => !expression)) {
    const owner = ownerOf(node);
    if (!owner || !(ts.isFunctionDeclaration(owner) || ts.isMethodDeclaration(owner)) || owner.type) continue;
    const values = returns.flatMap((other) => (ownerOf(other) === owner && other.expression) || []);
    if (withTypes(checker, values).some(([, type]) => isPrimitive(type))) yield { node, ...BARE_RETURN };
  }
}

/** Whether a statement comes straight after a jump or an endless loop. Java refuses no other unreachable code. */
export function isUnreachable(statement: ts.Node): boolean {
  const siblings = [...statement.parent.childrenIter()];
  const before = siblings[siblings.indexOf(statement) - 1];
  return before !== undefined && isDeadEnd(before);
}

function isDeadEnd(node: ts.Node | undefined): boolean {
  if (!node) return false;
  if (ts.isBlock(node)) return node.statements.some(isDeadEnd);
  if (ts.isIfStatement(node)) return isDeadEnd(node.thenStatement) && isDeadEnd(node.elseStatement);
  if (ts.isWhileStatement(node) || ts.isDoStatement(node) || ts.isForStatement(node)) {
    const condition = ts.isForStatement(node) ? node.condition : node.expression;
    // The compiler has found that no break is reached. One may still follow a call that never returns.
    return (!condition || ts.isTrueLiteral(condition)) && !nodesIn(node).some(ts.isBreakStatement);
  }
  return ts.isReturnStatement(node) || ts.isThrowStatement(node) || ts.isBreakOrContinueStatement(node);
}

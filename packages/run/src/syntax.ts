// Small questions about a syntax tree.
import * as ts from 'typescript-7/ast';

/** A node and all that is inside it, in the order of the text. */
export function nodesIn(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  // Not recursive: a sum of thousands of terms is a tree of that depth.
  for (const pending = [root]; pending.length > 0; ) {
    const node = pending.pop() as ts.Node;
    nodes.push(node);
    for (const child of [...node.childrenIter()].reverse()) pending.push(child);
  }
  return nodes;
}

/** The nearest node round this one that passes a test. */
export function enclosing(node: ts.Node, test: (node: ts.Node) => boolean): ts.Node | undefined {
  let outer: ts.Node | undefined = node.parent;
  while (outer && !test(outer)) outer = outer.parent;
  return outer;
}

export const isInside = (node: ts.Node, outer: ts.Node): boolean =>
  node.pos >= outer.pos && node.end <= outer.end;

/** An expression with the brackets round it. */
export function withBrackets(node: ts.Node): ts.Node {
  return ts.isParenthesizedExpression(node.parent) ? withBrackets(node.parent) : node;
}

export function withoutBrackets(node: ts.Node): ts.Node {
  return ts.isParenthesizedExpression(node) ? withoutBrackets(node.expression) : node;
}

/** The operator of an expression such as `a + b`, `!a` or `a++`. */
export function operatorOf(node: ts.Node): string | undefined {
  if (ts.isBinaryExpression(node)) return ts.tokenToString(node.operatorToken.kind);
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node))
    return ts.tokenToString(node.operator);
  return undefined;
}

const oneOf = (operators: string) => {
  const set = new Set<string | undefined>(operators.split(' '));
  return (node: ts.Node): boolean => set.has(operatorOf(node));
};

export const isAssignment = oneOf('=');
export const isLogical = oneOf('&& ||');
export const isEquality = oneOf('== != === !==');
export const isOrdering = oneOf('< <= > >=');
export const isArithmetic = oneOf('+ - * / % ** & | ^ ~ << >> >>> += -= *= /= %= **= ++ --');

/** The other side of the operator that an expression stands beside. */
export function otherOperand(node: ts.Node): ts.Node | undefined {
  const { parent } = node;
  if (!ts.isBinaryExpression(parent)) return undefined;
  return parent.left === node ? parent.right : parent.left;
}

/** Whether an expression is all that stands between the brackets of an `if` or a loop, or before a `?`. */
export function isWholeCondition(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isForStatement(parent) || ts.isConditionalExpression(parent)) return parent.condition === node;
  const isTest = ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent);
  return isTest && parent.expression === node;
}

/** Whether an expression is asked only if it is true or false. */
export function isCondition(node: ts.Node): boolean {
  const whole = withBrackets(node);
  const { parent } = whole;
  if (isWholeCondition(whole) || operatorOf(parent) === '!') return true;
  return ts.isBinaryExpression(parent) && isLogical(parent) && (parent.left === whole || isCondition(parent));
}

/** The name that a call uses: `println` in `StdOut.println(x)`. */
export function calledName(node: ts.Node): string | undefined {
  if (!ts.isCallExpression(node)) return undefined;
  const callee = ts.isPropertyAccessExpression(node.expression) ? node.expression.name : node.expression;
  return ts.isIdentifier(callee) ? callee.text : undefined;
}

export const isImportMeta = (node: ts.Node): boolean => ts.isMetaProperty(node) && node.name.text === 'meta';

type Loop = ts.ForStatement | ts.ForInStatement | ts.ForOfStatement | ts.WhileStatement | ts.DoStatement;

export const isLoop = (node: ts.Node): node is Loop => ts.isIterationStatement(node, false);

/** A node's text, on one line and short enough for a sentence. */
export function quote(node: ts.Node): string {
  const text = node.getText().replace(/\s+/g, ' ');
  return text.length > 50 ? `${text.slice(0, 47)}...` : text;
}

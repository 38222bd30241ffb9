// V8 ends the whole process when memory runs out, with no exception and no line. These guards throw just before it would.
import * as ts from 'typescript-7/ast';
import type { Inspection } from '../check/rule.js';
import { calledName, enclosing, isAssignment, isLoop, operatorOf } from '../syntax.js';
import { guard, type Rewriter } from './rewriter.js';

const makesObject = (node: ts.Node) =>
  ts.isNewExpression(node) || ts.isArrayLiteralExpression(node) || ts.isObjectLiteralExpression(node);

/** Whether a node can make something that a loop then keeps. */
function allocates(node: ts.Node, { checker }: Inspection): boolean {
  if (ts.isCallExpression(node)) return !node.expression.getText().startsWith('Math.');
  if (makesObject(node) || ts.isTemplateExpression(node) || ts.isArrowFunction(node)) return true;
  const isAssigned = /^\+?=$/.test(operatorOf(node) ?? '');
  return isAssigned && checker.getTypeAtLocation(node).id === checker.getStringType().id;
}

/** Makes each loop that can allocate, and each function that makes objects, look at the memory now and then. */
function guardRepetition(
  inspection: Inspection,
  rewriter: Rewriter,
  newSite: () => number,
  inEveryLoop: boolean,
): void {
  const repeaters = new Set<ts.Node>(inEveryLoop ? inspection.nodes.filter(isLoop) : []);
  for (const node of inspection.nodes) {
    const repeater = enclosing(node, (outer) => isLoop(outer) || ts.isFunctionLikeDeclaration(outer));
    if (!repeater || repeaters.has(repeater)) continue;
    if (isLoop(repeater) ? allocates(node, inspection) : makesObject(node)) repeaters.add(repeater);
  }
  for (const repeater of repeaters) {
    const body: ts.Node | undefined = isLoop(repeater) ? repeater.statement : Reflect.get(repeater, 'body');
    if (!body) continue;
    const look = `${guard('memory')}(${newSite()})`;
    if (ts.isBlock(body)) rewriter.wrapRange(body.getStart() + 1, body.end - 1, `${look};`, '');
    else if (isLoop(repeater)) rewriter.wrap(body, `{${look};`, '}');
    else rewriter.wrap(body, `(${look}, `, ')');
  }
}

function guardLength(node: ts.Node, rewriter: Rewriter): void {
  const isSpread = ts.isArrayLiteralExpression(node) && node.elements.some(ts.isSpreadElement);
  if (isSpread ? isStoredValue(node) : calledName(node) === 'push' && ts.isExpressionStatement(node.parent)) {
    rewriter.wrap(node, `${guard('grown')}(`, ')');
  } else if (
    ts.isCallOrNewExpression(node) &&
    node.arguments?.[0] &&
    !ts.isSpreadElement(node.arguments[0])
  ) {
    const callee = node.expression.getText();
    const isSized = callee === 'Array' ? node.arguments.length === 1 : callee === 'Array.from';
    if (isSized) rewriter.wrap(node.arguments[0], `${guard('size')}(`, ')');
  }
}

const isStoredValue = (node: ts.Node) => isAssignment(node.parent) && node.pos !== node.parent.pos;

/** `newSite` numbers the places that look at the memory, across all of a program's files. */
export function guardMemory(
  inspection: Inspection,
  rewriter: Rewriter,
  newSite: () => number,
  inEveryLoop: boolean,
): void {
  guardRepetition(inspection, rewriter, newSite, inEveryLoop);
  for (const node of inspection.nodes) guardLength(node, rewriter);
}

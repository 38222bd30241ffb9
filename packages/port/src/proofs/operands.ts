import type { Expression } from '../tree/nodes.js';
import { isPure } from '../tree/queries.js';
import type { Interpreter } from './interpreter.js';
import { type Value, withoutBounds } from './value.js';

const PURE = new WeakMap<Expression, boolean>();

/** Whether working out an expression leaves every variable as it was. */
export function changesNothing(node: Expression): boolean {
  if (!PURE.has(node)) PURE.set(node, isPure(node));
  return PURE.get(node) as boolean;
}

/** Works out expressions in order. A value loses its bounds if a later one may change the variables in them. */
export function evaluateAll(interpreter: Interpreter, nodes: Expression[]): Value[] {
  const lastChange = nodes.findLastIndex((node) => !changesNothing(node));
  return nodes.map((node, i) =>
    i < lastChange ? withoutBounds(interpreter.evaluate(node)) : interpreter.evaluate(node),
  );
}

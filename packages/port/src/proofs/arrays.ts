// The making of arrays, and their elements.
import type { Type } from '../javac/tree.js';
import { elementOf, isPrimitive } from '../javac/types.js';
import type { Expression, Node } from '../tree/nodes.js';
import { symbolOf } from '../tree/queries.js';
import { rangeOfType } from '../tree/ranges.js';
import { some } from '../tree/walk.js';
import type { Interpreter } from './interpreter.js';
import { changesNothing, evaluateAll } from './operands.js';
import { learn } from './refinement.js';
import { between, isBottom, leastDifference, NOTHING, NULL, narrowed, shifted, type Value } from './value.js';

export function defaultOf(type: Type): Value {
  return isPrimitive(type) ? between(0, 0) : NULL;
}

export function newArray(interpreter: Interpreter, node: Node<'NewArray'>): Value {
  const { summaries, flows } = interpreter.setting;
  let sizes = evaluateAll(interpreter, node.sizes);
  const lengths = node.sizes.map((_, i) => rangeOfType(node.sizes.slice(0, i).reduce(elementOf, node.type)));
  if (node.sizes.every(changesNothing)) {
    // An inner length may be too large for an array if there are no rows, but never negative.
    for (const [i, size] of node.sizes.entries()) learn(interpreter, size, i === 0 ? lengths[0] : { min: 0 });
    // A size that is now known not to have wrapped round has more to say.
    sizes = evaluateAll(interpreter, node.sizes);
  }
  if (sizes.some(isBottom)) return NOTHING;
  const [length, ...inner] = sizes.map((size, i) => narrowed(size, lengths[i]));
  let [group, type] = [flows.groupOf(node), elementOf(node.type)];
  for (const row of inner) {
    summaries.addElement(group, row, type);
    [group, type] = [group.rows, elementOf(type)];
  }
  summaries.addElement(group, defaultOf(type), type);
  return length;
}

export function arrayLiteral(interpreter: Interpreter, node: Node<'ArrayLiteral'>): Value {
  const { summaries, flows } = interpreter.setting;
  for (const item of node.items)
    summaries.addElement(flows.groupOf(node), interpreter.evaluate(item), elementOf(node.type));
  return between(node.items.length, node.items.length);
}

/** Works out an element's array and index. `then` is worked out before they are checked. */
export function locate(
  interpreter: Interpreter,
  node: Node<'Element'>,
  then?: Expression,
): { mayFail: boolean; last: Value } {
  const values = evaluateAll(interpreter, [node.array, node.index, ...(then ? [then] : [])]);
  const [array, index] = values;
  const mayFail = index.min < 0 || leastDifference(array, index) < 1;
  if (!then || changesNothing(then)) {
    const isArrayKept = changesNothing(node.index);
    if (isArrayKept) learn(interpreter, node.array, { mayBeNull: false, min: 1 });
    const longest = Math.min(array.max, rangeOfType(node.array.type).max);
    const inside = { min: 0, max: longest - 1, atMost: shifted(array.atMost, -1) };
    if (!trustStep(interpreter, node.index, narrowed(index, inside), then))
      learn(interpreter, node.index, inside);
  }
  return { mayFail, last: values[values.length - 1] };
}

/**
 * If the `i++` in `a[i++]` wraps round, the index is bad and the method is left at once. So where nothing can see
 * the variable again, the step needs no guard.
 */
function trustStep(
  interpreter: Interpreter,
  node: Expression,
  index: Value,
  then: Expression | undefined,
): boolean {
  if (
    node.kind !== 'Update' ||
    node.form === 'compound' ||
    node.target.kind !== 'Variable' ||
    interpreter.watchers.length > 0
  )
    return false;
  const { value, target } = node;
  if (
    value.kind !== 'Binary' ||
    !value.proof?.mayFail ||
    (then && some(then, (each) => symbolOf(each) === target.symbol))
  )
    return false;
  value.proof.mayFail = false;
  const step = node.form === 'prefix' ? 0 : value.operator === '+' ? 1 : -1;
  interpreter.write(target.symbol, between(index.min + step, index.max + step));
  return true;
}

export function elementValue(interpreter: Interpreter, node: Node<'Element'>): Value {
  const { summaries, flows } = interpreter.setting;
  return summaries.elementOf(flows.groupOf(node.array), node.type);
}

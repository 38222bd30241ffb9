// What the variables in an expression must be, once something is known of its value.
import type { Expression } from '../tree/nodes.js';
import { isLibraryCall } from '../tree/queries.js';
import { isWithin, rangeOfType } from '../tree/ranges.js';
import type { Interpreter } from './interpreter.js';
import { isRealType, NO_BOUNDS, shifted, type Value } from './value.js';

/** `node` has just been worked out, and nothing has changed since. */
export function learn(interpreter: Interpreter, node: Expression, more: Partial<Value>): void {
  const symbol = interpreter.variableIn(node);
  if (symbol) interpreter.learn(symbol, more);
  else if (node.kind === 'Length') learn(interpreter, node.array, more);
  else if (isLibraryCall(node, /^String\.length$/) && node.receiver) learn(interpreter, node.receiver, more);
  else if (node.kind === 'Assignment' || (node.kind === 'Update' && node.form !== 'postfix'))
    learn(interpreter, node.target, more);
  else if (node.kind === 'Upcast' || node.kind === 'Cast' || node.kind === 'NotNull')
    learn(interpreter, node.operand, { mayBeNull: more.mayBeNull, classes: more.classes });
  else if (node.kind === 'Conversion') learnBeforeConversion(interpreter, node.operand, node, more);
  else if (
    node.kind === 'Binary' &&
    node.type.kind === 'int' &&
    /^[+-]$/.test(node.operator) &&
    node.right.kind === 'Literal'
  )
    learnBeforeStep(
      interpreter,
      node.left,
      Number(node.right.value) * (node.operator === '+' ? 1 : -1),
      more,
    );
}

function learnBeforeConversion(
  interpreter: Interpreter,
  operand: Expression,
  { type }: Expression,
  more: Partial<Value>,
): void {
  if (isRealType(operand.type) || !isWithin(rangeOfType(operand.type), rangeOfType(type))) return;
  if (!isRealType(type)) learn(interpreter, operand, more);
  else if (type.kind === 'double' && operand.type.kind !== 'long')
    learn(interpreter, operand, {
      min: Math.ceil(more.min ?? -Infinity),
      max: Math.floor(more.max ?? Infinity),
    });
}

/** Of `operand + step`. It says nothing if the sum may have wrapped round. */
function learnBeforeStep(
  interpreter: Interpreter,
  operand: Expression,
  step: number,
  more: Partial<Value>,
): void {
  const limits = rangeOfType(operand.type);
  const { min = limits.min, max = limits.max, atLeast = NO_BOUNDS, atMost = NO_BOUNDS } = more;
  const symbol = interpreter.variableIn(operand);
  const known = symbol ? interpreter.read(symbol) : limits;
  const isUnwrapped =
    step > 0
      ? min >= limits.min + step || known.max + step <= limits.max
      : max <= limits.max + step || known.min + step >= limits.min;
  if (isUnwrapped)
    learn(interpreter, operand, {
      min: min - step,
      max: max - step,
      atLeast: shifted(atLeast, -step),
      atMost: shifted(atMost, -step),
    });
}

import type { Sym, Type } from '../javac/tree.js';
import { isField, isOwn, isPrimitive, isString, isSubtype } from '../javac/types.js';
import type { Expression, Node } from '../tree/nodes.js';
import { symbolOf } from '../tree/queries.js';
import { rangeOfType } from '../tree/ranges.js';
import { childrenOf, isExpression } from '../tree/walk.js';
import { convert, negate, type Outcome, operate, roundedOut } from './arithmetic.js';
import { arrayLiteral, elementValue, locate, newArray } from './arrays.js';
import { call } from './calls.js';
import { isTest, truthOf } from './conditions.js';
import { runClass, runLambda } from './functions.js';
import type { Exit, Interpreter } from './interpreter.js';
import { changesNothing, evaluateAll } from './operands.js';
import { learn } from './refinement.js';
import { forgetIn, joinStates } from './state.js';
import {
  anyOf,
  between,
  isBottom,
  isRealType,
  join,
  NOTHING,
  NULL,
  narrowed,
  type Value,
  withoutBounds,
} from './value.js';

export function evaluate(interpreter: Interpreter, node: Expression): Value {
  if (!interpreter.state) return NOTHING;
  const result = outcomeOf(interpreter, node);
  const { value, mayFail } = 'value' in result ? result : { value: result, mayFail: false };
  // An operation that always fails ends the run, and must still be seen to fail.
  interpreter.note(node, mayFail && isBottom(value) ? anyOf(node.type, true) : value, mayFail);
  return interpreter.state ? value : NOTHING;
}

function outcomeOf(interpreter: Interpreter, node: Expression): Value | Outcome {
  if (
    isTest(node) &&
    node.type.kind === 'boolean' &&
    (node.kind !== 'Binary' || !/^[&|^]$/.test(node.operator))
  )
    return truthOf(interpreter, node);
  const { type } = node;
  switch (node.kind) {
    case 'Literal':
      return constant(node.value, type);
    case 'Variable':
      return interpreter.read(node.symbol);
    case 'FieldAccess':
      return fieldValue(interpreter, node);
    case 'Current':
      return interpreter.current as Value;
    case 'Length':
      return narrowed(dereferenced(interpreter, node.array), {
        ...rangeOfType(node.array.type),
        mayBeNull: false,
      });
    case 'Element':
      return { ...locate(interpreter, node), value: elementValue(interpreter, node) };
    case 'NewArray':
      return newArray(interpreter, node);
    case 'ArrayLiteral':
      return arrayLiteral(interpreter, node);
    case 'Binary':
      return binary(interpreter, node);
    case 'Unary':
      return negate(node.operator, interpreter.evaluate(node.operand), type);
    case 'Conversion':
      return convert(interpreter.evaluate(node.operand), node.operand.type, type);
    case 'Box':
      return isBottom(interpreter.evaluate(node.operand)) ? NOTHING : anyOf(type);
    case 'Unbox':
      return isBottom(dereferenced(interpreter, node.operand)) ? NOTHING : anyOf(type);
    case 'NotNull':
      return { ...dereferenced(interpreter, node.operand), mayBeNull: false };
    case 'Upcast':
      return interpreter.evaluate(node.operand);
    case 'Cast':
      return cast(interpreter, node);
    case 'Assignment':
      return assignment(interpreter, node);
    case 'Update':
      return update(interpreter, node);
    case 'Conditional':
      return conditional(interpreter, node);
    case 'Sequence':
      return node.steps.map((step) => interpreter.evaluate(step))[node.steps.length - 1];
    case 'SwitchExpression':
      return switchExpression(interpreter, node);
    case 'Lambda':
      runLambda(interpreter, node);
      return anyOf(type);
    case 'New':
    case 'Call': {
      const outcome = call(interpreter, node);
      if (node.kind === 'New' && node.body) {
        // Its initializers have run.
        interpreter.forgetFields();
        runClass(interpreter, node.body);
      }
      return outcome;
    }
    default:
      return other(interpreter, node);
  }
}

function constant(value: Node<'Literal'>['value'], type: Type): Value {
  if (value === null) return NULL;
  const number =
    typeof value !== 'string' ? Number(value) : type.kind === 'char' ? value.charCodeAt(0) : value.length;
  if (Number.isNaN(number)) return anyOf(type);
  const range = { min: number + 0, max: number + 0 };
  const { min, max } = type.kind === 'long' ? roundedOut(range) : range;
  return { ...between(min, max), mayBeMinusZero: Object.is(number, -0) };
}

function constantOf({ constant: text = '', type }: Sym): Value {
  return constant(
    type.kind === 'char' || isString(type) ? text : type.kind === 'boolean' ? text === 'true' : Number(text),
    type,
  );
}

/** An expression that throws if it is null. */
function dereferenced(interpreter: Interpreter, node: Expression): Value {
  const value = interpreter.evaluate(node);
  learn(interpreter, node, { mayBeNull: false });
  return value;
}

function fieldValue(interpreter: Interpreter, node: Node<'FieldAccess'>): Value {
  const { symbol, object, type } = node;
  if (object) dereferenced(interpreter, object);
  if (symbol.constant !== undefined) return constantOf(symbol);
  if (!isOwn(symbol)) return symbol.name === 'SAMPLE_RATE' ? between(44100, 44100) : anyOf(type);
  return interpreter.variableIn(node) ? interpreter.read(symbol) : interpreter.summaryOf(symbol);
}

function binary(interpreter: Interpreter, node: Node<'Binary'>): Value | Outcome {
  const { operator, type } = node;
  const [a, b] = evaluateAll(interpreter, [node.left, node.right]);
  if (type.kind === 'boolean') return anyOf(type);
  const outcome =
    interpreter.setting.counters.step(node, a, b, type) ??
    midpoint(interpreter, node, a) ??
    operate(operator, a, b, type);
  if (/^[/%]$/.test(operator) && !isRealType(type)) learn(interpreter, node.right, { isNonZero: true });
  return outcome;
}

/** `lo + (hi - lo) / 2` lies between the two. */
function midpoint(
  interpreter: Interpreter,
  { operator, left, right, type }: Node<'Binary'>,
  low: Value,
): Value | undefined {
  const isHalf =
    right.kind === 'Binary' &&
    right.operator === '/' &&
    right.right.kind === 'Literal' &&
    Number(right.right.value) >= 1;
  if (operator !== '+' || type.kind !== 'int' || !isHalf || !changesNothing(right)) return undefined;
  const span = right.left;
  const isSpan =
    span.kind === 'Binary' &&
    span.operator === '-' &&
    left.kind === 'Variable' &&
    symbolOf(span.right) === left.symbol;
  if (!isSpan || span.proof?.mayFail !== false) return undefined;
  const high = interpreter.evaluate(span.left);
  // Zero may lie between two numbers that are not zero.
  const middle = { ...join(low, high), isNonZero: false };
  if (span.proof.min < 0) return middle;
  return { ...middle, min: low.min, atLeast: low.atLeast, max: high.max, atMost: high.atMost };
}

function cast(interpreter: Interpreter, { operand, type, known }: Node<'Cast'>): Outcome {
  const value = interpreter.evaluate(operand);
  const isSure =
    known !== undefined || [operand.type, ...value.classes].some((each) => isSubtype(each, type));
  if (!known) learn(interpreter, operand, { classes: [type] });
  return { value: known === 'narrowed' ? { ...value, mayBeNull: false } : value, mayFail: !isSure };
}

function store(interpreter: Interpreter, target: Expression, value: Value): Value {
  const { summaries, flows } = interpreter.setting;
  const symbol = symbolOf(target);
  if (target.kind === 'Element') summaries.addElement(flows.groupOf(target.array), value, target.type);
  if (!symbol) return value;
  if (isField(symbol)) summaries.add(symbol, value);
  if (flows.program.accessorsOf(symbol).length > 0) summaries.release(value, symbol.type);
  // Another object may be this one.
  if (interpreter.variableIn(target)) interpreter.write(symbol, value);
  else interpreter.forget((each) => each === symbol);
  return forgetIn(value, (each) => each === symbol);
}

function assignment(interpreter: Interpreter, { target, value }: Node<'Assignment'>): Value {
  if (target.kind !== 'Element') {
    if (target.kind === 'FieldAccess' && target.object) interpreter.evaluate(target.object);
    return store(interpreter, target, interpreter.evaluate(value));
  }
  const { mayFail, last } = locate(interpreter, target, value);
  interpreter.note(target, anyOf(target.type, true), mayFail);
  return store(interpreter, target, last);
}

function update(interpreter: Interpreter, node: Node<'Update'>): Value {
  const outer = interpreter.current;
  const old = interpreter.evaluate(node.target);
  interpreter.current = old;
  const next = interpreter.evaluate(node.value);
  interpreter.current = outer;
  const stored = store(interpreter, node.target, next);
  return node.form === 'postfix' ? forgetIn(old, (each) => each === symbolOf(node.target)) : stored;
}

function conditional(interpreter: Interpreter, node: Node<'Conditional'>): Value {
  const [yes, no] = interpreter.branch(node.test);
  interpreter.state = yes;
  const [ifTrue, afterTrue] = [interpreter.evaluate(node.ifTrue), interpreter.state];
  interpreter.state = no;
  const ifFalse = interpreter.evaluate(node.ifFalse);
  interpreter.state = joinStates(afterTrue, interpreter.state);
  return join(ifTrue, ifFalse);
}

function switchExpression(interpreter: Interpreter, node: Node<'SwitchExpression'>): Value {
  const exit: Exit = { node, labels: [] };
  interpreter.exits.push(exit);
  interpreter.run(node.body);
  interpreter.exits.pop();
  interpreter.state = exit.broken;
  return withoutBounds(exit.yielded ?? NOTHING);
}

/** Joining text, or something that an earlier pass has written. Either may run the course's code. */
function other(interpreter: Interpreter, node: Expression): Value {
  for (const part of childrenOf(node).filter(isExpression)) {
    interpreter.evaluate(part);
    if (node.kind === 'Concatenation' && !isPrimitive(part.type) && !isString(part.type))
      interpreter.forgetFields();
  }
  if (node.kind === 'Apply' || node.kind === 'Construct') interpreter.forgetFields();
  return anyOf(node.type);
}

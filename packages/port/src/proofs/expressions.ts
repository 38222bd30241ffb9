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
import { learn } from './learning.js';
import type { Exit, Machine } from './machine.js';
import { changesNothing, evaluateAll } from './operands.js';
import { forgetIn, joinStates } from './state.js';
import {
  anyOf,
  between,
  isNothing,
  isRealType,
  join,
  NOTHING,
  NULL,
  narrowed,
  type Value,
  withoutBounds,
} from './value.js';

export function evaluate(machine: Machine, node: Expression): Value {
  if (!machine.state) return NOTHING;
  const result = outcomeOf(machine, node);
  const { value, mayFail } = 'value' in result ? result : { value: result, mayFail: false };
  // An operation that always fails ends the run, and must still be seen to fail.
  machine.note(node, mayFail && isNothing(value) ? anyOf(node.type, true) : value, mayFail);
  return machine.state ? value : NOTHING;
}

function outcomeOf(machine: Machine, node: Expression): Value | Outcome {
  if (
    isTest(node) &&
    node.type.kind === 'boolean' &&
    (node.kind !== 'Binary' || !/^[&|^]$/.test(node.operator))
  )
    return truthOf(machine, node);
  const { type } = node;
  switch (node.kind) {
    case 'Literal':
      return constant(node.value, type);
    case 'Variable':
      return machine.read(node.symbol);
    case 'FieldAccess':
      return fieldValue(machine, node);
    case 'Current':
      return machine.current as Value;
    case 'Length':
      return narrowed(dereferenced(machine, node.array), {
        ...rangeOfType(node.array.type),
        mayBeNull: false,
      });
    case 'Element':
      return { ...locate(machine, node), value: elementValue(machine, node) };
    case 'NewArray':
      return newArray(machine, node);
    case 'ArrayLiteral':
      return arrayLiteral(machine, node);
    case 'Binary':
      return binary(machine, node);
    case 'Unary':
      return negate(node.operator, machine.evaluate(node.operand), type);
    case 'Conversion':
      return convert(machine.evaluate(node.operand), node.operand.type, type);
    case 'Box':
      return isNothing(machine.evaluate(node.operand)) ? NOTHING : anyOf(type);
    case 'Unbox':
      return isNothing(dereferenced(machine, node.operand)) ? NOTHING : anyOf(type);
    case 'NotNull':
      return { ...dereferenced(machine, node.operand), mayBeNull: false };
    case 'Upcast':
      return machine.evaluate(node.operand);
    case 'Cast':
      return cast(machine, node);
    case 'Assignment':
      return assignment(machine, node);
    case 'Update':
      return update(machine, node);
    case 'Conditional':
      return conditional(machine, node);
    case 'Sequence':
      return node.steps.map((step) => machine.evaluate(step))[node.steps.length - 1];
    case 'SwitchExpression':
      return switchExpression(machine, node);
    case 'Lambda':
      runLambda(machine, node);
      return anyOf(type);
    case 'New':
    case 'Call': {
      const outcome = call(machine, node);
      if (node.kind === 'New' && node.body) {
        // Its initializers have run.
        machine.forgetFields();
        runClass(machine, node.body);
      }
      return outcome;
    }
    default:
      return other(machine, node);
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
function dereferenced(machine: Machine, node: Expression): Value {
  const value = machine.evaluate(node);
  learn(machine, node, { mayBeNull: false });
  return value;
}

function fieldValue(machine: Machine, node: Node<'FieldAccess'>): Value {
  const { symbol, object, type } = node;
  if (object) dereferenced(machine, object);
  if (symbol.constant !== undefined) return constantOf(symbol);
  if (!isOwn(symbol)) return symbol.name === 'SAMPLE_RATE' ? between(44100, 44100) : anyOf(type);
  return machine.variableIn(node) ? machine.read(symbol) : machine.summaryOf(symbol);
}

function binary(machine: Machine, node: Node<'Binary'>): Value | Outcome {
  const { operator, type } = node;
  const [a, b] = evaluateAll(machine, [node.left, node.right]);
  if (type.kind === 'boolean') return anyOf(type);
  const outcome =
    machine.setting.counters.step(node, a, b, type) ??
    midpoint(machine, node, a) ??
    operate(operator, a, b, type);
  if (/^[/%]$/.test(operator) && !isRealType(type)) learn(machine, node.right, { isNonZero: true });
  return outcome;
}

/** `lo + (hi - lo) / 2` lies between the two. */
function midpoint(
  machine: Machine,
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
  const high = machine.evaluate(span.left);
  // Zero may lie between two numbers that are not zero.
  const middle = { ...join(low, high), isNonZero: false };
  if (span.proof.min < 0) return middle;
  return { ...middle, min: low.min, atLeast: low.atLeast, max: high.max, atMost: high.atMost };
}

function cast(machine: Machine, { operand, type, known }: Node<'Cast'>): Outcome {
  const value = machine.evaluate(operand);
  const isSure =
    known !== undefined || [operand.type, ...value.classes].some((each) => isSubtype(each, type));
  if (!known) learn(machine, operand, { classes: [type] });
  return { value: known === 'narrowed' ? { ...value, mayBeNull: false } : value, mayFail: !isSure };
}

function store(machine: Machine, target: Expression, value: Value): Value {
  const { summaries, flows } = machine.setting;
  const symbol = symbolOf(target);
  if (target.kind === 'Element') summaries.addElement(flows.groupOf(target.array), value, target.type);
  if (!symbol) return value;
  if (isField(symbol)) summaries.add(symbol, value);
  if (flows.program.accessorsOf(symbol).length > 0) summaries.release(value, symbol.type);
  // Another object may be this one.
  if (machine.variableIn(target)) machine.write(symbol, value);
  else machine.forget((each) => each === symbol);
  return forgetIn(value, (each) => each === symbol);
}

function assignment(machine: Machine, { target, value }: Node<'Assignment'>): Value {
  if (target.kind !== 'Element') {
    if (target.kind === 'FieldAccess' && target.object) machine.evaluate(target.object);
    return store(machine, target, machine.evaluate(value));
  }
  const { mayFail, last } = locate(machine, target, value);
  machine.note(target, anyOf(target.type, true), mayFail);
  return store(machine, target, last);
}

function update(machine: Machine, node: Node<'Update'>): Value {
  const outer = machine.current;
  const old = machine.evaluate(node.target);
  machine.current = old;
  const next = machine.evaluate(node.value);
  machine.current = outer;
  const stored = store(machine, node.target, next);
  return node.form === 'postfix' ? forgetIn(old, (each) => each === symbolOf(node.target)) : stored;
}

function conditional(machine: Machine, node: Node<'Conditional'>): Value {
  const [yes, no] = machine.branch(node.test);
  machine.state = yes;
  const [ifTrue, afterTrue] = [machine.evaluate(node.ifTrue), machine.state];
  machine.state = no;
  const ifFalse = machine.evaluate(node.ifFalse);
  machine.state = joinStates(afterTrue, machine.state);
  return join(ifTrue, ifFalse);
}

function switchExpression(machine: Machine, node: Node<'SwitchExpression'>): Value {
  const exit: Exit = { node, labels: [] };
  machine.exits.push(exit);
  machine.run(node.body);
  machine.exits.pop();
  machine.state = exit.broken;
  return withoutBounds(exit.yielded ?? NOTHING);
}

/** Joining text, or something that an earlier pass has written. Either may run the course's code. */
function other(machine: Machine, node: Expression): Value {
  for (const part of childrenOf(node).filter(isExpression)) {
    machine.evaluate(part);
    if (node.kind === 'Concatenation' && !isPrimitive(part.type) && !isString(part.type))
      machine.forgetFields();
  }
  if (node.kind === 'Apply' || node.kind === 'Construct') machine.forgetFields();
  return anyOf(node.type);
}

// What each outcome of a test tells.
import { isPrimitive } from '../javac/types.js';
import type { Expression, Node } from '../tree/nodes.js';
import { isLibraryCall, isLoop, isNull, unwrapped } from '../tree/queries.js';
import type { Interpreter } from './interpreter.js';
import { changesNothing, evaluateAll } from './operands.js';
import { learn } from './refinement.js';
import { joinStates, type State } from './state.js';
import { between, isBottom, isRealType, leastDifference, shifted, type Value } from './value.js';

type Branches = [ifTrue: State, ifFalse: State];

const OPPOSITES: Record<string, string> = {
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
  '==': '!=',
  '!=': '==',
};

export function isTest(node: Expression): node is Node<'Binary' | 'Unary' | 'InstanceOf'> {
  if (node.kind === 'Binary') return node.operator in OPPOSITES || /^(&&|\|\|)$/.test(node.operator);
  return node.kind === 'InstanceOf' || (node.kind === 'Unary' && node.operator === '!');
}

export function branch(interpreter: Interpreter, test: Expression): Branches {
  if (!interpreter.state) return [undefined, undefined];
  if (test.kind === 'Unary') return interpreter.branch(test.operand).reverse() as Branches;
  if (test.kind === 'Binary' && /^(&&|\|\|)$/.test(test.operator)) {
    const isAnd = test.operator === '&&';
    const [yes, no] = interpreter.branch(test.left);
    interpreter.state = isAnd ? yes : no;
    const [alsoYes, alsoNo] = interpreter.branch(test.right);
    return isAnd ? [alsoYes, joinStates(no, alsoNo)] : [joinStates(yes, alsoYes), alsoNo];
  }
  if (test.kind === 'Binary' && test.operator in OPPOSITES) return comparison(interpreter, test);
  if (test.kind === 'InstanceOf') {
    interpreter.evaluate(test.operand);
    return either(interpreter, () =>
      learn(interpreter, test.operand, { mayBeNull: false, classes: [test.tested] }),
    );
  }
  const { min, max } = interpreter.evaluate(test);
  if (isLibraryCall(test, /^String\.isEmpty$/) && test.receiver) {
    const text = test.receiver;
    return either(
      interpreter,
      () => learn(interpreter, text, { max: 0 }),
      () => learn(interpreter, text, { min: 1 }),
    );
  }
  return [max >= 1 ? interpreter.state : undefined, min <= 0 ? interpreter.state : undefined];
}

/** The states after learning one thing, or else another. */
function either(interpreter: Interpreter, ifTrue: () => void, ifFalse: () => void = () => {}): Branches {
  const before = interpreter.state;
  return [ifTrue, ifFalse].map((learnIt) => {
    interpreter.state = before;
    learnIt();
    return interpreter.state;
  }) as Branches;
}

function comparison(interpreter: Interpreter, node: Node<'Binary'>): Branches {
  const [a, b] = evaluateAll(interpreter, [node.left, node.right]);
  if (isBottom(a) || isBottom(b)) return [undefined, undefined];
  const assume = (operator: string, holds: boolean) => () => {
    if (!isPrimitive(node.left.type)) assumeIdentity(interpreter, node, operator);
    else if (isRealType(node.left.type)) assumeReal(interpreter, node, operator, [a, b], holds);
    else assumeWhole(interpreter, node, operator, [a, b]);
  };
  const branches = either(interpreter, assume(node.operator, true), assume(OPPOSITES[node.operator], false));
  const outcomes = [true, false].filter((_, i) => branches[i]);
  const parent = interpreter.setting.flows.parents.get(node) as Node;
  interpreter.setting.counters.compared(node, [a, b], outcomes, isLoop(parent));
  return branches;
}

function learnSides(
  interpreter: Interpreter,
  { left, right }: Node<'Binary'>,
  ofLeft: Partial<Value>,
  ofRight: Partial<Value>,
): void {
  if (changesNothing(right)) learn(interpreter, left, ofLeft);
  learn(interpreter, right, ofRight);
}

function assumeIdentity(interpreter: Interpreter, node: Node<'Binary'>, operator: string): void {
  const { left, right } = node;
  if (operator === '!=')
    learnSides(
      interpreter,
      node,
      isNull(right) ? { mayBeNull: false } : {},
      isNull(left) ? { mayBeNull: false } : {},
    );
  const [a, b] = [left, right]
    .map(unwrapped)
    .map((side) => (isLibraryCall(side, /\.getClass$/) ? side.receiver : undefined));
  if (operator !== '==' || !a || !b || !changesNothing(b)) return;
  learn(interpreter, a, { classes: [b.type] });
  learn(interpreter, b, { classes: [a.type] });
}

function assumeWhole(
  interpreter: Interpreter,
  node: Node<'Binary'>,
  operator: string,
  [a, b]: [Value, Value],
): void {
  const atMost = (limit: Value, gap: number) => ({
    max: limit.max - gap,
    atMost: shifted(limit.atMost, -gap),
  });
  const atLeast = (limit: Value, gap: number) => ({
    min: limit.min + gap,
    atLeast: shifted(limit.atLeast, gap),
  });
  const gap = operator.length === 1 ? 1 : 0;
  if (operator === '!=') {
    if (leastDifference(a, b) >= 0 && leastDifference(b, a) >= 0) interpreter.state = undefined;
    // Two values that differ, of which one is known to be no less, are at least 1 apart.
    else if (leastDifference(a, b) >= 0) learnSides(interpreter, node, atLeast(b, 1), atMost(a, 1));
    else if (leastDifference(b, a) >= 0) learnSides(interpreter, node, atMost(b, 1), atLeast(a, 1));
    else
      learnSides(
        interpreter,
        node,
        { isNonZero: b.min === 0 && b.max === 0 },
        { isNonZero: a.min === 0 && a.max === 0 },
      );
    return;
  }
  const [mayBeLess, mayBeMore] = [!operator.startsWith('>'), !operator.startsWith('<')];
  if ((mayBeLess && leastDifference(a, b) > -gap) || (mayBeMore && leastDifference(b, a) > -gap))
    interpreter.state = undefined;
  else {
    const ofLeft = { ...(mayBeLess && atMost(b, gap)), ...(mayBeMore && atLeast(b, gap)) };
    learnSides(interpreter, node, ofLeft, {
      ...(mayBeLess && atLeast(a, gap)),
      ...(mayBeMore && atMost(a, gap)),
    });
  }
}

/** A comparison with NaN is false, so a false one tells nothing unless neither side can be NaN. */
function assumeReal(
  interpreter: Interpreter,
  node: Node<'Binary'>,
  operator: string,
  [a, b]: [Value, Value],
  holds: boolean,
): void {
  if (operator.endsWith('=') && /^[=!]/.test(operator)) return;
  if (!holds && (a.mayBeNaN || b.mayBeNaN)) return;
  const [below, above] = [
    (limit: Value) => ({ max: limit.max, mayBeNaN: false }),
    (limit: Value) => ({ min: limit.min, mayBeNaN: false }),
  ];
  if (operator.startsWith('<')) learnSides(interpreter, node, below(b), above(a));
  else learnSides(interpreter, node, above(b), below(a));
}

/** The value of a test that is not the condition of anything. */
export function truthOf(interpreter: Interpreter, test: Expression): Value {
  const [yes, no] = interpreter.branch(test);
  interpreter.state = joinStates(yes, no);
  return between(no ? 0 : 1, yes ? 1 : 0);
}

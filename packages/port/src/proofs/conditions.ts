// What each outcome of a test tells.
import { isPrimitive } from '../javac/types.js';
import type { Expression, Node } from '../tree/nodes.js';
import { bare, isLibraryCall, isLoop, isNull } from '../tree/queries.js';
import { learn } from './learning.js';
import type { Machine } from './machine.js';
import { changesNothing, evaluateAll } from './operands.js';
import { joinStates, type State } from './state.js';
import { between, isNothing, isRealType, leastDifference, shifted, type Value } from './value.js';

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

export function branch(machine: Machine, test: Expression): Branches {
  if (!machine.state) return [undefined, undefined];
  if (test.kind === 'Unary') return machine.branch(test.operand).reverse() as Branches;
  if (test.kind === 'Binary' && /^(&&|\|\|)$/.test(test.operator)) {
    const isAnd = test.operator === '&&';
    const [yes, no] = machine.branch(test.left);
    machine.state = isAnd ? yes : no;
    const [alsoYes, alsoNo] = machine.branch(test.right);
    return isAnd ? [alsoYes, joinStates(no, alsoNo)] : [joinStates(yes, alsoYes), alsoNo];
  }
  if (test.kind === 'Binary' && test.operator in OPPOSITES) return comparison(machine, test);
  if (test.kind === 'InstanceOf') {
    machine.evaluate(test.operand);
    return either(machine, () => learn(machine, test.operand, { mayBeNull: false, classes: [test.tested] }));
  }
  const { min, max } = machine.evaluate(test);
  if (isLibraryCall(test, /^String\.isEmpty$/) && test.receiver) {
    const text = test.receiver;
    return either(
      machine,
      () => learn(machine, text, { max: 0 }),
      () => learn(machine, text, { min: 1 }),
    );
  }
  return [max >= 1 ? machine.state : undefined, min <= 0 ? machine.state : undefined];
}

/** The states after learning one thing, or else another. */
function either(machine: Machine, ifTrue: () => void, ifFalse: () => void = () => {}): Branches {
  const before = machine.state;
  return [ifTrue, ifFalse].map((learnIt) => {
    machine.state = before;
    learnIt();
    return machine.state;
  }) as Branches;
}

function comparison(machine: Machine, node: Node<'Binary'>): Branches {
  const [a, b] = evaluateAll(machine, [node.left, node.right]);
  if (isNothing(a) || isNothing(b)) return [undefined, undefined];
  const assume = (operator: string, holds: boolean) => () => {
    if (!isPrimitive(node.left.type)) assumeIdentity(machine, node, operator);
    else if (isRealType(node.left.type)) assumeReal(machine, node, operator, [a, b], holds);
    else assumeWhole(machine, node, operator, [a, b]);
  };
  const branches = either(machine, assume(node.operator, true), assume(OPPOSITES[node.operator], false));
  const outcomes = [true, false].filter((_, i) => branches[i]);
  const parent = machine.setting.flows.parents.get(node) as Node;
  machine.setting.counters.compared(node, [a, b], outcomes, isLoop(parent));
  return branches;
}

function learnSides(
  machine: Machine,
  { left, right }: Node<'Binary'>,
  ofLeft: Partial<Value>,
  ofRight: Partial<Value>,
): void {
  if (changesNothing(right)) learn(machine, left, ofLeft);
  learn(machine, right, ofRight);
}

function assumeIdentity(machine: Machine, node: Node<'Binary'>, operator: string): void {
  const { left, right } = node;
  if (operator === '!=')
    learnSides(
      machine,
      node,
      isNull(right) ? { mayBeNull: false } : {},
      isNull(left) ? { mayBeNull: false } : {},
    );
  const [a, b] = [left, right]
    .map(bare)
    .map((side) => (isLibraryCall(side, /\.getClass$/) ? side.receiver : undefined));
  if (operator !== '==' || !a || !b || !changesNothing(b)) return;
  learn(machine, a, { classes: [b.type] });
  learn(machine, b, { classes: [a.type] });
}

function assumeWhole(machine: Machine, node: Node<'Binary'>, operator: string, [a, b]: [Value, Value]): void {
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
    if (leastDifference(a, b) >= 0 && leastDifference(b, a) >= 0) machine.state = undefined;
    // Two values that differ, of which one is known to be no less, are at least 1 apart.
    else if (leastDifference(a, b) >= 0) learnSides(machine, node, atLeast(b, 1), atMost(a, 1));
    else if (leastDifference(b, a) >= 0) learnSides(machine, node, atMost(b, 1), atLeast(a, 1));
    else
      learnSides(
        machine,
        node,
        { isNonZero: b.min === 0 && b.max === 0 },
        { isNonZero: a.min === 0 && a.max === 0 },
      );
    return;
  }
  const [mayBeLess, mayBeMore] = [!operator.startsWith('>'), !operator.startsWith('<')];
  if ((mayBeLess && leastDifference(a, b) > -gap) || (mayBeMore && leastDifference(b, a) > -gap))
    machine.state = undefined;
  else {
    const ofLeft = { ...(mayBeLess && atMost(b, gap)), ...(mayBeMore && atLeast(b, gap)) };
    learnSides(machine, node, ofLeft, {
      ...(mayBeLess && atLeast(a, gap)),
      ...(mayBeMore && atMost(a, gap)),
    });
  }
}

/** A comparison with NaN is false, so a false one tells nothing unless neither side can be NaN. */
function assumeReal(
  machine: Machine,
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
  if (operator.startsWith('<')) learnSides(machine, node, below(b), above(a));
  else learnSides(machine, node, above(b), below(a));
}

/** The value of a test that is not the condition of anything. */
export function truthOf(machine: Machine, test: Expression): Value {
  const [yes, no] = machine.branch(test);
  machine.state = joinStates(yes, no);
  return between(no ? 0 : 1, yes ? 1 : 0);
}

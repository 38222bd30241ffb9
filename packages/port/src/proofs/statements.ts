import { elementOf, isField, VOID } from '../javac/types.js';
import type { Expression, Node, Statement } from '../tree/nodes.js';
import { isLibraryCall, isLoop, isWrite, symbolOf } from '../tree/queries.js';
import { isExpression, some } from '../tree/walk.js';
import { runClass } from './functions.js';
import { learn } from './learning.js';
import type { Exit, Machine } from './machine.js';
import { forget, joinStates, nextHead, type State } from './state.js';
import { anyOf, join, NOTHING, RETURNED } from './value.js';

type Loop = Node<'While' | 'DoWhile' | 'For' | 'ForEach'>;

/** Each level of loops multiplies the work, so below this many the ranges are settled in fewer rounds. */
const PATIENT_DEPTH = 2;

export function run(machine: Machine, node: Statement, labels: string[] = []): void {
  if (isLoop(node)) runLoop(machine, node, labels);
  switch (node.kind) {
    case 'Block':
      for (const statement of node.statements) machine.run(statement);
      break;
    case 'Declaration':
      for (const { symbol, value } of node.variables)
        machine.write(symbol, value ? machine.evaluate(value) : NOTHING);
      break;
    case 'ExpressionStatement':
      machine.evaluate(node.expression);
      if (isLibraryCall(node.expression, /^System\.exit$/)) machine.state = undefined;
      break;
    case 'If': {
      const ends = machine.branch(node.test).map((state, i) => {
        machine.state = state;
        machine.run(i === 0 ? node.ifTrue : node.ifFalse);
        return machine.state;
      });
      machine.state = joinStates(ends[0], ends[1]);
      break;
    }
    case 'Labeled':
      within(machine, { node, labels: [node.label] }, () => run(machine, node.body, [...labels, node.label]));
      break;
    case 'Break':
    case 'Continue':
    case 'Yield':
      jump(machine, node);
      break;
    case 'Return':
    case 'Throw':
      if (node.value) {
        const value = machine.evaluate(node.value);
        if (node.kind === 'Return') machine.giveResult(value, node.value);
      } else machine.giveResult(RETURNED, { type: VOID });
      machine.state = undefined;
      break;
    case 'Switch':
      within(machine, { node, labels: [] }, () => runSwitch(machine, node));
      break;
    case 'Try':
      runTry(machine, node);
      break;
    case 'Class':
      runClass(machine, node);
  }
}

/** Runs a statement that `break` can leave. */
function within(machine: Machine, exit: Exit, work: () => void): void {
  machine.exits.push(exit);
  work();
  machine.exits.pop();
  machine.state = joinStates(machine.state, exit.broken);
}

function jump(machine: Machine, node: Node<'Break' | 'Continue' | 'Yield'>): void {
  const value = node.kind === 'Yield' ? machine.evaluate(node.value) : NOTHING;
  const isTarget = ({ node: target, labels }: Exit) => {
    if (node.kind === 'Yield') return target.kind === 'SwitchExpression';
    if (node.label) return labels.includes(node.label) && (node.kind === 'Break' || isLoop(target));
    return isLoop(target) || (node.kind === 'Break' && target.kind === 'Switch');
  };
  let { state } = machine;
  for (const exit of machine.exits.toReversed()) {
    if (exit.node.kind === 'Block') state = afterFinally(state, exit.node);
    if (!isTarget(exit)) continue;
    if (node.kind === 'Continue') exit.continued = joinStates(exit.continued, state);
    else exit.broken = joinStates(exit.broken, state);
    exit.yielded = join(exit.yielded ?? NOTHING, value);
    break;
  }
  machine.state = undefined;
}

function afterFinally(state: State, block: Node<'Block'>): State {
  return forget(
    state,
    (symbol) => isField(symbol) || some(block, (node) => isWrite(node) && symbolOf(node.target) === symbol),
  );
}

function runLoop(machine: Machine, node: Loop, labels: string[]): void {
  if (node.kind === 'For' && node.start) {
    if (isExpression(node.start)) machine.evaluate(node.start);
    else machine.run(node.start);
  } else if (node.kind === 'ForEach') {
    machine.evaluate(node.items);
    learn(machine, node.items, { mayBeNull: false });
  }
  const isInHurry = machine.exits.filter((exit) => isLoop(exit.node)).length >= PATIENT_DEPTH;
  let end: State;
  for (let head = machine.state; head; head = nextHead(head, machine.state, isInHurry)) {
    const exit: Exit = { node, labels };
    machine.state = head;
    machine.exits.push(exit);
    const finished = runRound(machine, node, exit);
    machine.exits.pop();
    end = joinStates(finished, exit.broken);
  }
  machine.state = end;
}

/** Goes once round a loop. Returns the state in which its test ends it. */
function runRound(machine: Machine, node: Loop, exit: Exit): State {
  const test = (condition: Expression | undefined) => {
    const [yes, no] = condition ? machine.branch(condition) : [machine.state, undefined];
    machine.state = yes;
    return no;
  };
  const finished =
    node.kind === 'ForEach' ? nextItem(machine, node) : node.kind === 'DoWhile' ? undefined : test(node.test);
  machine.run(node.body);
  machine.state = joinStates(machine.state, exit.continued);
  if (node.kind === 'For' && node.update) machine.evaluate(node.update);
  return node.kind === 'DoWhile' ? test(node.test) : finished;
}

function nextItem(machine: Machine, { items, variable: { symbol } }: Node<'ForEach'>): State {
  const { summaries, flows } = machine.setting;
  const isArray = items.type.kind === 'array';
  if (!isArray) machine.forgetFields();
  const finished = machine.state;
  machine.write(
    symbol,
    isArray
      ? summaries.elementOf(flows.groupOf(items), elementOf(items.type))
      : summaries.receive(symbol.type),
  );
  return finished;
}

function runSwitch(machine: Machine, { selector, cases }: Node<'Switch'>): void {
  machine.evaluate(selector);
  const hasPatterns = selector.type.kind === 'boolean';
  const entries = cases.map(({ tests }) =>
    tests.reduce((entry: State, test) => {
      if (!hasPatterns) machine.evaluate(test);
      const [yes, no] = hasPatterns ? machine.branch(test) : [machine.state, machine.state];
      machine.state = no;
      return joinStates(entry, yes);
    }, undefined),
  );
  const unmatched = machine.state;
  machine.state = undefined;
  for (const [i, { isDefault, statements }] of cases.entries()) {
    machine.state = joinStates(machine.state, isDefault ? joinStates(entries[i], unmatched) : entries[i]);
    for (const statement of statements) machine.run(statement);
  }
  if (!cases.some(({ isDefault }) => isDefault)) machine.state = joinStates(machine.state, unmatched);
}

function runTry(machine: Machine, { block, catches, finallyBlock }: Node<'Try'>): void {
  const [inBlock, anywhere] = [{ seen: machine.state }, { seen: machine.state }];
  if (finallyBlock) machine.exits.push({ node: finallyBlock, labels: [] });
  machine.watchers.push(anywhere, inBlock);
  machine.run(block);
  machine.watchers.pop();
  let end = machine.state;
  for (const { variable, block: handler } of catches) {
    machine.state = inBlock.seen;
    machine.write(variable.symbol, anyOf(variable.symbol.type));
    machine.run(handler);
    end = joinStates(end, machine.state);
  }
  machine.watchers.pop();
  if (finallyBlock) {
    machine.exits.pop();
    machine.state = anywhere.seen;
    machine.run(finallyBlock);
  }
  machine.state = end;
  machine.run(finallyBlock);
}

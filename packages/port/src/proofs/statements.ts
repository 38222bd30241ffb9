import { elementOf, isField, VOID } from '../javac/types.js';
import type { Expression, Node, Statement } from '../tree/nodes.js';
import { isLibraryCall, isLoop, isWrite, symbolOf } from '../tree/queries.js';
import { isExpression, some } from '../tree/walk.js';
import { runClass } from './functions.js';
import type { Exit, Interpreter } from './interpreter.js';
import { learn } from './refinement.js';
import { forget, joinStates, nextHead, type State } from './state.js';
import { anyOf, join, NOTHING, RETURNED } from './value.js';

type Loop = Node<'While' | 'DoWhile' | 'For' | 'ForEach'>;

/** Each level of loops multiplies the work, so below this many the ranges are settled in fewer rounds. */
const PATIENT_DEPTH = 2;

export function run(interpreter: Interpreter, node: Statement, labels: string[] = []): void {
  if (isLoop(node)) runLoop(interpreter, node, labels);
  switch (node.kind) {
    case 'Block':
      for (const statement of node.statements) interpreter.run(statement);
      break;
    case 'Declaration':
      for (const { symbol, value } of node.variables)
        interpreter.write(symbol, value ? interpreter.evaluate(value) : NOTHING);
      break;
    case 'ExpressionStatement':
      interpreter.evaluate(node.expression);
      if (isLibraryCall(node.expression, /^System\.exit$/)) interpreter.state = undefined;
      break;
    case 'If': {
      const ends = interpreter.branch(node.test).map((state, i) => {
        interpreter.state = state;
        interpreter.run(i === 0 ? node.ifTrue : node.ifFalse);
        return interpreter.state;
      });
      interpreter.state = joinStates(ends[0], ends[1]);
      break;
    }
    case 'Labeled':
      within(interpreter, { node, labels: [node.label] }, () =>
        run(interpreter, node.body, [...labels, node.label]),
      );
      break;
    case 'Break':
    case 'Continue':
    case 'Yield':
      jump(interpreter, node);
      break;
    case 'Return':
    case 'Throw':
      if (node.value) {
        const value = interpreter.evaluate(node.value);
        if (node.kind === 'Return') interpreter.giveResult(value, node.value);
      } else interpreter.giveResult(RETURNED, { type: VOID });
      interpreter.state = undefined;
      break;
    case 'Switch':
      within(interpreter, { node, labels: [] }, () => runSwitch(interpreter, node));
      break;
    case 'Try':
      runTry(interpreter, node);
      break;
    case 'Class':
      runClass(interpreter, node);
  }
}

/** Runs a statement that `break` can leave. */
function within(interpreter: Interpreter, exit: Exit, work: () => void): void {
  interpreter.exits.push(exit);
  work();
  interpreter.exits.pop();
  interpreter.state = joinStates(interpreter.state, exit.broken);
}

function jump(interpreter: Interpreter, node: Node<'Break' | 'Continue' | 'Yield'>): void {
  const value = node.kind === 'Yield' ? interpreter.evaluate(node.value) : NOTHING;
  const isTarget = ({ node: target, labels }: Exit) => {
    if (node.kind === 'Yield') return target.kind === 'SwitchExpression';
    if (node.label) return labels.includes(node.label) && (node.kind === 'Break' || isLoop(target));
    return isLoop(target) || (node.kind === 'Break' && target.kind === 'Switch');
  };
  let { state } = interpreter;
  for (const exit of interpreter.exits.toReversed()) {
    if (exit.node.kind === 'Block') state = afterFinally(state, exit.node);
    if (!isTarget(exit)) continue;
    if (node.kind === 'Continue') exit.continued = joinStates(exit.continued, state);
    else exit.broken = joinStates(exit.broken, state);
    exit.yielded = join(exit.yielded ?? NOTHING, value);
    break;
  }
  interpreter.state = undefined;
}

function afterFinally(state: State, block: Node<'Block'>): State {
  return forget(
    state,
    (symbol) => isField(symbol) || some(block, (node) => isWrite(node) && symbolOf(node.target) === symbol),
  );
}

function runLoop(interpreter: Interpreter, node: Loop, labels: string[]): void {
  if (node.kind === 'For' && node.start) {
    if (isExpression(node.start)) interpreter.evaluate(node.start);
    else interpreter.run(node.start);
  } else if (node.kind === 'ForEach') {
    interpreter.evaluate(node.items);
    learn(interpreter, node.items, { mayBeNull: false });
  }
  const isInHurry = interpreter.exits.filter((exit) => isLoop(exit.node)).length >= PATIENT_DEPTH;
  let end: State;
  for (let head = interpreter.state; head; head = nextHead(head, interpreter.state, isInHurry)) {
    const exit: Exit = { node, labels };
    interpreter.state = head;
    interpreter.exits.push(exit);
    const finished = runRound(interpreter, node, exit);
    interpreter.exits.pop();
    end = joinStates(finished, exit.broken);
  }
  interpreter.state = end;
}

/** Goes once round a loop. Returns the state in which its test ends it. */
function runRound(interpreter: Interpreter, node: Loop, exit: Exit): State {
  const test = (condition: Expression | undefined) => {
    const [yes, no] = condition ? interpreter.branch(condition) : [interpreter.state, undefined];
    interpreter.state = yes;
    return no;
  };
  const finished =
    node.kind === 'ForEach'
      ? nextItem(interpreter, node)
      : node.kind === 'DoWhile'
        ? undefined
        : test(node.test);
  interpreter.run(node.body);
  interpreter.state = joinStates(interpreter.state, exit.continued);
  if (node.kind === 'For' && node.update) interpreter.evaluate(node.update);
  return node.kind === 'DoWhile' ? test(node.test) : finished;
}

function nextItem(interpreter: Interpreter, { items, variable: { symbol } }: Node<'ForEach'>): State {
  const { summaries, flows } = interpreter.setting;
  const isArray = items.type.kind === 'array';
  if (!isArray) interpreter.forgetFields();
  const finished = interpreter.state;
  interpreter.write(
    symbol,
    isArray
      ? summaries.elementOf(flows.groupOf(items), elementOf(items.type))
      : summaries.receive(symbol.type),
  );
  return finished;
}

function runSwitch(interpreter: Interpreter, { selector, cases }: Node<'Switch'>): void {
  interpreter.evaluate(selector);
  const hasPatterns = selector.type.kind === 'boolean';
  const entries = cases.map(({ tests }) =>
    tests.reduce((entry: State, test) => {
      if (!hasPatterns) interpreter.evaluate(test);
      const [yes, no] = hasPatterns ? interpreter.branch(test) : [interpreter.state, interpreter.state];
      interpreter.state = no;
      return joinStates(entry, yes);
    }, undefined),
  );
  const unmatched = interpreter.state;
  interpreter.state = undefined;
  for (const [i, { isDefault, statements }] of cases.entries()) {
    interpreter.state = joinStates(
      interpreter.state,
      isDefault ? joinStates(entries[i], unmatched) : entries[i],
    );
    for (const statement of statements) interpreter.run(statement);
  }
  if (!cases.some(({ isDefault }) => isDefault)) interpreter.state = joinStates(interpreter.state, unmatched);
}

function runTry(interpreter: Interpreter, { block, catches, finallyBlock }: Node<'Try'>): void {
  const [inBlock, anywhere] = [{ seen: interpreter.state }, { seen: interpreter.state }];
  if (finallyBlock) interpreter.exits.push({ node: finallyBlock, labels: [] });
  interpreter.watchers.push(anywhere, inBlock);
  interpreter.run(block);
  interpreter.watchers.pop();
  let end = interpreter.state;
  for (const { variable, block: handler } of catches) {
    interpreter.state = inBlock.seen;
    interpreter.write(variable.symbol, anyOf(variable.symbol.type));
    interpreter.run(handler);
    end = joinStates(end, interpreter.state);
  }
  interpreter.watchers.pop();
  if (finallyBlock) {
    interpreter.exits.pop();
    interpreter.state = anywhere.seen;
    interpreter.run(finallyBlock);
  }
  interpreter.state = end;
  interpreter.run(finallyBlock);
}

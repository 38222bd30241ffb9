// Methods, lambdas and the initializers of fields. Each is run by itself, on all that it can be given.
import type { Sym } from '../javac/tree.js';
import { isField, isInterface, isOwn, signatureOf } from '../javac/types.js';
import type { Expression, Node } from '../tree/nodes.js';
import { isExpression } from '../tree/walk.js';
import { Machine } from './machine.js';
import { forget } from './state.js';
import { anyOf, join, RETURNED, type Value } from './value.js';

/** Of what is known here, only the captured variables are sure to be the same when inner code runs. */
function inner(
  machine: Machine,
  giveResult?: (value: Value, node: Pick<Expression, 'type'>) => void,
): Machine {
  return new Machine(machine.setting, forget(machine.state, isField), giveResult);
}

export function runClass(outer: Machine, { members }: Node<'Class'>): void {
  const { summaries } = outer.setting;
  for (const member of members) {
    if (member.kind === 'Class') runClass(outer, member);
    else if (member.kind === 'Method') runMethod(outer, member);
    else if (member.kind === 'Initializer') inner(outer).run(member.body);
    else if (member.kind === 'Field' && member.value)
      summaries.add(member.symbol, inner(outer).evaluate(member.value));
  }
}

function runMethod(outer: Machine, node: Node<'Method'>): void {
  const { summaries } = outer.setting;
  const { symbol } = node;
  const isCalledByLibrary = outer.setting.flows.program
    .familyOf(symbol)
    .some((each) => !each.symbol.overrides.every(isOwn));
  const machine = inner(outer, (value, { type }) => {
    summaries.add(symbol, value);
    if (isCalledByLibrary) summaries.release(value, type);
  });
  for (const parameter of node.parameters)
    machine.write(parameter.symbol, argumentFor(machine, symbol, parameter.symbol, isCalledByLibrary));
  for (const statement of node.before ?? []) machine.run(statement);
  if (node.chained) {
    machine.evaluate(node.chained);
    machine.forget(isField);
  }
  machine.run(node.body);
  if (machine.state && signatureOf(symbol).returns.kind === 'void') summaries.add(symbol, RETURNED);
}

/** Code that is not the course's may call a method with any number. Its types keep it from passing null. */
function argumentFor({ setting }: Machine, method: Sym, parameter: Sym, isCalledByLibrary: boolean): Value {
  const { summaries, shapes, flows } = setting;
  const given = summaries.of(parameter);
  const isCalled = flows.program.usesOf(method).length > 0;
  if (isCalled && shapes.isClosed(method) && !isInterface(method.owner)) return given;
  summaries.addUnknownElements(flows.groupOf(parameter), parameter.type);
  const foreign = isCalledByLibrary
    ? summaries.receive(parameter.type)
    : anyOf(parameter.type, method.owner?.isSuite);
  return join(given, isCalledByLibrary && method.name === 'equals' ? anyOf(parameter.type, true) : foreign);
}

export function runLambda(outer: Machine, { bound, parameters, body }: Node<'Lambda'>): void {
  const { summaries } = outer.setting;
  if (bound?.value) outer.write(bound.symbol, outer.evaluate(bound.value));
  const machine = inner(outer, (value, { type }) => summaries.release(value, type));
  for (const { symbol } of parameters) machine.write(symbol, summaries.receive(symbol.type));
  if (isExpression(body)) machine.giveResult(machine.evaluate(body), body);
  else machine.run(body);
}

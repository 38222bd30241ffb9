// Methods, lambdas and the initializers of fields. Each is run by itself, on all that it can be given.
import type { Sym } from '../javac/tree.js';
import { isField, isInterface, isOwn, signatureOf } from '../javac/types.js';
import type { Expression, Node } from '../tree/nodes.js';
import { isExpression } from '../tree/walk.js';
import { Interpreter } from './interpreter.js';
import { forget } from './state.js';
import { anyOf, join, RETURNED, type Value } from './value.js';

/** Of what is known here, only the captured variables are sure to be the same when inner code runs. */
function inner(
  interpreter: Interpreter,
  giveResult?: (value: Value, node: Pick<Expression, 'type'>) => void,
): Interpreter {
  return new Interpreter(interpreter.setting, forget(interpreter.state, isField), giveResult);
}

export function runClass(outer: Interpreter, { members }: Node<'Class'>): void {
  const { summaries } = outer.setting;
  for (const member of members) {
    if (member.kind === 'Class') runClass(outer, member);
    else if (member.kind === 'Method') runMethod(outer, member);
    else if (member.kind === 'Initializer') inner(outer).run(member.body);
    else if (member.kind === 'Field' && member.value)
      summaries.add(member.symbol, inner(outer).evaluate(member.value));
  }
}

function runMethod(outer: Interpreter, node: Node<'Method'>): void {
  const { summaries } = outer.setting;
  const { symbol } = node;
  const isCalledByLibrary = outer.setting.flows.program
    .familyOf(symbol)
    .some((each) => !each.symbol.overrides.every(isOwn));
  const interpreter = inner(outer, (value, { type }) => {
    summaries.add(symbol, value);
    if (isCalledByLibrary) summaries.release(value, type);
  });
  for (const parameter of node.parameters)
    interpreter.write(
      parameter.symbol,
      argumentFor(interpreter, symbol, parameter.symbol, isCalledByLibrary),
    );
  for (const statement of node.before ?? []) interpreter.run(statement);
  if (node.chained) {
    interpreter.evaluate(node.chained);
    interpreter.forget(isField);
  }
  interpreter.run(node.body);
  if (interpreter.state && signatureOf(symbol).returns.kind === 'void') summaries.add(symbol, RETURNED);
}

/** Code that is not the course's may call a method with any number. Its types keep it from passing null. */
function argumentFor(
  { setting }: Interpreter,
  method: Sym,
  parameter: Sym,
  isCalledByLibrary: boolean,
): Value {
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

export function runLambda(outer: Interpreter, { bound, parameters, body }: Node<'Lambda'>): void {
  const { summaries } = outer.setting;
  if (bound?.value) outer.write(bound.symbol, outer.evaluate(bound.value));
  const interpreter = inner(outer, (value, { type }) => summaries.release(value, type));
  for (const { symbol } of parameters) interpreter.write(symbol, summaries.receive(symbol.type));
  if (isExpression(body)) interpreter.giveResult(interpreter.evaluate(body), body);
  else interpreter.run(body);
}

// Calls, and the making of objects.
import { COPIES, makesArray, passesElementsOn } from '../analysis/flows.js';
import type { Type } from '../javac/tree.js';
import {
  elementOf,
  innermost,
  isInterface,
  isLibrary,
  isOwn,
  isPrimitive,
  isStatic,
  isString,
  nameOf,
  primitiveOf,
  signatureOf,
} from '../javac/types.js';
import { mayReturnNull } from '../tables/classes.js';
import type { Expression, Node } from '../tree/nodes.js';
import { isLibraryCall, unwrapped } from '../tree/queries.js';
import type { Outcome } from './arithmetic.js';
import type { Interpreter } from './interpreter.js';
import { libraryResult } from './library.js';
import { changesNothing, evaluateAll } from './operands.js';
import { learn } from './refinement.js';
import { anyOf, between, isBottom, join, NOTHING, NULL, type Value, withoutBounds } from './value.js';

type Invocation = Node<'Call' | 'New'>;

/** The JDK's methods that leave the values in an array as they are, if not their order. */
const KEEPS_ELEMENTS =
  /^(Arrays\.(?!fill|setAll|asList)\w+|Array\.clone|String\.(?!getChars)\S+|System\.arraycopy|\w+\.(print\w*|format|append|insert|write))$/;

export function call(interpreter: Interpreter, node: Invocation): Outcome {
  const object = node.kind === 'Call' ? node.receiver : node.outer;
  const values = evaluateAll(interpreter, object ? [object, ...node.arguments] : node.arguments);
  if (values.some(isBottom)) return { value: NOTHING, mayFail: false };
  if (object && node.arguments.every(changesNothing)) learn(interpreter, object, { mayBeNull: false });
  const given = values.slice(object ? 1 : 0);
  if (interpreter.setting.flows.program.declarationOf(node.method))
    return { value: ownCall(interpreter, node, given), mayFail: false };
  noteArguments(interpreter, node, given);
  const callsBack = [...(object ? [object] : []), ...node.arguments].some(({ type }) => mayHoldCode(type));
  if (callsBack) interpreter.forgetFields();
  return resultOf(interpreter, node, callsBack ? values.map(withoutBounds) : values);
}

function ownCall(interpreter: Interpreter, node: Invocation, given: Value[]): Value {
  const { summaries, flows } = interpreter.setting;
  const { method, type } = node;
  // A lambda may stand for an interface's method.
  const mayBeLambda =
    isInterface(method.owner) ||
    flows.program.familyOf(method).some(({ symbol }) => isInterface(symbol.owner));
  for (const [i, parameter] of flows.program.parametersOf(method).entries()) {
    summaries.add(parameter, given[i]);
    if (mayBeLambda) summaries.release(given[i], node.arguments[i].type);
  }
  interpreter.forgetFields();
  // One that always throws or exits, as a `fail(message)` does, ends the run.
  if (type.kind === 'void' && isStatic(method) && isBottom(summaries.of(method)))
    interpreter.state = undefined;
  if (method.kind === 'CONSTRUCTOR' || type.kind === 'void') return anyOf(type);
  if (mayBeLambda) return join(summaries.of(method), summaries.receive(type));
  return method.modifiers.includes('abstract')
    ? join(summaries.of(method), anyOf(type))
    : summaries.of(method);
}

/** Whether the library could call the course's own code by way of a value. */
function mayHoldCode(type: Type): boolean {
  const held = innermost(type);
  return !(
    primitiveOf(held) ||
    isString(held) ||
    /^java\.(io\.PrintStream|util\.Scanner|lang\.StringBuilder)$/.test(nameOf(held))
  );
}

function noteArguments(interpreter: Interpreter, node: Invocation, given: Value[]): void {
  const { summaries, flows } = interpreter.setting;
  const declared = signatureOf(node.method).parameters;
  // Its function is given null for a key that is not there.
  if (isLibraryCall(node, /Map\.compute$/)) summaries.release(NULL, node.signature.returns);
  for (const [i, argument] of node.arguments.entries()) {
    const parameter = declared[Math.min(i, declared.length - 1)];
    if (
      innermost(parameter).kind === 'variable' &&
      (parameter.kind === 'variable' || node.passesArray === false)
    )
      summaries.release(given[i], argument.type);
    const { type } = unwrapped(argument);
    if (type.kind === 'array' && passesElementsOn(node, i))
      summaries.release(summaries.elementOf(flows.groupOf(unwrapped(argument)), type.element), type.element);
    if (
      type.kind !== 'array' ||
      isLibrary(node.method) ||
      KEEPS_ELEMENTS.test(`${node.method.owner?.name}.${node.method.name}`)
    )
      continue;
    const group = flows.groupOf(unwrapped(argument));
    if (isLibraryCall(node, /^Arrays\.fill$/)) {
      if (i === 0) summaries.addElement(group, given[given.length - 1], type.element);
    } else {
      summaries.release(summaries.elementOf(group, type.element), type.element);
      summaries.addUnknownElements(group, type);
      summaries.addElement(group, summaries.receive(type.element), type.element);
    }
  }
}

function resultOf(interpreter: Interpreter, node: Invocation, values: Value[]): Outcome {
  const { summaries, flows, overridden } = interpreter.setting;
  const { method, type } = node;
  if (node.kind === 'New' || type.kind === 'void') return { value: anyOf(type), mayFail: false };
  if (isLibraryCall(node, COPIES)) {
    // A longer copy is padded.
    if (method.name !== 'clone')
      summaries.addElement(
        flows.groupOf(node),
        isPrimitive(elementOf(type)) ? between(0, 0) : NULL,
        elementOf(type),
      );
  } else if (makesArray(node, flows.program))
    summaries.addUnknownElements(flows.groupOf(node as Expression), type);
  const isOverridden = [method, ...method.overrides].some((each) => overridden.has(each));
  const known =
    isOverridden || isOwn(method)
      ? undefined
      : libraryResult(`${method.owner?.name}.${method.name}`, values, type);
  if (known) return known;
  const mayBeAny = isOverridden || signatureOf(method).returns.kind === 'variable';
  const value = mayBeAny ? summaries.receive(type) : anyOf(type);
  const mayBeNull =
    value.mayBeNull ||
    mayReturnNull(method) ||
    (/^(get(Localized)?Message|toString)$/.test(method.name) && method.owner?.name === 'Throwable');
  return { value: anyOf(type, mayBeNull), mayFail: true };
}

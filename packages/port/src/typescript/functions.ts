// The interfaces of java.util.function are plain functions here, though a class of the course can implement one.
import type { ClassType, Signature, Sym } from '../javac/tree.js';
import { substitute } from '../javac/types.js';
import type { Context } from '../passes/context.js';
import { arrow, callLibrary, callMethod, newVariable, variable } from '../tree/make.js';
import type { Expression } from '../tree/nodes.js';

/** A function that calls an object's one method. */
export function asFunction({ names }: Context, object: Expression, type: ClassType): Expression {
  const { symbol } = type;
  const { parameters } = substitute(
    symbol.signature as Signature,
    symbol.typeParameters,
    type.arguments,
  ) as Signature;
  const held = newVariable('object');
  const values = parameters.map((each, i) => newVariable(parameters.length === 1 ? 'x' : 'ab'[i], each));
  const call = callMethod(variable(held), names.of(symbol.function as Sym), ...values.map(variable));
  return { ...callLibrary('bind', object, arrow([held, ...values], call)), type };
}

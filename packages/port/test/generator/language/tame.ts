// Expressions on ints and longs whose ranges an analysis can work out, and so can get wrong.
import { condition } from './conditions.js';
import { assignment, leaf, value } from './expressions.js';
import { literal } from './literals.js';
import { call } from './methods.js';
import { expression } from './tree.js';

export function tame(scope, type, depth) {
  const { between, oneOf, pick } = scope.random;
  const typed = expression(type);
  const inner = () => value(scope, type, depth - 1);
  const operand = () => oneOf(inner, () => literal(scope, type));
  const divisor = () => pick([2, 3, 4, 5, 8, 10, -1, -2, -3].map((each) => `(${each})`));
  const sum = () => typed`(${inner()} ${pick(['+', '-'])} ${operand()})`;
  const isInt = type === 'int';
  const distances = isInt
    ? [0, 1, 2, 28, 29, 30, 31, 32, 33, -1]
    : [0, 1, 10, 11, 31, 32, 52, 53, 60, 63, 64, -1];
  return oneOf(
    sum,
    sum,
    () => leaf(scope, type),
    () => typed`(${inner()} * ${operand()})`,
    () => typed`(${inner()} ${pick(['/', '%', '%'])} ${divisor()})`,
    () => typed`(${operand()} ${pick(['/', '%'])} ${inner()})`,
    () => typed`(${inner()} ${pick(['&', '&', '|', '^'])} ${oneOf(operand, () => pick([1, 3, 7, 255, -4]))})`,
    () =>
      typed`(${inner()} ${pick(['>>', '>>>', '<<'])} ${oneOf(
        () => pick(distances),
        () => pick(distances),
        inner,
      )})`,
    () => typed`(${pick(['-', '-', '~'])}${inner()})`,
    () => typed`Math.abs(${inner()})`,
    () => typed`Math.${pick(['min', 'max'])}(${inner()}, ${operand()})`,
    () => typed`(${condition(scope, depth - 1)} ? ${inner()} : ${operand()})`,
    () => call(scope, type, depth - 1) ?? sum(),
    scope.writable(type).length > 0 && (() => typed`(${assignment(scope, type, depth - 1)})`),
    () =>
      oneOf(
        () => typed`Math.${pick(['floorMod', 'floorDiv'])}(${inner()}, (${type}) ${divisor()})`,
        () => typed`((${type}) (${pick(['byte', 'short', 'char', 'int'])}) ${inner()})`,
        () => typed`((${type}) (${inner()} * ${pick(['0.5', '-1.5', '1e9', '0.1f'])}))`,
        () => typed`((${type}) Math.${pick(['sqrt', 'floor', 'ceil', 'round'])}(${inner()} / 2.0))`,
        () =>
          typed`(switch ((int) ${inner()}) { case ${between(0, 3)} -> ${operand()}; default -> ${operand()}; })`,
      ),
    () => (isInt ? libraryResult(scope, inner) : typed`((long) ${value(scope, 'int', depth)})`),
  );
}

function libraryResult(scope, inner) {
  const { oneOf, pick } = scope.random;
  const typed = expression('int');
  const string = () => leaf(scope, 'String');
  return oneOf(
    () => typed`((int) ${value(scope, 'long', 1)})`,
    () => typed`${string()}.length()`,
    () => typed`${string()}.${pick(['indexOf', 'lastIndexOf', 'compareTo'])}(${string()})`,
    () => typed`((${string()} + "\\uffff").charAt(0) - '0')`,
    () => typed`Integer.${pick(['signum', 'bitCount'])}(${inner()})`,
    () => typed`Integer.compare(${inner()}, ${inner()})`,
    () =>
      typed`Character.${pick(['getNumericValue((char) (47', "compare('b', (char) (96"])} + (${inner()} & 3)))`,
    () => typed`Arrays.binarySearch(new int[] {0, 2, 4}, ${inner()})`,
    () =>
      typed`List.of(1, 2, 3).${oneOf(
        () => 'size()',
        () => ['indexOf(', inner(), ')'],
      )}`,
  );
}

import { assignment, leaf, value } from './expressions.js';
import { literal, NUMERIC } from './literals.js';
import { expression } from './tree.js';

export const COMPARISONS = ['<', '<=', '>', '>=', '==', '!='];
const typed = expression('boolean');

export function condition(scope, depth = 1) {
  const { oneOf, pick } = scope.random;
  if (depth <= 0) return comparison(scope);
  const inner = () => condition(scope, depth - 1);
  const operand = () => value(scope, pick(scope.isTame ? ['int', 'int', 'int', 'long'] : NUMERIC), depth);
  return oneOf(
    () => comparison(scope),
    () => comparison(scope),
    () => typed`(${operand()} ${pick(COMPARISONS)} ${operand()})`,
    () => typed`(${inner()} ${pick(['&&', '||'])} ${inner()})`,
    () => typed`(${inner()} ${pick(['&&', '||'])} ${inner()})`,
    () => typed`(!${condition(scope, depth - pick([0, 1]))})`,
    () =>
      oneOf(
        () => typed`(${inner()} ${pick(['&', '|', '^', '==', '!='])} ${inner()})`,
        () => typed`(${inner()} ? ${inner()} : ${inner()})`,
        scope.writable('boolean').length > 0 && (() => typed`(${assignment(scope, 'boolean', depth - 1)})`),
      ),
  );
}

/** Compares a variable, which is what narrows its range. */
function comparison(scope) {
  const { chance, oneOf, pick } = scope.random;
  if (scope.readable('boolean').length > 0 && chance(0.2)) return leaf(scope, 'boolean');
  const variable = scope.recent(scope.readable(...(scope.isTame ? ['int', 'long'] : NUMERIC)));
  if (!variable) return literal(scope, 'boolean');
  const { name, type } = variable;
  const isWritable = scope.writable(type).includes(variable);
  const subject = chance(0.8)
    ? name
    : oneOf(
        () => `${name} ${pick(['+', '-', '*', '/', '%'])} ${pick([1, 2, 3])}`,
        () => pick([`Math.abs(${name})`, `-${name}`, `(byte) ${name}`, `(int) ${name}`, `(float) ${name}`]),
        isWritable && (() => pick([`${name}++`, `${name}--`, `++${name}`, `--${name}`])),
      );
  const limit = oneOf(
    ...Array(3).fill(() => literal(scope, 'int')),
    () => leaf(scope, type),
    () => leaf(scope, pick(['int', 'int', 'double'])),
    chance(0.3) && (() => pick(['2.5', '-0.5'])),
    isWritable && chance(0.4) && (() => ['(', assignment(scope, type, 0), ')']),
  );
  const [left, right] = chance(0.75) ? [subject, limit] : [limit, subject];
  return typed`(${left} ${pick(COMPARISONS)} ${right})`;
}

import { condition } from './conditions.js';
import { leaf, value } from './expressions.js';
import { literal } from './literals.js';
import { expression } from './tree.js';

const typed = expression('String');

/** A char that can be printed. */
export function letter(scope) {
  const { oneOf, pick } = scope.random;
  return oneOf(
    () => expression('char')`${pick(["'a'", "'l'", "'Z'", "'7'", "' '"])}`,
    () => expression('char')`((char) ('${pick(['a', 'A', '0'])}' + (${value(scope, 'int', 0)} & 7)))`,
  );
}

/** A String. It is made of at most one other, so that none can double in a loop. */
export function text(scope, depth = 1) {
  if (depth <= 0) return leaf(scope, 'String');
  const { between, oneOf, pick } = scope.random;
  const inner = () => text(scope, depth - 1);
  const other = () =>
    oneOf(
      () => letter(scope),
      () => value(scope, pick(['int', 'int', 'long', 'double', 'float', 'byte', 'boolean']), depth - 1),
    );
  return oneOf(
    () => typed`(${inner()} + ${other()})`,
    () => typed`(${other()} + ${inner()} + ${other()})`,
    () => typed`(${value(scope, 'int', 0)} + ${letter(scope)} + ${inner()})`,
    () => typed`(${inner()} + ${literal(scope, 'String')})`,
    () => typed`String.valueOf(${other()})`,
    () => typed`${inner()}.${pick(['toUpperCase', 'toLowerCase', 'trim'])}()`,
    () => typed`${inner()}.substring(${pick(['0', '1', `${between(0, 1)}, ${between(1, 2)}`])})`,
    () => typed`${inner()}.replace(${letter(scope)}, ${letter(scope)})`,
    () => typed`(${condition(scope, 0)} ? ${inner()} : ${inner()})`,
  );
}

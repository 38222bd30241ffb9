// javac chooses among overloads by the static types: first by widening, then by boxing, and last by varargs.
import { value } from '../language/expressions.js';
import { PRIMITIVE } from '../language/literals.js';
import { show } from '../language/output.js';
import { code, statement } from '../language/tree.js';

/** With `Object` beside them, any of these leave every argument below with one best choice. */
export const PARAMETER_TYPES = [
  'int',
  'long',
  'double',
  'float',
  'char',
  'short',
  'boolean',
  'String',
  'Integer',
  'Double',
];

export function argument(scope) {
  const { oneOf, pick } = scope.random;
  return oneOf(
    () => value(scope, pick(['String', ...PRIMITIVE.filter((type) => type !== 'char')]), pick([0, 1])),
    () =>
      pick([
        "'c'",
        "'c' + 1",
        'n',
        '2.0',
        'Integer.valueOf(n)',
        'Double.valueOf(n)',
        'Long.valueOf(n)',
        '(Object) s',
        '(Object) n',
        '(String) null',
        "n > 1 ? 'a' : 98",
        'n > 1 ? 1 : 2.0',
      ]),
  );
}

export function overloads(scope) {
  const { chance, pick, some, times } = scope.random;
  scope.depth = 0;
  const name = scope.fresh('choose');
  const modifier = pick(['static ', '']);
  const one = (type) => statement`${modifier}String ${name}(${type} p) { return "${type} " + p; }`;
  const owner = scope.member(
    'Chooser',
    (owner) => code`static class ${owner} {
      ${some(9, 9, [...some(2, 4, PARAMETER_TYPES), 'Object']).map(one)}
      ${statement`${modifier}String ${name}(Object... p) { return "many " + Arrays.toString(p); }`}
      ${chance(0.5) ? statement`${modifier}String ${name}(long p, double q) { return "two " + p + " " + q; }` : ''}
    }`,
  );
  const receiver = modifier ? owner : `new ${owner}()`;
  const list = () =>
    pick([argument(scope), argument(scope), argument(scope), '', [argument(scope), ', ', argument(scope)]]);
  return times(3, 5, () => show(code`${receiver}.${name}(${list()})`));
}

import { literal } from '../language/literals.js';
import { attempt, show } from '../language/output.js';
import { code, joined, statement } from '../language/tree.js';

const ARGUMENTS = {
  int: ['n', 'x', "'a'", '(short) 3'],
  long: ['big', '2L'],
  double: ['d', '2.0', '1.5f'],
  char: ["'c'"],
  String: ['s', '(String) null'],
  Object: ['(Object) s', '(Object) n', 'List.of()'],
  'int[]': ['new int[1]', '(int[]) null'],
};
const SIGNATURES = [
  [],
  ['int'],
  ['long'],
  ['double'],
  ['char'],
  ['String'],
  ['Object'],
  ['int[]'],
  ['int', 'int'],
  ['int', 'String'],
  ['int', 'int', 'double'],
];

/** Several constructors, which may call each other, round fields whose initializers print. */
export function constructors(scope) {
  const { between, chance, oneOf, pick, some, times } = scope.random;
  const note = scope.member(
    'note',
    (name) => `static int ${name}(int p) { System.out.print("<" + p + ">"); return p; }`,
  );
  const signatures = some(
    2,
    4,
    pick([SIGNATURES, [[], ['int'], ['int', 'int'], ['int', 'int', 'double']]]),
  ).sort((a, b) => b.length - a.length);
  const declare = (name, types, i) => {
    const passed = (type, at) =>
      oneOf(
        types[at] === type && (() => `p${at}`),
        types[at] === type && (() => `p${at}`),
        type === 'int' &&
          (() =>
            pick([
              `${note}(${between(1, 9)})`,
              between(1, 9),
              ...(types[0] === 'int' ? ['p0 + 1', 'p0++'] : []),
            ])),
        () => ({ Object: '(Object) 1', 'int[]': 'new int[2]', char: "'k'" })[type] ?? literal(scope, type),
      );
    const delegates = i > 0 && chance(0.65);
    const shown = types
      .map((type, at) => ` + " " + ${type === 'int[]' ? `Arrays.toString(p${at})` : `p${at}`}`)
      .join('');
    const own = [
      statement`text += "(${types.join(' ')})"${shown};`,
      chance(0.3) ? statement`count += ${note}(count);` : '',
    ];
    return statement`${name}(${types.map((type, at) => `${type} p${at}`).join(', ')}) {
      ${delegates ? code`this(${joined(pick(signatures.slice(0, i)).map(passed))});` : ''}
      ${delegates && chance(0.6) ? '' : own}
    }`;
  };
  const name = scope.member(
    'Thing',
    (name) => code`static class ${name} {
      String text${pick(['', ' = ""'])};
      ${chance(0.3) ? statement`{ this.count = ${note}(20); }` : ''}
      int count${pick(['', ` = ${note}(10)`])};
      ${some(
        9,
        9,
        signatures.map((types, i) => declare(name, types, i)),
      )}
      public String toString() { return text + " " + count; }
    }`,
  );
  return times(2, 4, () =>
    attempt(
      show(
        code`new ${name}(${pick(signatures)
          .map((type) => pick(ARGUMENTS[type]))
          .join(', ')})`,
      ),
    ),
  );
}

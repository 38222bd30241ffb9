// The order of evaluation, made visible by operands that print, assign or throw.
import { attempt, show } from '../language/output.js';
import { code, expression, statement } from '../language/tree.js';

export function order(scope) {
  const { between, oneOf, pick, times } = scope.random;
  const [a, b, i, o] = ['a', 'b', 'i', 'o'].map((prefix) => scope.fresh(prefix));
  const f = scope.member('field', (name) => `static int ${name};`);
  const note = scope.member(
    'note',
    (name) => `static int ${name}(int p) { System.out.print("<" + p + ">"); ${f}++; return p; }`,
  );
  const box = scope.member(
    'Box',
    (name) => `static class ${name} { int v; int[] w = {1, 2}; int add(int p) { return v += p; } }`,
  );
  const pass = scope.member(
    'pass',
    (name) => `static <T> T ${name}(T p) { System.out.print("<>"); return p; }`,
  );
  const int = (depth) =>
    expression('int')`${
      depth <= 0
        ? pick([
            i,
            f,
            `${i}++`,
            `--${i}`,
            `${note}(${between(0, 3)})`,
            `${note}(n)`,
            `${a}[0]`,
            between(0, 2),
          ])
        : oneOf(
            () => int(0),
            () => code`(${int(depth - 1)} ${pick(['+', '-', '*', '/', '%', '<<'])} ${int(depth - 1)})`,
            () => code`(${assignment(depth - 1)})`,
            () => place(depth - 1),
            () => code`${object()}.add(${int(depth - 1)})`,
            () => code`new int[${int(0)} % 3][${int(0)} % 3].length`,
            () => code`(${int(0)} > ${int(0)} ? ${int(0)} : ${int(0)})`,
          )
    }`;
  const array = () => pick([a, a, b, `${pass}(${a})`, `(${a} = ${b})`, `${o}.w`]);
  const object = () => pick([o, o, `${pass}(${o})`, `(${o} = new ${box}())`]);
  const place = (depth) =>
    oneOf(
      () => code`${array()}[${int(depth)}${pick(['', ' & 1'])}]`,
      () => code`${array()}[(${a} = ${b})[0] & 1]`,
      () => `${object()}.v`,
      () => pick([i, f]),
    );
  const assignment = (depth) =>
    oneOf(
      () =>
        code`${place(depth)} ${pick(['=', '=', '+=', '-=', '*=', '/=', '%=', '^='])} ${int(depth + pick([0, 1]))}`,
      () => code`${place(depth)} = ${place(0)} = ${int(0)}`,
      () => code`${place(depth)} ${pick(['+=', '*='])} 1.5`,
      () => code`${place(depth)}${pick(['++', '--'])}`,
    );
  return [
    statement`int[] ${a} = {1, 0, 2}, ${b} = ${pick(['{2, 1}', '{2, 1}', a, `n == 3 ? null : new int[2]`])};`,
    statement`int ${i} = ${pick(['0', '1', 'n'])};`,
    statement`${box} ${o} = ${pick(['', 'n == 2 ? null : '])}new ${box}();`,
    times(2, 4, () =>
      attempt(
        oneOf(
          () => statement`${assignment(1)};`,
          () => show(int(2), int(0)),
        ),
      ),
    ),
    show(`Arrays.toString(${a})`, `Arrays.toString(${b})`, i, f, `${o}.v`),
  ];
}

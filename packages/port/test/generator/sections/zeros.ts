import { holder, sweep } from '../language/facts.js';
import { show } from '../language/output.js';
import { code, expression, statement } from '../language/tree.js';

/** An int that JavaScript would make -0, on its way to becoming a double. */
export function zeros(outer) {
  const { oneOf, pick, times } = outer.random;
  return sweep(outer, (scope, v) => {
    const a = () =>
      pick([v, v, `(${v} % 4)`, `(${v} & 3)`, `Math.min(${v}, 0)`, `(byte) ${v}`, '(n - 2)', '0']);
    const zero = () =>
      expression(
        'int',
      )`(${pick([`${a()} % 2`, `${a()} % -1`, `${a()} / 4`, `${a()} / -4`, `-${a()}`, `${a()} * 0`, `${a()} * -1`, `${a()} * ${a()}`, `(int) (${a()} / 8.0)`, `(int) Math.round(${a()} / 8.0)`, `(int) Math.ceil(${a()} / 8.0)`, `Math.floorDiv(${a()}, -4)`, `Integer.signum(-${a()})`, `(int) (${a()} % 2L)`, 'Integer.parseInt("-0")'])})`;
    const carried = () =>
      oneOf(
        zero,
        zero,
        () => code`(${zero()} ${pick(['+', '-', '*'])} ${zero()})`,
        () => code`Math.${pick(['min', 'max'])}(${zero()}, ${pick([0, zero()])})`,
        () => code`(n > 2 ? ${zero()} : 1)`,
        () => code`(long) ${zero()}`,
        () => code`new int[] {${zero()}}[0]`,
        () => code`List.of(${zero()}).get(0)`,
        () =>
          code`${scope.member('same', (name) => `private static int ${name}(int p) { return p; }`)}(${zero()})`,
      );
    return times(1, 2, () => {
      const kept = holder(scope, 'long', carried(), 'z');
      const real = scope.fresh('real');
      return oneOf(
        () => show(code`(${pick(['double', 'float'])}) ${carried()}`),
        () => show(code`${pick(['1.0 /', '2.5 *', '-0.0 +', '-0.0 -'])} ${carried()}`),
        () => show(code`Math.${pick(['sqrt(', 'min(0.0, ', 'floor(', 'copySign(1.0, '])}${carried()})`),
        () => show(code`String.format("%d %.1f", ${carried()}, 1.0 * ${carried()})`),
        () =>
          statement`${kept.start} ${statement`${kept.name} ${pick(['%= 2', '/= 3', '*= -1', '*= 1'])};`} double ${real} = ${kept.name}; ${show(real)}`,
        () => statement`double ${real} = 1; ${real} ${pick(['*=', '/=', '='])} ${carried()}; ${show(real)}`,
      );
    });
  });
}

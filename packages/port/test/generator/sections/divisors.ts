import { checked, holder, spoiler, sweep } from '../language/facts.js';

/** Divisors behind checks that almost rule out zero. */
export function divisors(outer) {
  const { near, pick } = outer.random;
  return sweep(outer, (scope, v) => {
    const divisor = holder(scope, pick(['int', 'int', 'long']), v, 'k');
    const k = divisor.name;
    const [safe, unsafe] = pick([
      [`${k} != ${near(0, 1)}`, `${k} == ${near(0, -1)}`],
      [`${k} ${near('>', '>=')} 0`, `${k} ${near('<=', '<')} 0`],
      [`${k} ${near('<', '<=')} 0`, `${k} ${near('>=', '>')} 0`],
      [`${k} >= ${near(1, 0)}`, `${k} < ${near(1, 0)}`],
      [`Math.abs(${k}) > 0`, `${k} * ${k} == 0`],
      [`${k} % 2 ${near('!=', '==')} 0`, `${k} % 2 ${near('==', '!=')} 0`],
    ]);
    const by = near(
      k,
      `(${k} - 1)`,
      `(${k} + 1)`,
      `(${k} / 2)`,
      `(${k} * 2)`,
      `(${k} * ${k})`,
      `(${k} << 31)`,
      `(${k} % 3)`,
      `(byte) ${k}`,
      `(${k} & 6)`,
    );
    const use = `(${pick(['x', '12', 'Integer.MIN_VALUE', 'Long.MIN_VALUE', 'n'])} ${pick(['/', '%'])} ${by})`;
    const between = spoiler(
      scope,
      [`${k}--`, `${k} /= 2`, `${k} = 0`].map((each) => [divisor, each]),
    );
    return [divisor.start, checked(scope, { safe, unsafe, use, between })];
  });
}

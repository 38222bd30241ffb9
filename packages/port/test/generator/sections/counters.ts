import { value } from '../language/expressions.js';
import { holder, spoiler } from '../language/facts.js';
import { braked } from '../language/loops.js';
import { attempt, show } from '../language/output.js';
import { probe } from '../language/probes.js';
import { code, statement } from '../language/tree.js';

/** Counters that start near the end of their type. */
export function counters(scope) {
  const { oneOf, pick, times } = scope.random;
  const [type, box] = pick([
    ['int', 'Integer'],
    ['int', 'Integer'],
    ['int', 'Integer'],
    ['long', 'Long'],
    ['byte', 'Byte'],
    ['short', 'Short'],
    ['char', 'Character'],
  ]);
  const [max, min] = [`${box}.MAX_VALUE`, `${box}.MIN_VALUE`];
  const wraps = () => {
    const i = scope.fresh('i');
    const header = pick([
      `${max} - 2; ${i} > 0; ${i}++`,
      `${max} - 2; ${i} <= ${max}; ${i}++`,
      `${max} - 3; ${i} < ${max}; ${i} += 2`,
      `${min} + 2; ${i} < 3; ${i}--`,
      `${min} + 1; ${i} >= ${min}; ${i}--`,
      `1; ${i} > 0; ${i} ${pick(['*= 1000', '<<= 13', '+= 1000000000'])}`,
      `(${type}) (x - 2); ${i} ${pick(['<=', '<', '!='])} ${pick(['x', 'x + 1', 'x + 1L', 'x + 0.5'])}; ${i}++`,
      `(${type}) (x + 2); ${i} >= x; ${i}--`,
      `(${type}) x; ${i} < big; ${i}++`,
    ]);
    return braked(
      scope,
      (brake) => code`for (${type} ${i} = ${header}) { ${brake} ${show(`(long) ${i}`)} }`,
      6,
    );
  };
  const jumps = () => {
    const count = holder(scope, 'int', '0', 'count');
    const c = count.name;
    const move = pick([`${c}++`, `${c}--`, `${c} += 1`, `${c} = ${c} + 1`]);
    const leap = spoiler(
      scope,
      [
        `${c} = Integer.MAX_VALUE - 1`,
        `${c} = Integer.MIN_VALUE + 1`,
        `${c} += 2147483645`,
        `${c} = ~${c} >>> 1`,
      ].map((each) => [count, each]),
      0.7,
    );
    const start = pick(['', statement`${c} = ${value(scope, 'int', 0)};`]);
    return [
      count.start,
      start,
      statement`for (int k = 0; k < 3; k++) { ${leap} ${statement`${move};`} ${statement`${move};`} ${probe(scope, c)} }`,
    ];
  };
  return times(1, 2, () => attempt(oneOf(wraps, wraps, jumps)));
}

import { holder, spoiler } from '../language/facts.js';
import { show } from '../language/output.js';
import { probe } from '../language/probes.js';
import { statement } from '../language/tree.js';

/** Longs that look small enough for a double. */
export function longs(scope) {
  const { oneOf, pick, times } = scope.random;
  const start = pick([
    '0',
    '1',
    'x',
    '(long) x * y',
    '(long) x << 22',
    'x * 4194305L',
    '9007199254740989L',
    '-9007199254740989L',
    'big % 9007199254740995L',
    'big >> 10',
    'big >>> 11',
    'big & 0x3fffffffffffffL',
    '(long) d',
    'Math.round(d)',
  ]);
  const total = holder(scope, 'long', start, 'total');
  const t = total.name;
  const step = () =>
    oneOf(
      () =>
        pick([
          `${t}++`,
          `${t}--`,
          `${t} += x`,
          `${t} += (long) x * y`,
          `${t} += x * y`,
          `${t} *= 94906267`,
          `${t} += ${t} + 1`,
          `${t} = ${t} * 31 + y`,
          `${t} <<= 13`,
          `${t} += 0.5`,
          `${t} /= -3`,
        ]),
      () =>
        `${t} = (${t} * ${pick([31, 9007199, 9007201, t])} + 1) % ${pick(['1000000007', '94906267', '4294967311L'])}`,
    );
  const steps = times(1, 2, () =>
    oneOf(
      () => statement`${step()};`,
      () => statement`for (int k = 0; k < ${pick(['n', 3, 7, 60])}; k++) ${step()};`,
      () =>
        statement`if (${pick([`${t} < 9007199254740993L`, `Math.abs(${t}) < 94906268`, `${t} > 0`])}) ${step()};`,
      () => spoiler(scope, [[total, `${t} += 9007199254740993L`]], 1),
    ),
  );
  const uses = [
    `(int) ${t}`,
    `${t} % 10`,
    `${t} / 7`,
    `(${t} >>> 33)`,
    `(${t} ^ x)`,
    `(double) ${t}`,
    `(float) ${t}`,
    `(${t} == big)`,
    `Long.hashCode(${t})`,
    `List.of(${t}).contains(1L)`,
  ];
  return [total.start, steps, show(t, ...scope.random.some(1, 2, uses)), probe(scope, t, 'long')];
}

import { show } from '../language/output.js';
import { code, expression, joined, statement } from '../language/tree.js';

/** Sums of products, whose exact values lie on either side of 2^53. */
export function products(scope) {
  const { oneOf, pick, times } = scope.random;
  const factor = () =>
    expression('int')`${oneOf(
      () => pick(['x', 'y']),
      () =>
        pick([3, 31, 65537, 2097151, 2097153, 4194303, 4194305, 8388609, 94906267, 1103515245, '-4194305']),
      () =>
        `(${pick(['x', 'y'])} ${pick(['>> 9', '>> 8', '>>> 10', '>> 4', '& 0x7fffff', '% 94906267', '% 46342', '| 1'])})`,
    )}`;
  const sum = () =>
    expression('int')`(${joined(
      times(1, 4, () => code`${joined(times(1, 3, factor), ' * ')}`),
      pick([' + ', ' - ']),
    )})`;
  const h = scope.fresh('h');
  return times(2, 3, () =>
    oneOf(
      () => show(sum()),
      () =>
        show(
          code`${sum()} ${pick(['/ 3', '% 1000', '>> 3', '>>> 1', '* 1.0', '+ 1L', '< 0', '& 255', '* 3'])}`,
        ),
      () => show(code`(${pick(['long', 'byte', 'short', 'float'])}) ${sum()}`, code`Math.abs(${sum()})`),
      () =>
        statement`{ int ${h} = ${factor()}; for (int k = 0; k < 4; k++) ${h} ${pick([`= ${h} *`, '*=', `+= ${h} *`])} ${factor()} + k; ${show(h)} }`,
    ),
  );
}

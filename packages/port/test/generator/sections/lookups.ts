import { checked, holder, spoiler, sweep } from '../language/facts.js';
import { attempt, show } from '../language/output.js';
import { sequence } from './sequences.js';

/** One index, which is checked or brought into range. */
export function lookups(outer) {
  const { chance, near, pick } = outer.random;
  return sweep(outer, (scope, v) => {
    const items = sequence(scope);
    const { length } = items;
    if (chance(0.4))
      return [items.start, spoiler(scope, items.changes, 0.15), show(items.at(reduced(scope, v, length)))];
    const index = holder(scope, 'int', v, 'k');
    const k = index.name;
    const offset = pick(['', '', '', ' + 1', ' - 1']);
    const tested = k + near(offset, '', ' + 1');
    const [low, high] = [near(0, -1), near(length, `${length} + 1`)];
    const check = {
      safe: near(
        `${tested} >= ${low} && ${tested} < ${high}`,
        `${tested} < ${high}`,
        `${k} >= 0 && ${tested} < ${high}`,
        `${tested} >= 0 || ${tested} < ${high}`,
        `${tested} >= 0 && ${tested} != ${length}`,
      ),
      unsafe: near(
        `${tested} < ${low} || ${tested} >= ${high}`,
        `${tested} < 0 && ${tested} >= ${high}`,
        `${tested} < 0 || ${tested} > ${length}`,
      ),
      use: items.at(k + offset),
      between: spoiler(scope, [...items.changes, [index, `${k}++`], [index, `${k} -= 2`]]),
    };
    return [items.start, index.start, attempt(checked(scope, check))];
  });
}

function reduced({ random: { near, pick } }, v, length) {
  return pick([
    `${near(`(${v} & 0x7fffffff)`, v, `(${v} >> 1)`)} % ${length}`,
    `Math.abs(${v}) % ${length}`,
    `Math.abs(${v} % ${length})`,
    `Math.floorMod(${v}, ${near(length, `${length} + 1`, `-${length}`)})`,
    `(${v} % ${length} + ${length}) % ${length}`,
    `${v} & ${near(`(${length} - 1)`, length)}`,
    `Math.max(0, Math.min(${v}, ${near(`${length} - 1`, length)}))`,
    `Math.min(Math.max(${v}, 0), ${length} - 1)`,
    `${v} >>> ${pick([29, 30, 31, 32])}`,
    `(int) (${pick([`(${v} & 3) / 3.0`, `(${v} & 3) / 4.0`])} * ${length})`,
    `${length} ${pick(['- 1', '/ 2', '- 2'])}`,
    pick(['0', '1', '2']),
  ]);
}

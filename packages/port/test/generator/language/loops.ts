// Loops of every kind, all of which end within a few turns.
import { condition } from './conditions.js';
import { assignment, value } from './expressions.js';
import { literal, small } from './literals.js';
import { body, change } from './statements.js';
import { code, joined, statement, textOf } from './tree.js';

/** A loop that would not surely end by itself: `make` puts the brake first in its body. */
export function braked(scope, make, turns = 9) {
  const name = scope.fresh('turns');
  return statement`int ${name} = 0;\n${make(`\nif (++${name} > ${turns}) break;\n`)}`;
}

export function loop(outer) {
  const { between, chance, oneOf, pick, times } = outer.random;
  const scope = outer.inner();
  const label = chance(0.3) && scope.fresh('loop');
  const start = label ? `${label}: ` : '';
  const jumps = ['break;', 'continue;', ...(label ? [`break ${label};`, `continue ${label};`] : [])];
  scope.exits = [...outer.exits, ...jumps.map((each) => () => each)];
  const inside = () => [body(scope), chance(0.6) ? change(scope.inner({ depth: 0 })) : ''];
  const type = pick(['int', 'int', 'int', 'int', 'long']);

  const counted = () => {
    const limit = pick([small(scope), small(scope), code`${value(scope, 'int', 0)} % 5`]);
    const i = scope.declare(type, { isReadOnly: true }, 'i');
    // The limit is read on every turn, but is always below 7.
    const header = oneOf(
      () =>
        code`${i} = ${between(-1, 1)}; ${i} ${pick(['<', '<', '<='])} ${limit}; ${pick([`${i}++`, `++${i}`, `${i} += 2`, `${i} += 3`])}`,
      () =>
        code`${i} = ${limit}; ${i} ${pick(['>', '>='])} ${between(-1, 1)}; ${pick([`${i}--`, `${i} -= 2`])}`,
      () => code`${i} = 1; ${i} ${pick(['<', '<='])} ${pick([8, 9, 27])}; ${i} *= ${pick([2, 3])}`,
    );
    return statement`${start}for (${type} ${header}) { ${inside()} }`;
  };
  const free = () => {
    const initial = value(scope, type, 0);
    const i = scope.declare(type, {}, 'i');
    const test = oneOf(
      () => loopCondition(scope),
      () => code`${i} ${pick(['<', '<=', '!='])} ${value(outer, type, 0)}`,
    );
    const step = oneOf(
      () => `${i}++`,
      () => assignment(scope, type, 1),
    );
    return braked(
      scope,
      (brake) => code`${start}for (${type} ${i} = ${initial}; ${test}; ${step}) { ${brake} ${inside()} }`,
    );
  };
  const each = () => {
    const array =
      pick(scope.readable(`${type}[]`))?.name ??
      code`new ${type}[] {${joined(times(0, 3, () => literal(scope, type)))}}`;
    return statement`${start}for (${type} ${scope.declare(type)} : ${array}) { ${inside()} }`;
  };
  return oneOf(
    counted,
    counted,
    free,
    each,
    () =>
      braked(
        scope,
        (brake) =>
          code`${start}while (${chance(0.2) ? 'true' : loopCondition(scope)}) { ${brake} ${inside()} }`,
      ),
    () =>
      braked(scope, (brake) => code`${start}do { ${brake} ${inside()} } while (${loopCondition(scope)});`),
  );
}

/** It uses a variable that is no constant, or else javac could find the loop's body unreachable. */
function loopCondition(scope) {
  const test = condition(scope, 1);
  const names = textOf(test).match(/\w+/g);
  return scope.variables.some(({ name, isFinal }) => !isFinal && names.includes(name))
    ? test
    : code`${test} && n != 4`;
}

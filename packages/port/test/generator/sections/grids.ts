// Arrays of arrays, whose rows may be replaced, shared or ragged.
import { holder, spoiler } from '../language/facts.js';
import { braked } from '../language/loops.js';
import { show } from '../language/output.js';
import { code, statement } from '../language/tree.js';

export function grids(scope) {
  const { chance, near, oneOf, pick } = scope.random;
  const type = pick(['int', 'int', 'double', 'long']);
  const [i, j, other] = ['i', 'j', 'other'].map((prefix) => scope.fresh(prefix));
  const rows = pick(['n', '2', '3']);
  const width = holder(scope, 'int', pick(['n', '2', '3', 'x & 3']), 'width');
  const shape = near('full', 'ragged', 'literal', 'empty');
  const made = {
    full: `new ${type}[${rows}][${width.name}]`,
    literal: `new ${type}[][] {{1, 2, 3}, {4, 5${pick(['', ', 6'])}}, {7, 8, 9}}`,
  };
  const grid = holder(scope, `${type}[][]`, made[shape] ?? `new ${type}[${rows}][]`, 'g');
  const g = grid.name;
  const filling = statement`for (int ${i} = 0; ${i} < ${g}.length; ${i}++) ${g}[${i}] = new ${type}[${pick([`${i} + 1`, `${g}.length - ${i}`, width.name])}];`;

  const short = `new ${type}[${pick([0, 1])}]`;
  const changes = [
    [grid, `${g}[${pick(['0', `${g}.length - 1`])}] = ${pick([short, short, 'null'])}`],
    [grid, `${g} = new ${type}[${pick(['1][3', '3][1'])}]`],
    [width, `${width.name}++`],
  ];
  const replacer = () =>
    scope.member(
      'replace',
      (name) =>
        `private static void ${name}(${pick([`${type}[][]`, 'Object[]'])} p) { p[p.length - 1] = ${short}; }`,
    );
  const disturbance = (probability) =>
    chance(probability)
      ? oneOf(
          () => spoiler(scope, changes, 1),
          () => spoiler(scope, changes, 1),
          () => statement`{ ${type}[][] ${other} = ${g}; ${other}[${other}.length - 1] = ${short}; }`,
          () => statement`${replacer()}(${g});`,
          () =>
            statement`${pick([`Arrays.fill(${g}, ${short})`, `System.arraycopy(new ${type}[1][1], 0, ${g}, ${g}.length - 1, 1)`, `Arrays.asList(${g}).set(0, ${short})`])};`,
        )
      : '';
  const height = near(pick([`${g}.length`, rows]), width.name, `${g}.length + 1`);
  const across = near(
    pick([`${g}[${i}].length`, `${g}[0].length`, width.name, width.name]),
    rows,
    `${g}.length`,
    `${width.name} + 1`,
  );
  const cell = near(
    `${g}[${i}][${j}]`,
    `${g}[${j}][${i}]`,
    `${g}[${i}][${i}]`,
    `${g}[${i} + 1][${j}]`,
    `${g}[${i}][${j} - 1]`,
    `${g}[0][${j}]`,
    `${g}[${g}.length - 1 - ${i}][${j}]`,
  );
  const use = chance(0.3) ? statement`${cell} += ${i} + ${j};` : show(cell);
  const [outside, inside] = [disturbance(0.12), disturbance(0.15)];
  const row = scope.fresh('row');
  const walk = (brake) =>
    chance(0.8)
      ? code`for (int ${i} = 0; ${i} < ${height}; ${i}++) { ${outside}
          for (int ${j} = 0; ${j} < ${across}; ${j}++) { ${brake} ${inside} ${use} }
        }`
      : code`for (${type}[] ${row} : ${g}) { ${outside}
          for (int ${j} = 0; ${j} < ${pick([`${row}.length`, width.name, `${g}[0].length`])}; ${j}++) { ${brake} ${inside} ${show(`${row}[${j}]++`)} }
        }`;
  return [
    width.start,
    grid.start,
    shape === 'ragged' ? filling : '',
    disturbance(0.25),
    inside ? braked(scope, walk, 20) : statement`${walk('')}`,
    // Passing the array on may be enough to keep its checks.
    chance(0.3) ? show(`Arrays.deepToString(${g})`) : '',
  ];
}

// The usual loops over a sequence, often with one small mistake.
import { spoiler } from '../language/facts.js';
import { braked } from '../language/loops.js';
import { show } from '../language/output.js';
import { code, statement } from '../language/tree.js';
import { sequence } from './sequences.js';

export function walks(scope) {
  const { chance, pick } = scope.random;
  const items = sequence(scope);
  const i = scope.fresh('i');
  const index = { isField: false };
  const moves = [`${i}++`, `${i}--`, `${i} += 2`, `${i} = ${items.length}`].map((each) => [index, each]);
  const [before, early, late] = [
    spoiler(scope, items.changes, 0.1),
    spoiler(scope, [...items.changes, ...moves], 0.18),
    spoiler(scope, [...items.changes, ...moves], 0.18),
  ];
  const use = (at) => [items.write && chance(0.25) ? items.write(at) : show(items.at(at))];
  // A spoiled loop may not end by itself. The others are left bare, since that is how an analysis knows them.
  const repeat = (make, isSafe = true) =>
    early || late || !isSafe ? braked(scope, make) : statement`${make('')}`;
  const parts = { scope, items, i, length: items.length, use, repeat, body: (at) => [early, use(at), late] };
  return [
    items.start,
    before,
    pick([up, up, up, down, down, neighbours, inwards, whileLoop, nested, search, sideEffects, passed])(
      parts,
    ),
  ];
}

function up({ scope, i, length, body, repeat }) {
  const { near, pick } = scope.random;
  const test = near(
    pick([`${i} < ${length}`, `${i} < ${length}`, `${i} <= ${length} - 1`, `${length} > ${i}`]),
    `${i} <= ${length}`,
    `${i} < ${length} + 1`,
    `${length} >= ${i}`,
    `${i} - 1 < ${length}`,
    `${i} < ${length} || ${i} < 2`,
  );
  const at = near(
    pick([i, i, `${length} - 1 - ${i}`, `${length} - ${i} - 1`, `${i} / 2`]),
    `${i} + 1`,
    `${i} - 1`,
    `${length} - ${i}`,
    `${length} - 2 - ${i}`,
    `2 * ${i}`,
    `-${i}`,
  );
  const step = pick([`${i}++`, `${i}++`, `${i}++`, `${i} += 2`, near(`${i} += 3`, `${i} += 2147483647`)]);
  const start = near(pick([0, 0, 1]), -1, 'x % 2', 'n - 1');
  return repeat(
    (brake) => code`for (int ${i} = ${start}; ${test}; ${step}) { ${brake} ${body(at)} }`,
    !step.includes('2147'),
  );
}

function down({ scope, i, length, body, repeat }) {
  const { near, oneOf } = scope.random;
  const [header, at] = oneOf(
    () => [
      `${near(`${length} - 1`, length)}; ${near(`${i} >= 0`, `${i} >= -1`, `${i} > -2`)}; ${i}--`,
      near(i, `${i} - 1`, `${i} + 1`),
    ],
    () => [`${length}; ${i} ${near('>', '>=')} 0; ${i}--`, near(`${i} - 1`, i, `${i} - 2`)],
    () => [`${length}; ${near(`${i}-- > 0`, `${i}-- >= 0`, `--${i} >= -1`)};`, i],
    () => [`${length} - 1; ${i} != ${near(-1, -2)}; ${i} -= ${near(1, 2)}`, i],
  );
  return repeat((brake) => code`for (int ${i} = ${header}) { ${brake} ${body(at)} }`, !header.includes('!='));
}

function neighbours({ scope, i, length, body, repeat, use }) {
  const { near, oneOf, pick } = scope.random;
  const [header, at] = oneOf(
    () => [
      `0; ${near(pick([`${i} < ${length} - 1`, `${i} + 1 < ${length}`]), `${i} < ${length}`, `${i} + 1 <= ${length}`)}; ${i}++`,
      near(`${i} + 1`, `${i} + 2`),
    ],
    () => [`${near(1, 0)}; ${i} < ${length}; ${i}++`, near(`${i} - 1`, `${i} - 2`)],
    () => [`0; ${i} < ${near(`${length} - 1`, length)}; ${i} += 2`, `${i} + 1`],
    () => [
      `0; ${i} ${near('<', '<=')} ${length} / 2; ${i}++`,
      pick([`${length} - 1 - ${i}`, `2 * ${i} + ${near(1, 2)}`]),
    ],
    () => [`0; ${i} < ${length}; ${i}++`, `(${i} ${near('+', '-')} 1) % ${near(length, `(${length} + 1)`)}`],
  );
  return repeat((brake) => code`for (int ${i} = ${header}) { ${brake} ${use(i)} ${body(at)} }`);
}

function inwards({ scope, i, length, body, repeat, use }) {
  const { near, pick } = scope.random;
  const j = scope.fresh('j');
  const header = `${i} = 0, ${j} = ${near(`${length} - 1`, length)}; ${i} ${near(pick(['<', '<=']), `- 1 <=`)} ${j}; ${i}++, ${j}--`;
  return repeat((brake) => code`for (int ${header}) { ${brake} ${use(j)} ${body(i)} }`);
}

function whileLoop({ scope, i, length, body, use, items }) {
  const { chance, near, oneOf } = scope.random;
  const next = statement`${i}++;`;
  const steps = () => near([body(i), next], [next, body(i)]);
  const loop = (brake) =>
    oneOf(
      () => code`while (${i} ${near('<', '<=', '!=')} ${length}) { ${brake} ${steps()} }`,
      () => code`do { ${brake} ${steps()} } while (${i} < ${length});`,
      () => code`while (true) { ${brake} if (${i} ${near('>=', '>', '==')} ${length}) break; ${steps()} }`,
      () =>
        code`while (${i} < ${length} ${near('&&', '||', '&')} !("" + ${items.at(i)}).equals("c")) { ${brake} ${next} }`,
      () => code`while (${near(`++${i}`, `${i}++`)} < ${length}) { ${brake} ${body(i)} }`,
    );
  return [statement`int ${i} = 0;`, braked(scope, loop), chance(0.3) ? use(near(`${i} - 1`, i)) : ''];
}

function nested({ scope, i, length, body, repeat }) {
  const { near, oneOf } = scope.random;
  const j = scope.fresh('j');
  const [header, at] = oneOf(
    () => [`${i} + 1; ${j} ${near('<', '<=')} ${length}; ${j}++`, near(j, `${i} + ${j}`)],
    () => [`0; ${j} <= ${near(i, `${i} + 1`)}; ${j}++`, near(`${i} - ${j}`, `${j} - ${i}`, j)],
    () => [`${i}; ${j} ${near('>', '>=')} 0; ${j}--`, `${j} - 1`],
    () => [`0; ${j} < ${length} - ${i}${near(' - 1', '')}; ${j}++`, `${j} + 1`],
    () => [`${i} * ${i}; ${j} ${near('<', '<=')} ${length}; ${j} += 2`, j],
  );
  return repeat(
    (brake) =>
      code`for (int ${i} = 0; ${i} < ${length}; ${i}++) for (int ${j} = ${header}) { ${brake} ${body(at)} }`,
  );
}

function search({ scope, i, length, body }) {
  const { near, pick } = scope.random;
  const [low, high] = [scope.fresh('low'), scope.fresh('high')];
  const middle = pick([
    `(${low} + ${high}) / 2`,
    `${low} + (${high} - ${low}) / 2`,
    `(${low} + ${high}) >>> 1`,
    `(${low} + ${high} + 1) / 2`,
  ]);
  const loop = (brake) => code`while (${low} ${pick(['<=', '<=', '<'])} ${high}) { ${brake}
    int ${i} = ${middle}; ${body(i)}
    if (${i} < x) ${low} = ${i} + 1; else ${high} = ${i} - 1;
  }`;
  return [
    statement`int ${low} = ${near(0, -1)}, ${high} = ${near(`${length} - 1`, length)};`,
    braked(scope, loop),
  ];
}

/** The index or the sequence changes within the expression that uses it. */
function sideEffects({ scope, i, length, items, repeat }) {
  const { pick } = scope.random;
  const [, change] = pick(items.changes);
  const uses = pick([
    [items.at(`${i}++`), items.at(i)],
    [items.at(i), items.at(`${i}++`)],
    [items.at(`++${i}`)],
    [`(${i} += 1)`, items.at(i)],
    [`Objects.isNull(${change})`, items.at(i)],
    [items.at(`Objects.isNull(${change}) ? 0 : ${i}`)],
  ]);
  return repeat(
    (brake) => code`for (int ${i} = 0; ${i} < ${length}; ${i}++) { ${brake} ${show(...uses)} }`,
    false,
  );
}

/** The sequence and its length go to a private method, whose callers should all keep them in step. */
function passed({ scope, i, length, items }) {
  const { near, pick, times } = scope.random;
  const element = items.write ? `items[${i}]` : `items.charAt(${i})`;
  const name = scope.member(
    'walk',
    (name) => code`private static void ${name}(${items.type} items, int from, int to) {
      for (int ${i} = from; ${i} < to; ${i}++) { ${show(element)} }
      ${pick(['', '', `if (from < to && from < 2) ${name}(items, from + 1, ${near('to', 'to + 1')});`])}
    }`,
  );
  return times(
    1,
    2,
    () => statement`${name}(${items.holder.name}, ${near(0, -1, 1)}, ${near(length, `${length} + 1`, 'n')});`,
  );
}

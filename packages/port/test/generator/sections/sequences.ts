// An array or a string for the sections on indexes. Each is used by one idiom only: an array keeps its check if any one
// of its indexes is unproved, and that would hide a wrong proof of another.
import { holder } from '../language/facts.js';
import { code, statement } from '../language/tree.js';

/**
 * `start` makes it, `length` should be its length, and `at` reads an element. `changes` are for a spoiler: each breaks
 * the tie between the sequence and `length`.
 */
export function sequence(scope) {
  return scope.random.chance(0.8) ? array(scope) : string(scope);
}

function array(scope) {
  const { between, chance, near, oneOf, pick } = scope.random;
  const type = pick(['int', 'int', 'int', 'double', 'boolean', 'long', 'String']);
  const size = holder(scope, 'int', pick(['n', 'n', 'n + 1', 'x & 3', between(1, 5)]), 'size');
  const count = between(1, 4);
  const [made, known] = oneOf(
    () => [
      `new ${type}[${near(size.name, `${size.name} - 1`, `${size.name} / 2`, `Math.min(${size.name}, 3)`)}]`,
      size.name,
    ],
    () => [`new ${type}[${size.name}]`, size.name],
    () => [`new ${type}[${size.name} + 1]`, `(${size.name} + ${near(1, 2)})`],
    () => [`new ${type}[${count}]`, near(count, count + 1)],
    () => [`x > 0 ? new ${type}[${count}] : new ${type}[${near(count + 1, count - 1)}]`, count],
    type === 'int' &&
      (() => [`new int[] {${[3, 0, 2, 1].slice(0, count).join(', ')}}`, near(count, count + 1)]),
    () => [
      `${scope.member('make', (name) => `private static ${type}[] ${name}(int p) { return new ${type}[${near('p', 'p - 1', 'p--  - 1')}]; }`)}(${size.name})`,
      size.name,
    ],
  );
  const a = holder(scope, `${type}[]`, made, 'a');
  const copy = chance(0.2) && holder(scope, 'int', `${a.name}.length`, 'length');
  const length = copy ? copy.name : pick([`${a.name}.length`, known]);
  const filler = { boolean: 'true', String: '"w"' }[type] ?? '7';
  return {
    type: `${type}[]`,
    holder: a,
    length,
    start: [made.includes(size.name) ? size.start : '', a.start, copy ? copy.start : ''],
    at: (index) => code`${a.name}[${index}]`,
    write: (index) =>
      statement`${a.name}[${index}]${['int', 'long', 'double'].includes(type) ? pick([' = 7', '++', ' += 2']) : ` = ${filler}`};`,
    changes: [
      [a, `${a.name} = new ${type}[${pick([0, 1, 2, `${a.name}.length / 2`])}]`],
      [a, `${a.name} = Arrays.copyOf(${a.name}, Math.max(0, ${a.name}.length - 1))`],
      ...[size, copy]
        .filter(({ name }) => String(length).includes(name))
        .flatMap((each) => [
          [each, `${each.name}++`],
          [each, `${each.name} = 6`],
        ]),
    ],
  };
}

function string(scope) {
  const { near, pick } = scope.random;
  const isBuilder = scope.random.chance(0.25);
  const initial = pick(['s', 's', '"abc"', 's + "!"', '"" + n']);
  const t = holder(
    scope,
    isBuilder ? 'StringBuilder' : 'String',
    isBuilder ? `new StringBuilder(${initial})` : initial,
    't',
  );
  return {
    type: isBuilder ? 'StringBuilder' : 'String',
    holder: t,
    length: near(`${t.name}.length()`, '3', `(${t.name} + "?").length()`),
    start: t.start,
    at: (index) =>
      pick([
        code`${t.name}.charAt(${index})`,
        code`(${t.name}.charAt(${index}) - 'a')`,
        code`${t.name}.substring(${index})`,
      ]),
    changes: isBuilder
      ? [
          [t, `${t.name} = new StringBuilder("z")`],
          [t, `${t.name}.delete(0, 1)`],
        ]
      : [
          [t, `${t.name} = "z"`],
          [t, `${t.name} = ${t.name}.replace("a", "")`],
        ],
  };
}

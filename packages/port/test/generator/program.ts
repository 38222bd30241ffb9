// A whole Java program and its inputs, from a seed.
import { words } from './language/literals.js';
import { attempt, REPORT } from './language/output.js';
import { randomFrom } from './language/random.js';
import { Scope } from './language/scope.js';
import { code, helper, sourceOf, statement, withoutUnusedHelpers } from './language/tree.js';
import { SECTIONS } from './sections/index.js';

/** Sections are added until a program has this many lines. */
const LEAST_LINES = 50;
const RUNS = 6;
const IMPORTS = words('util util.function util.stream text')
  .map((name) => `import java.${name}.*;`)
  .join(' ');

const INTS =
  words(`0 1 -1 2 3 4 5 -2 -4 7 46341 -46341 65536 94906267 1073741824 2147483646 2147483647 2147483647
  -2147483647 -2147483648 -2147483648`);
/** main's arguments. Sections use these names. `n` is small, so it can be a length. */
const ARGUMENTS = [
  { name: 'n', type: 'int', parse: 'Integer.parseInt', values: words('0 1 2 3 4 5 -1') },
  { name: 'x', type: 'int', parse: 'Integer.parseInt', values: INTS },
  { name: 'y', type: 'int', parse: 'Integer.parseInt', values: INTS },
  {
    name: 'big',
    type: 'long',
    parse: 'Long.parseLong',
    values: words(`0 1 -1 5 2147483648 -2147483649 4503599627370497 9007199254740991 9007199254740993
      -9007199254740993 9223372036854775807 -9223372036854775808`),
  },
  {
    name: 'd',
    type: 'double',
    parse: 'Double.parseDouble',
    values: words('0 -0.0 -0.4 0.5 2 -2.5 2147483648 -3e9 1e19 NaN Infinity'),
  },
  { name: 's', type: 'String', parse: '', values: ['', 'a', 'abc', '42', '-7', 'Hello', 'a b,c', 'racecar'] },
];
const SWEEP = helper(
  'SWEEP',
)`static int[] SWEEP = {-3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 2147483647, -2147483648};`;

/** `{ seed, tree, inputs }`. The main class is called Main. `sections` are the names of those to choose from. */
export function randomProgram(seed, sections = Object.keys(SECTIONS)) {
  const random = randomFrom(seed);
  const scope = new Scope(random);
  scope.variables = ARGUMENTS.map(({ name, type }) => ({ name, type, isFinal: true }));
  const names = sections.flatMap((name) => Array(SECTIONS[name].weight).fill(name));
  const section = (isCaught) => {
    const name = random.pick(names);
    const statements = SECTIONS[name].make(scope.inner());
    // The heading tells in which section two outputs part.
    return statement`${statement`System.out.println("# ${name}");`} ${isCaught ? attempt(statements) : statements}`;
  };
  const body = [];
  while (sourceOf(assembled(scope.program, body)).split('\n').length < LEAST_LINES) body.push(section(true));
  if (random.chance(0.25)) body.push(section(false));
  const columns = ARGUMENTS.map(({ values }) => random.some(RUNS, RUNS, values));
  const inputs = Array.from({ length: RUNS }, (_, i) => columns.map((column) => column[i]));
  return { seed, tree: assembled(scope.program, body), inputs };
}

function assembled({ members, files }, body) {
  const reads = ARGUMENTS.map(
    ({ name, type, parse }, i) =>
      helper(name)`${type} ${name} = ${parse ? `${parse}(args[${i}])` : `args[${i}]`};`,
  );
  return code`public class Main {
    ${SWEEP} ${members} ${REPORT}
    public static void main(String[] args) { ${reads} ${body} }
  }
  ${files}`;
}

/** The text of each file, by its class's name. Every other public class has a name that starts with Main. */
export function filesOf(tree) {
  const texts = sourceOf(withoutUnusedHelpers(tree)).split(/^(?=public )/m);
  return Object.fromEntries(texts.map((text) => [/Main\w*/.exec(text)[0], `${IMPORTS}\n${text}`]));
}

// Statements of every kind. A jump always has a condition, so that javac finds nothing unreachable.
import { condition } from './conditions.js';
import { hidden } from './effects.js';
import { assignment, value } from './expressions.js';
import { literal, PRIMITIVE, WHOLE } from './literals.js';
import { loop } from './loops.js';
import { printable, show } from './output.js';
import { probe } from './probes.js';
import { code, statement } from './tree.js';

const typesIn = (scope) =>
  scope.isTame ? ['int', 'int', 'int', 'long'] : [...PRIMITIVE, 'int', 'int', 'String'];

/** A few statements, whose variables end with them. */
export function block(scope, least = 1, most = 2) {
  const inner = scope.inner();
  return scope.random.times(least, most, () => anyStatement(inner));
}

/** The body of a statement. It looks at a variable while what led there still holds. */
export function body(scope, changes = {}) {
  const inner = scope.inner({ depth: scope.depth - 1, ...changes });
  return [observation(inner), block(inner, scope.random.pick([0, 1]), 2)];
}

export function anyStatement(scope) {
  const { chance, oneOf } = scope.random;
  if (scope.depth > 0 && chance(0.3 * scope.depth)) return compound(scope);
  return oneOf(
    () => change(scope),
    () => change(scope),
    () => change(scope),
    () => declaration(scope),
    () => observation(scope),
    () => [jump(scope), observation(scope)],
  );
}

export function compound(scope) {
  return scope.random.oneOf(
    () => statement`if (${condition(scope, 2)}) { ${body(scope)} }`,
    () => statement`if (${condition(scope, 2)}) { ${body(scope)} } else { ${body(scope)} }`,
    () => loop(scope),
    () => loop(scope),
    () => loop(scope),
    () => switchStatement(scope),
    () => tryStatement(scope),
    scope.random.chance(0.4) && (() => labelledBlock(scope)),
  );
}

export function declaration(scope, type = scope.random.pick(typesIn(scope))) {
  const { chance, pick } = scope.random;
  const initial = chance(0.4) ? literal(scope, type) : value(scope, type, pick([1, 2]));
  const isFinal = chance(0.1);
  return statement`${isFinal ? 'final ' : ''}${chance(0.05) ? 'var' : type} ${scope.declare(type, { isFinal })} = ${initial};`;
}

/** Adds a static field. */
export function field(scope, type) {
  const initial = scope.random.chance(0.3) && type !== 'String' ? '' : code` = ${literal(scope, type)}`;
  const name = scope.member('field', (name) => code`private static ${type} ${name}${initial};`);
  scope.variables.push({ name, type, isField: true });
  return name;
}

export function change(scope) {
  const variable = scope.recent(scope.writable(...typesIn(scope)));
  if (!variable) return declaration(scope);
  if (scope.random.chance(0.8))
    return statement`${assignment(scope, variable.type, scope.random.pick([1, 2]))};`;
  const source = variable.isField ? scope.ofMethod({ depth: 0 }) : scope;
  return hidden(scope, code`${variable.name} = ${value(source, variable.type, 1)}`, variable.isField);
}

export function observation(scope) {
  const { chance, pick } = scope.random;
  const variable = scope.recent(scope.readable(...typesIn(scope)));
  if (!variable || chance(0.2)) {
    const type = pick(typesIn(scope).filter((each) => each !== 'char'));
    return scope.isTame ? probe(scope, value(scope, type, 2), type) : show(value(scope, type, 3));
  }
  const isProbed = WHOLE.includes(variable.type) && variable.type !== 'char' && (scope.isTame || chance(0.3));
  return isProbed ? probe(scope, variable.name, variable.type) : show(printable(variable));
}

export function jump(scope) {
  const { chance, pick, between } = scope.random;
  const throws = scope.exits.length === 0 || chance(0.1);
  // What follows a throw is seen only if it is rare.
  const test =
    throws && chance(0.7) ? code`${condition(scope, 0)} && ${condition(scope, 0)}` : condition(scope, 1);
  const exit = throws
    ? `throw new IllegalStateException("stop ${between(1, 99)}");`
    : pick(scope.exits)(scope);
  return statement`if (${test}) ${exit}`;
}

function labelledBlock(scope) {
  const label = scope.fresh('block');
  const inner = scope.inner({ depth: scope.depth - 1, exits: [() => `break ${label};`] });
  return statement`${label}: { ${[change, jump, observation, change].map((make) => make(inner))} }`;
}

function switchStatement(scope) {
  const { chance, oneOf, pick, some } = scope.random;
  const [subject, labels] = oneOf(
    () => [value(scope, 'int', pick([0, 0, 1])), ['-1', '0', '1', '2, 3', '5', 'Integer.MAX_VALUE']],
    !scope.isTame && (() => [value(scope, 'String', 0), ['""', '"a"', '"abc", "42"']]),
    !scope.isTame && (() => [value(scope, 'char', 1), ["'a'", "'0', 'Z'", '0', '65535']]),
  );
  const heads = some(2, 3, [...some(2, 2, labels).map((label) => `case ${label}`), 'default']);
  const inside = () => body(scope, { depth: 0, exits: [...scope.exits, () => 'break;'] });
  const hasArrows = chance(0.3);
  const cases = heads.map((head) =>
    hasArrows
      ? statement`${head} -> { ${inside()} }`
      : statement`${head}: ${inside()} ${chance(0.6) ? statement`break;` : ''}`,
  );
  return statement`switch (${subject}) { ${cases} }`;
}

/** A catch or a finally sees the variables as they were at any point of the try. */
function tryStatement(scope) {
  const { chance, oneOf, pick } = scope.random;
  const inner = scope.inner({ depth: scope.depth - 1 });
  const risk = () =>
    oneOf(
      () => statement`if (${condition(inner, 0)}) throw new IllegalStateException("inner");`,
      () => show(code`6 / ${value(inner, 'int', 0)}`),
      () => jump(inner),
    );
  const tried = [change(inner), risk(), change(inner), block(inner, 0, 1)];
  const caught = pick([
    'RuntimeException',
    'ArithmeticException',
    'IllegalStateException | ArithmeticException',
  ]);
  const handler = () => code` catch (${caught} ${scope.fresh('e')}) { ${body(scope, { depth: 0 })} }`;
  const ending = () => code` finally { ${body(scope, { depth: 0 })} }`;
  return statement`try { ${tried} }${chance(0.5) ? handler() : [chance(0.5) ? handler() : '', ending()]}`;
}

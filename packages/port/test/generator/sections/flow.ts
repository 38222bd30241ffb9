// Statements and expressions with no plan.
import { sweep } from '../language/facts.js';
import { literal, NUMERIC, PRIMITIVE } from '../language/literals.js';
import { attempt, printable, show } from '../language/output.js';
import { probe } from '../language/probes.js';
import { anyStatement, change, compound, declaration, field, observation } from '../language/statements.js';
import { joined, statement } from '../language/tree.js';

/** Ints and longs whose ranges can be followed through branches and loops. */
export function flow(outer) {
  const { chance, pick, times } = outer.random;
  outer.isTame = true;
  if (chance(0.35)) field(outer, pick(['int', 'int', 'long']));
  const statements = (scope) => [
    times(chance(0.5) ? 0 : 1, 2, () => declaration(scope)),
    compound(scope),
    times(0, 1, () => anyStatement(scope)),
    scope
      .writable('int', 'long')
      .slice(-3)
      .map(({ name, type }) => probe(scope, name, type)),
  ];
  return chance(0.7) ? sweep(outer, statements) : statements(outer);
}

/** Every primitive type. */
export function operators(scope) {
  const { chance, pick, some, times } = scope.random;
  const known = scope.variables.length;
  const types = some(2, 4, [...PRIMITIVE, 'int', 'long']);
  if (chance(0.4)) field(scope, types[0]);
  const array = (type) => {
    const elements = joined(times(2, 3, () => literal(scope, type)));
    return statement`${type}[] ${scope.declare(`${type}[]`, { isFinal: true }, 'a')} = {${elements}};`;
  };
  const start = types.map((type) => {
    const initial =
      NUMERIC.includes(type) && chance(0.5)
        ? `(${type}) ${pick(['x', 'y', 'big', 'd'])}`
        : literal(scope, type);
    return [statement`${type} ${scope.declare(type)} = ${initial};`, chance(0.25) ? array(type) : ''];
  });
  const steps = times(3, 5, () =>
    attempt(pick([change, change, observation, observation, anyStatement])(scope.inner({ depth: 1 }))),
  );
  return [start, steps, show('""', ...scope.variables.slice(known).map(printable))];
}

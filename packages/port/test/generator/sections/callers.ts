// A private method or field has a range only while every way to reach it is counted.
import { value } from '../language/expressions.js';
import { small } from '../language/literals.js';
import { access } from '../language/methods.js';
import { show } from '../language/output.js';
import { probe } from '../language/probes.js';
import { code, expression, statement } from '../language/tree.js';

export function callers(scope) {
  scope.isTame = true;
  scope.depth = 0;
  return scope.random.pick([parameters, parameters, recursion, instanceFields, instanceFields, results])(
    scope,
  );
}

const constant = (scope) => expression('int')`(${small(scope)})`;
const any = (scope) =>
  scope.random.oneOf(
    () => constant(scope),
    () => value(scope, 'int', 1),
    () => scope.random.pick(['x', 'n', '9', '-5']),
  );

function parameters(scope) {
  const { oneOf, pick, times } = scope.random;
  const type = pick(['int', 'int', 'long']);
  const name = scope.member(
    'take',
    (name) =>
      code`${access(scope)}static ${type} ${name}(${type} p) { ${probe(scope, 'p', type)} return ${pick(['p', 'p + 1', '-p', 'p % 3'])}; }`,
  );
  const other = () => {
    const f = scope.fresh('f');
    return oneOf(
      () => statement`${name}(${any(scope)});`,
      () => statement`IntConsumer ${f} = Main::${name};\n${f}.accept(${any(scope)});`,
      () =>
        statement`List.of(${any(scope)}, 8).forEach(${pick([`Main::${name}`, `${f} -> ${name}(${f})`])});`,
      () => statement`${name}(${pick(["'a'", '(byte) x', 'Integer.valueOf(y)', `(int) ${name}(7)`])});`,
      () =>
        show(
          `new ${scope.member('Caller', (each) => `static class ${each} { ${type} made = ${name}(${pick([20, -20])}); }`)}().made`,
        ),
    );
  };
  return [
    probe(scope, code`${name}(${constant(scope)})`, type),
    times(1, 2, other),
    probe(scope, code`${name}(1)`, type),
  ];
}

function recursion(scope) {
  const { pick } = scope.random;
  const type = pick(['int', 'long']);
  const next = pick(['sum + k', 'sum * 1000', 'sum - 3', '-sum - 1', 'sum * sum + 2', 'sum + 1']);
  const name = scope.member(
    'recur',
    (name) => code`private static ${type} ${name}(int k, ${type} sum) {
      ${probe(scope, 'k')} ${probe(scope, 'sum', type)}
      if (k ${pick(['<=', '<'])} 0) return ${pick(['sum', '1'])};
      return ${pick(['', '1 + ', 'k * ', '70000 * ', '-'])}${name}(k - ${pick([1, 1, 2])}, ${next});
    }`,
  );
  return probe(scope, code`${name}(${pick(['n', '6', 'x % 8'])}, ${constant(scope)})`, type);
}

function instanceFields(scope) {
  const { pick, some } = scope.random;
  const type = pick(['int', 'int', 'long']);
  const start = pick(['', ' = 1', ' = 5', ' = -2']);
  const step = pick(['f++', 'f--', 'f += 2', 'f *= 50000', 'f = (f + 1) % 3', 'f = -f', 'f >>>= 1']);
  const name = scope.member(
    'Cell',
    (name) => code`static class ${name} {
      private ${type} f${start};
      ${name}(int p) { ${pick([code`${probe(scope, 'f', type)} f = 3;`, 'f = p & 3;', 'if (p > 0) f = 4;', 'f = 2;'])} }
      void step() { ${step}; }
      ${statement`void set(int p) { ${pick(['if (p >= 0 && p < 5) f = p;', 'if (p > 5) return; f = p;', 'f = p; if (p < 0) throw new IllegalStateException();'])} }`}
      ${statement`void mix(${name} other) { if (f < 4) { other.f = ${pick(['7', 'f + 2', '-9'])}; ${probe(scope, 'f', type)} } }`}
    }`,
  );
  const [a, b] = [scope.fresh('c'), scope.fresh('c')];
  const steps = some(2, 4, [
    `${a}.step(); ${b}.step();`,
    `for (int k = 0; k < n; k++) ${a}.step();`,
    `try { ${a}.set(${pick(['x', 'n'])}); } catch (IllegalStateException e) { report(e); }`,
    `${a}.mix(${b});`,
    `${b}.f = ${pick(['y', '11', 'n'])};`,
  ]);
  return [
    statement`${name} ${a} = new ${name}(${any(scope)}), ${b} = ${pick([a, `n > 2 ? ${a} : new ${name}(1)`])};`,
    steps.map((each) => statement`${each}`),
    probe(scope, `${a}.f`, type),
  ];
}

function results(scope) {
  const { oneOf, pick } = scope.random;
  const [first, second] = [constant(scope), constant(scope)];
  const overridden = () => {
    const base = scope.member(
      'Base',
      (name) => code`static class ${name} { int get() { return ${first}; } }`,
    );
    return code`(n > 1 ? new ${base}() : new ${base}() { int get() { return ${second}; } }).get()`;
  };
  const method = (inside) =>
    `${scope.member('give', (name) => code`private static int ${name}(int p) { ${inside} }`)}(${pick(['n', 'x'])})`;
  return probe(
    scope,
    code`${oneOf(
      overridden,
      () => method(code`try { return 6 / p % 2; } catch (ArithmeticException e) { return ${first}; }`),
      () => method(code`try { return ${first}; } finally { if (p > 2) return ${second}; }`),
      () => method(code`int r = ${first}; try { return r; } finally { r = ${second}; }`),
      () => method(code`for (int i = 0; i < 4; i++) if (i == p) return i; return ${first};`),
      () => method(code`switch (p) { case 0: p = ${first}; case 1: return p; default: return ${second}; }`),
    )}`,
  );
}

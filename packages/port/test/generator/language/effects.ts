// Ways to change a variable that an analysis might overlook.
import { condition } from './conditions.js';
import { code, statement } from './tree.js';

/** A statement that may make an assignment. If that uses only static fields, it can be made by code elsewhere. */
export function hidden(scope, assignment, canMove = false) {
  const { chance, oneOf } = scope.random;
  if (canMove && chance(0.75)) return elsewhere(scope, statement`${assignment};`);
  const change = statement`${assignment};`;
  const test = () => condition(scope.inner({ depth: 0 }), 0);
  const risk = () => statement`if (${test()}) throw new IllegalStateException();`;
  const [e, k] = [scope.fresh('e'), scope.fresh('k')];
  return oneOf(
    () => change,
    () => statement`if (${test()}) { ${change} }`,
    () => statement`try { ${risk()} } catch (IllegalStateException ${e}) { ${change} }`,
    () =>
      statement`try { ${change} ${risk()} } catch (IllegalStateException ${e}) { System.out.println("caught"); }`,
    () => statement`try { System.out.println("tried"); } finally { ${change} }`,
    () => statement`for (int ${k} = 0; ${k} < 2; ${k}++) if (${k} == 1) { ${change} }`,
    () => statement`for (int ${k} = 0; ${k} < 1; ${k}++, ${assignment}) System.out.println("turn");`,
    () => statement`switch (${test()} ? 1 : 2) { case 1: ${change} default: break; }`,
    () =>
      statement`if (${test()} ${oneOf(
        () => '&&',
        () => '||',
      )} Objects.isNull(${assignment})) System.out.println("or");`,
    () =>
      statement`System.out.println(switch (${test()} ? 1 : 2) { case 1 -> { ${change} yield 1; } default -> 2; });`,
  );
}

function elsewhere(scope, change) {
  const method = (inside) =>
    scope.member('change', (name) => code`private static void ${name}() { ${inside} }`);
  const type = (rest) => scope.member('Changer', (name) => code`static class ${name} ${rest(name)}`);
  const local = scope.fresh('r');
  return scope.random.oneOf(
    () => statement`${method(change)}();`,
    () => statement`${method(change)}();`,
    () => statement`${method(statement`${method(change)}();`)}();`,
    () =>
      statement`${scope.member('action', (name) => code`static final Runnable ${name} = () -> { ${change} };`)}.run();`,
    () => statement`Runnable ${local} = Main::${method(change)};\n${local}.run();`,
    () => statement`List.of(1).forEach(${local} -> { ${change} });`,
    () => statement`new ${type((name) => code`{ ${name}() { ${change} } }`)}();`,
    () => statement`${type(() => code`{ static { ${change} } static void load() {} }`)}.load();`,
    () => {
      const name = type(() => code`{ public String toString() { ${change} return "text"; } }`);
      return statement`System.out.println("" + ${scope.member('object', (each) => `static final Object ${each} = new ${name}();`)});`;
    },
    () =>
      statement`try (var ${local} = new ${type(() => code`implements AutoCloseable { public void close() { ${change} } }`)}()) { System.out.println("open"); }`,
    () => {
      const base = type(() => '{ void act() {} }');
      const derived = type(() => code`extends ${base} { void act() { ${change} } }`);
      return statement`${scope.member('actor', (name) => `static final ${base} ${name} = new ${derived}();`)}.act();`;
    },
  );
}

// The parts of a near miss: a variable, a check that seems to make its use safe, and a change in between.
import { hidden } from './effects.js';
import { attempt, show } from './output.js';
import { code, statement } from './tree.js';

/** A local variable or a field, which only its maker assigns. `start` gives it its first value. */
export function holder(scope, type, initial, prefix = 'v') {
  if (scope.random.chance(0.6)) {
    const name = scope.fresh(prefix);
    return { name, isField: false, start: statement`${type} ${name} = ${initial};` };
  }
  const name = scope.random.oneOf(
    () => scope.member(prefix, (name) => `private static ${type} ${name};`),
    () => scope.member(prefix, (name) => `private static ${type} ${name};`),
    () => {
      const owner = scope.member('Holder', (name) => `static class ${name} { private ${type} ${prefix}; }`);
      return `${scope.member('holder', (name) => `private static final ${owner} ${name} = new ${owner}();`)}.${prefix}`;
    },
  );
  return { name, isField: true, start: statement`${name} = ${initial};` };
}

/** Sometimes one of the changes, each `[holder, assignment]`, and otherwise nothing. */
export function spoiler(scope, changes, probability = 0.35) {
  if (!scope.random.chance(probability)) return '';
  const [{ isField }, assignment] = scope.random.pick(changes);
  return hidden(scope, assignment, isField);
}

/** Prints `use` where `safe` holds, or where its opposite, `unsafe`, does not. `between` comes after the check. */
export function checked(scope, { safe, unsafe, use, between = '' }) {
  const { near, oneOf } = scope.random;
  const label = scope.fresh('check');
  const rest = [between, show(use)];
  return oneOf(
    () => statement`if (${safe}) { ${rest} }`,
    () => statement`if (${safe}) { ${rest} }`,
    () => statement`if (${near(`!(${unsafe})`, `!(${safe})`)}) { ${rest} }`,
    () => statement`if (${unsafe}) { ${show('"no"')} } else { ${rest} }`,
    () =>
      statement`if (${unsafe}) ${near('throw new IllegalStateException("no");', 'System.out.println("no");')} ${rest}`,
    () => statement`${label}: { if (${unsafe}) break ${label}; ${rest} }`,
    () => statement`for (int ${label} = 0; ${label} < 2; ${label}++) { if (${unsafe}) continue; ${rest} }`,
    () =>
      statement`if (${safe}) for (int ${label} = 0; ${label} < 2; ${label}++) { ${show(use)} ${between} }`,
    () => statement`boolean ${label} = ${safe}; ${between} if (${label}) { ${show(use)} }`,
    () =>
      statement`try { if (${unsafe}) throw new IllegalStateException("no"); ${rest} } finally { ${near('', show(use))} }`,
    () => statement`if (${safe} ${near('&&', '||', '&')} n > 1) { ${rest} }`,
    () => show(code`(${safe}) ? "" + ${use} : "no"`),
    () => show(code`(${safe}) ${near('&&', '||', '&')} ("" + ${use}).length() > 1`),
    () => show(code`(${unsafe}) ${near('||', '&&', '|')} ("" + ${use}).length() > 1`),
  );
}

/** Runs `make`'s statements for each small int and a few large ones. It is given their scope and the int's name. */
export function sweep(outer, make) {
  const scope = outer.inner({ exits: [() => 'continue;'] });
  const name = scope.declare('int', {}, 'v');
  return statement`for (int ${name} : SWEEP) { ${attempt(make(scope, name))} }`;
}

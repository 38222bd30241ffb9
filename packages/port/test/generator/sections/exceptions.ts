// Nested tries, with every way out of a try, a catch, a finally and a resource.
import { attempt, show } from '../language/output.js';
import { code, statement } from '../language/tree.js';

export function exceptions(scope) {
  const { between, chance, oneOf, pick, some, times } = scope.random;
  const own = scope.member(
    'Trouble',
    (name) => `static class ${name} extends IllegalStateException { ${name}(String text) { super(text); } }`,
  );
  const checked = scope.member(
    'Failure',
    (name) =>
      `static class ${name} extends Exception { ${name}(Throwable cause) { super("failure", cause); } }`,
  );
  const resource = scope.member(
    'Resource',
    (name) => code`record ${name}(int id, boolean fails) implements AutoCloseable {
    public void close() { System.out.println("close " + id); if (fails) throw new ${own}("close " + id); }
  }`,
  );
  const test = () => `k ${pick(['==', '==', '>', '<'])} ${between(0, 4)}`;
  const simple = () =>
    oneOf(
      () => statement`r = r * 10 + ${between(1, 9)};`,
      () =>
        statement`r += ${pick([`6 / (k - ${between(0, 3)})`, '(new int[3])[k]', '"abc".charAt(k)', 'new int[k - 1].length', 'Integer.parseInt(k > 2 ? "x" : "1")', '(k > 3 ? null : "a").length()', 'List.of(1, 2).iterator().next()'])};`,
      () =>
        statement`if (${test()}) throw new ${pick([`${own}("own " + r)`, 'IllegalStateException()', 'IllegalArgumentException("bad")', `${checked}(null)`, 'AssertionError("error")'])};`,
      () => statement`if (${test()}) ${pick(['return r++;', 'return -r;', 'break;', 'continue;'])}`,
    );
  const steps = (depth) => times(1, 2, () => (depth > 0 && chance(0.5) ? guarded(depth - 1) : simple()));
  const handler = (type) => {
    const e = scope.fresh('e');
    const ending = oneOf(
      simple,
      () => '',
      () => `if (${test()}) throw ${pick([e, `new ${checked}(${e})`])};`,
    );
    return code` catch (${type} ${e}) { ${statement`report(${e});`} ${chance(0.3) ? show(`${e}.getSuppressed().length`) : ''} ${ending} }`;
  };
  const guarded = (depth) => {
    const open = () =>
      `${resource} ${scope.fresh('resource')} = ${pick(['', '', '', `${test()} ? null : `])}new ${resource}(${pick([between(1, 9), '6 / k'])}, ${test()})`;
    const resources = chance(0.35) ? `(${times(1, 2, open).join('; ')}) ` : '';
    // A class must come before its superclasses.
    const ordered = [
      own,
      'ArithmeticException | NullPointerException',
      'IndexOutOfBoundsException',
      'IllegalArgumentException',
      'IllegalStateException',
      'RuntimeException',
      'Exception',
      'Throwable',
    ];
    const chosen = some(0, 2, ordered);
    const handlers = ordered.filter((type) => chosen.includes(type)).map(handler);
    const ending =
      (handlers.length === 0 && !resources) || chance(0.4) ? code` finally { ${show('r')} ${simple()} }` : '';
    return statement`try ${resources}{ ${simple()} ${steps(depth)} }${handlers}${ending}`;
  };
  const name = scope.member(
    'risk',
    (name) => code`static int ${name}(int k) throws Exception {
    int r = 0;
    for (int turn = 0; turn < 2; turn++) { ${guarded(1)} }
    return r;
  }`,
  );
  const call = statement`try { ${show(`${name}(k)`)} } catch (${checked} e) { ${show('e', '(e.getCause() == null)')} } catch (Exception | Error e) { report(e); }`;
  return [
    statement`for (int k = 0; k < 5; k++) { ${call} }`,
    chance(0.2) ? attempt(statement`throw null;`) : '',
    statement`if (n == 3) throw new ${own}("last");`,
  ];
}

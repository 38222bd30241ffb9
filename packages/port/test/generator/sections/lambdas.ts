import { value } from '../language/expressions.js';
import { attempt, show } from '../language/output.js';
import { block, field } from '../language/statements.js';
import { code } from '../language/tree.js';

export function lambdas(scope) {
  const { chance, oneOf, pick, times } = scope.random;
  scope.isTame = chance(0.5);
  const shared = field(scope, 'int');
  const lambda = (types, result) => {
    const inside = scope.ofLambda();
    const parameters = types.map((type) => inside.declare(type, {}, 'p')).join(', ');
    return chance(0.7)
      ? code`(${parameters}) -> ${value(inside, result, 2)}`
      : code`(${parameters}) -> { ${block(inside)} return ${value(inside, result, 1)}; }`;
  };
  const step = () => {
    const [f, g] = [scope.fresh('f'), scope.fresh('g')];
    const own = () =>
      scope.member(
        'Operation',
        (name) =>
          `interface ${name} { long of(int p, long q); default long twice(int p) { return of(p, of(p, 1)); } }`,
      );
    const counter = () =>
      scope.member('Counter', (name) => `static class ${name} { int count; int next() { return ++count; } }`);
    return oneOf(
      () =>
        code`IntBinaryOperator ${f} = ${pick([lambda(['int', 'int'], 'int'), pick(['Integer::sum', 'Math::max', 'Math::floorMod', 'Integer::compare'])])}; ${show(`${f}.applyAsInt(x, y)`, `${f}.applyAsInt(n, 2)`)}`,
      () =>
        code`Function<Integer, Integer> ${f} = ${pick(['p -> p * p', 'Math::abs', 'p -> p > 2 ? null : p', `p -> ${shared} += p`])}; ${show(`${f}.${pick(['andThen', 'compose'])}(${f}).apply(${pick(['x', 'n'])})`)}`,
      () =>
        code`Function<Integer, ${pick([`Double> ${f} = p -> p / 2 * 1.0`, `Object> ${f} = p -> p * 2.0`, `String> ${f} = String::valueOf`, `Long> ${f} = Long::valueOf`, `int[]> ${g} = int[]::new; Function<Integer, Integer> ${f} = ${g}.andThen(p -> p.length)`])}; ${show(`${f}.apply(n)`)}`,
      () =>
        code`DoubleUnaryOperator ${f} = ${pick([lambda(['double'], 'double'), lambda(['double'], 'int'), 'Math::abs'])}; ${show(`${f}.applyAsDouble(d)`, `${f}.applyAsDouble(x % 2)`)}`,
      () =>
        code`Predicate<String> ${f} = ${pick([lambda(['String'], 'boolean'), 'String::isEmpty', '"abc"::contains'])}; ${show(`${f}.${pick(['negate()', `and(${f})`, 'or(p -> p.length() > 2)'])}.test(s)`)}`,
      () =>
        code`${own()} ${f} = ${lambda(['int', 'long'], pick(['int', 'long']))}; ${show(`${f}.of(x, big)`, `${f}.twice(y)`)}`,
      () =>
        code`String ${g} = ${pick(['s', 'n > 2 ? null : s'])}; Supplier<Integer> ${f} = ${g}::length; ${show('"bound"')} ${g} = "longer"; ${show(`${f}.get()`)}`,
      () => {
        const type = counter();
        return code`${type} ${g} = new ${type}(); IntSupplier ${f} = ${pick([g, `new ${type}()`])}::next; ${g} = new ${type}(); ${show(`${f}.getAsInt()`, `${f}.getAsInt()`, `${g}.count`)}`;
      },
      () => code`List<IntSupplier> ${f} = new ArrayList<>();
        for (int k = 0; k < 3; k++) { int ${g} = k * x; ${f}.add(() -> ${g} + ${shared}++); }
        for (IntSupplier each : ${f}) { ${show('each.getAsInt()')} }`,
      () =>
        code`int[] ${g} = {x}; Runnable ${f} = () -> ${g}[0]${pick(['++', ' *= 2', ' /= n'])}; ${f}.run(); ${f}.run(); ${show(`${g}[0]`)}`,
    );
  };
  return [times(2, 3, () => attempt(step())), show(shared)];
}

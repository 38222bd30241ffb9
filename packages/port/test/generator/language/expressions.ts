// Expressions of an exact type, with every operator, and with side effects anywhere.
import { condition } from './conditions.js';
import { literal, NUMERIC, WHOLE } from './literals.js';
import { call } from './methods.js';
import { tame } from './tame.js';
import { text } from './text.js';
import { code, expression } from './tree.js';

const ARITHMETIC = ['+', '-', '*', '+', '-', '*', '/', '%'];
const BITS = ['&', '|', '^'];
const SHIFTS = ['<<', '>>', '>>>'];

export function value(scope, type, depth = 2) {
  if (type === 'boolean') return condition(scope, depth);
  if (type === 'String') return text(scope, depth);
  if (depth <= 0) return leaf(scope, type);
  if (scope.isTame && ['int', 'long'].includes(type)) return tame(scope, type, depth);
  const { oneOf, pick } = scope.random;
  const typed = expression(type);
  const inner = (...types) => value(scope, pick(types), depth - pick([1, 1, 2]));
  const isPromoted = NUMERIC.indexOf(type) >= NUMERIC.indexOf('int');
  const narrower = NUMERIC.slice(0, NUMERIC.indexOf(type) + 1);
  const binary = (operators) => {
    const [first, second] = scope.random.some(2, 2, [inner(type), inner(type, type, pick(narrower))]);
    return typed`(${first} ${pick(operators)} ${second})`;
  };
  const isWhole = isPromoted && WHOLE.includes(type);
  return oneOf(
    () => typed`((${type}) ${inner(...NUMERIC)})`,
    () => typed`(${condition(scope, depth - 1)} ? ${inner(type)} : ${inner(type)})`,
    scope.writable(type).length > 0 && (() => typed`(${assignment(scope, type, depth - 1)})`),
    ...Array(3).fill(isPromoted && (() => binary(ARITHMETIC))),
    isPromoted && (() => typed`(${pick(isWhole ? ['-', '-', '~', '+'] : ['-'])}${inner(type)})`),
    isPromoted && (() => oneOf(...libraryCalls(scope, type, inner))),
    isPromoted && (() => call(scope, type, depth - 1) ?? inner(type)),
    isWhole && (() => binary(BITS)),
    isWhole && (() => typed`(${inner(type)} ${pick(SHIFTS)} ${inner(...WHOLE)})`),
  );
}

function libraryCalls({ random: { pick } }, type, inner) {
  const typed = expression(type);
  const box = { int: 'Integer', long: 'Long' }[type];
  return [
    () => typed`Math.abs(${inner(type)})`,
    () => typed`Math.${pick(['min', 'max'])}(${inner(type)}, ${inner(type, 'int')})`,
    box &&
      (() =>
        typed`Math.${pick(['floorMod', 'floorDiv', 'addExact', 'multiplyExact'])}(${inner(type)}, ${inner(type)})`),
    box && (() => typed`Math.round(${inner(type === 'int' ? 'float' : 'double')})`),
    type === 'int' && (() => typed`${pick(['Long', 'Double'])}.compare(${inner('long')}, ${inner('int')})`),
    type === 'int' && (() => typed`${inner('String')}.${pick(['length', 'hashCode'])}()`),
    type === 'double' &&
      (() => typed`Math.${pick(['sqrt', 'floor', 'ceil', 'rint', 'signum'])}((double) ${inner(...NUMERIC)})`),
  ];
}

export function leaf(scope, type) {
  const { chance, pick } = scope.random;
  const arrays = scope.readable(`${type}[]`);
  if (arrays.length > 0 && chance(0.3)) return expression(type)`${element(scope, pick(arrays))}`;
  const variable = scope.recent(scope.readable(type));
  if (variable && chance(0.75)) return expression(type)`${variable.name}`;
  const other = NUMERIC.includes(type) && !scope.isTame && pick(scope.readable(...NUMERIC));
  return other && chance(0.3) ? expression(type)`((${type}) ${other.name})` : literal(scope, type);
}

/** An element of an array, which is usually there. */
function element(scope, { name }) {
  const { oneOf, between } = scope.random;
  const counter = scope.recent(scope.writable('int'));
  const any = scope.recent(scope.readable('int'));
  const index = oneOf(
    () => between(0, 1),
    () => `${name}.length - 1`,
    any && (() => `${any.name} & 1`),
    any && (() => `Math.abs(${any.name}) % ${name}.length`),
    counter && (() => `${counter.name}++ & 1`),
  );
  return `${name}[${index}]`;
}

/** Changes a variable of the type, of which there must be one, or an element. It has no brackets round it. */
export function assignment(scope, type, depth = 1) {
  const { chance, oneOf, pick } = scope.random;
  const arrays = scope.readable(`${type}[]`);
  const place =
    arrays.length > 0 && chance(0.4) ? element(scope, pick(arrays)) : scope.recent(scope.writable(type)).name;
  const simple = () => code`${place} = ${value(scope, type, depth)}`;
  const compound = (operators, types) =>
    code`${place} ${pick(operators)}= ${value(scope, scope.isTame ? 'int' : pick([type, pick(types)]), depth - 1)}`;
  if (type === 'String')
    return chance(0.5)
      ? simple()
      : code`${place} += ${value(scope, pick(['int', 'long', 'double', 'boolean']), 0)}`;
  if (type === 'boolean')
    return oneOf(simple, () => code`${place} ${pick(BITS)}= ${condition(scope, depth)}`);
  return oneOf(
    simple,
    simple,
    () => pick([`${place}++`, `${place}--`, `++${place}`, `--${place}`]),
    () => compound(ARITHMETIC, NUMERIC),
    WHOLE.includes(type) && (() => compound([...ARITHMETIC, ...BITS, ...SHIFTS], WHOLE)),
  );
}

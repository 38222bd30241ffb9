// A box keeps its class inside an Object, a Number or a type variable.
import { value } from '../language/expressions.js';
import { BOXES } from '../language/literals.js';
import { attempt, show } from '../language/output.js';
import { letter } from '../language/text.js';
import { code, statement } from '../language/tree.js';

const NUMBERS = ['int', 'int', 'long', 'double', 'double', 'float', 'short', 'byte'];

export function boxing(scope) {
  const { oneOf, pick, times } = scope.random;
  scope.depth = 0;
  const of = (type) =>
    type === 'char'
      ? letter(scope)
      : oneOf(
          () => value(scope, type, 0),
          () => (type === 'boolean' ? 'n > 1' : `(${type}) ${pick(['n', '2'])}`),
        );
  const any = () => of(pick([...NUMBERS, 'char', 'boolean']));
  const type = pick(NUMBERS);
  const box = BOXES[type];
  const [b, o, number] = ['boxed', 'o', 'number'].map((prefix) => scope.fresh(prefix));
  const generic = (prefix, text) => scope.member(prefix, (name) => text.replaceAll('#', name));
  const step = () =>
    oneOf(
      () =>
        statement`${pick([`${b}++`, `--${b}`, `${o} = ${b}`, `${number} = ${b}`, `${o} = ${number}`, `${b} = (${box}) ${o}`])};`,
      () => statement`${o} = ${any()};`,
      () => show(code`${b} ${pick(['+', '*', '/', '<', '=='])} ${of(pick(NUMBERS))}`),
      () => show(code`${pick([b, o, number])}.equals(${pick([any(), b, o])})`),
      () =>
        show(
          `${pick([b, number])}.${pick(['intValue', 'longValue', 'doubleValue', 'hashCode', 'toString'])}()`,
        ),
      () =>
        show(
          pick([
            `${o}.hashCode()`,
            `"" + ${o}`,
            `${o} instanceof ${pick([box, 'Number', 'Integer', 'String'])}`,
            `(${type}) ${o}`,
            `String.format("%s", ${o})`,
          ]),
        ),
      () => show(code`(Object) (n > 2 ? ${pick([b, o, any()])} : ${any()})`),
      () => show(code`${b}.compareTo(${of(type)})`),
      () => show(code`${generic('same', 'static <T> T #(T p) { return p; }')}(${any()})`),
      () =>
        show(
          code`${generic('quote', 'static <T> String #(T p, T q) { return "<" + p + ">" + p.equals(q); }')}(${any()}, ${any()})`,
        ),
      () =>
        show(
          code`${generic('larger', 'static <T extends Comparable<T>> T #(T p, T q) { return p.compareTo(q) > 0 ? p : q; }')}(${b}, ${of(type)})`,
        ),
      () =>
        show(
          code`${generic('half', 'static double #(Number p) { return p.doubleValue() / 2 + p.intValue() / 2; }')}(${of(pick(NUMBERS))})`,
        ),
      () =>
        show(
          code`new ${generic('Cell', 'static class #<T> { T item; #(T p) { item = p; } public String toString() { return "[" + item + "]"; } }')}<>(${any()})`,
        ),
      () =>
        show(
          code`${pick(['List.of', 'Arrays.asList'])}(${any()}, ${any()})${pick(['', `.contains(${o})`, `.indexOf(${b})`])}`,
        ),
      () => show(code`Arrays.toString(new ${pick(['Object', 'Number'])}[] {${b}, ${of(pick(NUMBERS))}})`),
    );
  return [
    statement`${box} ${b} = ${of(type)};`,
    statement`Object ${o} = ${any()};`,
    statement`Number ${number} = ${of(pick(NUMBERS))};`,
    times(3, 5, () => attempt(step())),
    show(`"" + ${b}`, o, number),
  ];
}

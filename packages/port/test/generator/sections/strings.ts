import { value } from '../language/expressions.js';
import { attempt, show } from '../language/output.js';
import { change } from '../language/statements.js';
import { letter, text } from '../language/text.js';
import { code, statement } from '../language/tree.js';

export function strings(scope) {
  const { oneOf, pick, times } = scope.random;
  scope.depth = 0;
  const t = scope.declare('String', {}, 't');
  const [builder, c] = [scope.fresh('builder'), scope.fresh('c')];
  const string = () => text(scope, pick([0, 0, 1]));
  const index = () => pick(['0', '1', '2', 'n', 'n', '-1', 'x']);
  const char = () => pick([c, letter(scope)]);
  const query = () =>
    oneOf(
      () => text(scope, 2),
      () =>
        code`${string()}.${pick(['indexOf', 'lastIndexOf'])}(${pick([string(), char()])}${pick(['', `, ${index()}`])})`,
      () =>
        code`${string()}.${pick(['equals', 'equalsIgnoreCase', 'compareTo', 'contains', 'startsWith', 'endsWith', 'concat'])}(${string()})`,
      () =>
        code`${string()}.${pick([`charAt(${index()})`, `substring(${index()})`, `substring(${index()}, ${index()})`, 'repeat(n)', 'hashCode()', 'isEmpty()', 'replace("a", "$&")'])}`,
      () =>
        code`Arrays.toString(${string()}.${pick(['split(",")', 'split(" ")', 'split("")', 'toCharArray()'])})`,
      () =>
        code`${pick(['Integer.parseInt', 'Long.parseLong', 'Double.parseDouble', 'Boolean.parseBoolean'])}(${string()})`,
      () =>
        code`Character.${pick(['isDigit', 'isLetter', 'isUpperCase', 'toUpperCase', 'getNumericValue', 'isWhitespace'])}(${char()})`,
      () => code`(${char()} ${pick(['+', '-', '<', '==', '^'])} ${pick([char(), '1', '97'])})`,
      () => code`(n > 2 ? ${char()} : ${pick(['98', 'n', '1.5'])})`,
      () => code`Integer.${pick(['toBinaryString', 'toHexString', 'toString'])}(${value(scope, 'int', 1)})`,
      () =>
        code`String.format("${pick(['%d', '%5d', '%-4d|', '%,d', '%x', '%05d', '%s'])} ${pick(['%.2f', '%8.3f', '%e', '%s'])} %c", ${value(scope, pick(['int', 'long']), 0)}, ${value(scope, 'double', 0)}, ${char()})`,
    );
  const any = () =>
    oneOf(string, char, () => value(scope, pick(['int', 'long', 'double', 'float', 'boolean']), 0));
  const step = () =>
    oneOf(
      () => show(query()),
      () => show(query()),
      () => show(query()),
      () => change(scope.inner()),
      () => statement`${t} += ${pick([char(), `${c} + 1`, `(char) (${c} + 1)`, `${c}++`, 'null'])};`,
      () => statement`${pick([`${c}++`, `${c} += 2`, `${c} ^= 32`, `${c} -= 0.5`])};`,
      () =>
        statement`${builder}.append(${any()}).${oneOf(
          () => code`insert(${index()}, ${any()})`,
          () => 'reverse()',
          () => `deleteCharAt(${index()})`,
          () => code`setCharAt(${index()}, ${char()})`,
          () => 'setLength(n & 1)',
        )};`,
      () =>
        statement`for (char k : ${string()}.toCharArray()) ${builder}.append(${pick(['k', 'k + 1', '(char) (k + 1)', "k - '0'"])});`,
    );
  return [
    statement`String ${t} = s; char ${c} = 'm'; StringBuilder ${builder} = new StringBuilder(${pick(['', 's', '"xy"', '16'])});`,
    times(3, 6, () => attempt(step())),
    show(t, c, builder),
  ];
}

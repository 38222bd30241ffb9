import { value } from '../language/expressions.js';
import { BOXES } from '../language/literals.js';
import { attempt, show } from '../language/output.js';
import { letter } from '../language/text.js';
import { code, statement } from '../language/tree.js';

export function enums(scope) {
  const { chance, pick, some } = scope.random;
  const name = scope.member(
    'Suit',
    (name) => code`enum ${name} {
    LOW(1), MID(${pick([0, 46341, -3])})${pick(['', ' { int apply(int p) { return p / weight; } }'])}, HIGH(Integer.MAX_VALUE);
    final int weight;
    int uses;
    ${name}(int weight) { this.weight = weight; ${chance(0.3) ? statement`System.out.println(name());` : ''} }
    int apply(int p) { return p ${pick(['*', '+', '%'])} weight + uses++; }
    ${chance(0.3) ? statement`public String toString() { return name().toLowerCase(); }` : ''}
  }`,
  );
  const e = scope.fresh('suit');
  const made = pick([
    `${name}.values()[n % 3]`,
    `${name}.values()[n]`,
    `n > 3 ? null : n > 1 ? ${name}.MID : ${name}.LOW`,
    `${name}.valueOf(n > 3 ? s : "MID")`,
  ]);
  const uses = [
    ...[
      `${e}.apply(x)`,
      `"" + ${e}`,
      `${e}.name()`,
      `${e}.ordinal() - 1`,
      `${e}.compareTo(${name}.HIGH)`,
      `${e} == ${name}.MID`,
      `(new int[2])[${e}.ordinal()]`,
      `Arrays.toString(${name}.values())`,
      `switch (${e}) { case LOW -> 1; case MID -> 2.5; case HIGH -> x; }`,
      `new TreeSet<>(List.of(${name}.HIGH, ${e}))`,
    ].map((use) => show(use)),
    statement`switch (${e}) { case LOW: ${show('"low"')} case HIGH: ${show('"high"')} break; default: ${show('"other"')} }`,
    statement`for (${name} each : ${name}.values()) { ${show('each', 'each.apply(y)')} }`,
    statement`${name}.values()[0] = null; ${show(`${name}.values()[0]`)}`,
  ];
  return [show('"first"'), statement`${name} ${e} = ${made};`, some(3, 5, uses).map((use) => attempt(use))];
}

export function records(scope) {
  const { chance, pick, some } = scope.random;
  scope.depth = 0;
  const type = pick(['int', 'long', 'double', 'float', 'char', 'boolean', 'String']);
  const isGeneric = chance(0.3);
  const name = scope.member(
    'Pair',
    (name) => code`record ${name}${isGeneric ? '<T>' : ''}(int key, ${isGeneric ? 'T' : type} item) {
    ${chance(0.5) ? statement`${name} { ${pick(['if (key < 0) throw new IllegalStateException("key " + key);', 'key = Math.abs(key);', 'key++;'])} }` : ''}
    ${chance(0.3) ? statement`public int key() { return key * 2; }` : ''}
    int twice() { return key + key(); }
  }`,
  );
  const full = isGeneric ? `${name}<${BOXES[type] ?? type}>` : name;
  const item = () => (type === 'char' ? letter(scope) : value(scope, type, 0));
  const [a, b] = [scope.fresh('pair'), scope.fresh('pair')];
  const uses = [
    a,
    `${a}.key() + 1`,
    `${a}.item()`,
    `${a}.twice()`,
    `${a}.equals(${b})`,
    `${a}.equals(new ${full}(${a}.key(), ${a}.item()))`,
    `${a} == ${b}`,
    `new HashSet<>(List.of(${a}, ${b})).size()`,
    `List.of(${a}).contains(${b})`,
    `${a}.equals(null)`,
    `List.of(${b})`,
  ];
  return [
    [a, b].map((each) => statement`${full} ${each} = new ${full}(${pick(['n', 'x', '1', '1'])}, ${item()});`),
    some(3, 5, uses).map((use) => show(use)),
  ];
}

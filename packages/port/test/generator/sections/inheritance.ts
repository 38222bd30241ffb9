import { value } from '../language/expressions.js';
import { attempt, show } from '../language/output.js';
import { code, statement } from '../language/tree.js';

export function inheritance(scope) {
  const { chance, pick, some } = scope.random;
  const sometimes = (member, probability = 0.5) => (chance(probability) ? statement`${member}` : '');
  const number = () => {
    const inside = scope.ofMethod({ depth: 0, isTame: true });
    inside.variables.push({ name: 'size', type: 'int' }, { name: 'p', type: 'int' });
    return value(inside, 'int', 1);
  };
  const face = scope.member(
    'Named',
    (name) => code`interface ${name} {
    int area(int p);
    default String name() { return "named " + area(1); }
  }`,
  );
  const isAbstract = chance(0.4);
  const base = scope.member(
    'Shape',
    (name) => code`${isAbstract ? 'abstract ' : ''}static class ${name} implements ${face} {
    int size = 2;
    ${name}(int p) { ${sometimes('System.out.println(name());', 0.3)} size += p; }
    ${isAbstract ? '' : code`public int area(int p) { return ${number()}; }`}
    ${pick(['private ', ''])}String tag() { return "shape"; }
    static String kind() { return "base"; }
    String meet(${name} other) { return "any " + tag() + kind(); }
    public String toString() { return name() + " " + size; }
  }`,
  );
  const derive = (parent, hasArea) =>
    scope.member(
      'Shape',
      (name) => code`static class ${name} extends ${parent} {
      ${sometimes('int size = 7;', 0.3)}
      int extra${pick(['', ' = 3'])};
      ${name}(int p) { super(${pick(['p', 'p + 1', '5'])}); ${sometimes('extra += size;')} }
      ${hasArea && chance(0.3) ? '' : code`public int area(int p) { return ${number()} + extra${hasArea ? pick(['', ' + super.area(p)', ' + super.size']) : ''}; }`}
      ${sometimes(`public String name() { return "${name} " + ${pick(['super.name()', 'extra'])}; }`)}
      ${sometimes(`String tag() { return "${name}"; }`)}
      ${sometimes('static String kind() { return "derived"; }', 0.3)}
      ${sometimes(`String meet(${pick([name, base])} other) { return "own " + other.size; }`)}
    }`,
    );
  const child = derive(base, !isAbstract);
  const last = chance(0.4) ? derive(child, true) : child;
  const [a, b] = [scope.fresh('shape'), scope.fresh('shape')];
  const made = pick([
    `new ${last}(x)`,
    `new ${base}(n) { public int area(int p) { return p * n + size++; } }`,
  ]);
  const uses = [
    a,
    b,
    `${a}.area(x)`,
    `${a}.size`,
    `${b}.size`,
    `((${base}) ${b}).size`,
    `${a}.meet(${b})`,
    `${b}.meet(${b})`,
    `${b}.meet(${a})`,
    `((${face}) ${b}).name()`,
    `((${last}) ${a}).extra`,
    `(${a} instanceof ${last})`,
    `${a}.equals(${b})`,
    `((${face}) p -> p + n).name()`,
  ];
  return [
    statement`${child} ${b} = new ${pick([child, last])}(n);`,
    statement`${base} ${a} = n > 2 ? ${b} : ${made};`,
    some(3, 5, uses).map((use) => attempt(show(use))),
  ];
}

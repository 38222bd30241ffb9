// When a class is initialized, and what its fields hold before that is over.
import { attempt, show } from '../language/output.js';
import { code, helper, statement } from '../language/tree.js';

export function initialization(scope) {
  const { between, chance, pick, some } = scope.random;
  const say = (text) => statement`System.out.println("${text}");`;
  const type = pick(['int', 'int', 'long', 'double']);
  const hasOwnFile = chance(0.4);
  const declare = (prefix, rest) => {
    if (!hasOwnFile) return scope.member(prefix, (name) => code`static class ${name} ${rest(name)}`);
    const name = scope.fresh(`Main${prefix}`);
    scope.program.files.push(helper(name)`public class ${name} ${rest(name)}`);
    return name;
  };
  const base = declare(
    'Base',
    () => code`{
    static int shared = 1;
    ${chance(0.6) ? statement`static { ${say('base')} ${statement`shared++;`} }` : ''}
  }`,
  );
  const name = declare(
    'Lazy',
    (name) => code`${pick(['', `extends ${base} `])}{
    static final int CONSTANT = ${between(1, 9)};
    ${some(9, 9, [
      code`\nstatic ${type} early = ${pick(['peek()', `${name}.late + 1`, '2', `${base}.shared`])};\n`,
      code`\nstatic ${type} late${pick(['', ' = 5', ' = peek() + 3'])};\n`,
      code`\nstatic final ${type} FIXED = ${pick(['peek() + 7', '7'])};\n`,
      chance(0.6)
        ? statement`static { ${say('lazy')} ${statement`${name}.late ${pick(['= 9', '++', '+= 2'])};`} }`
        : '',
      chance(0.4) ? statement`static final ${name} ONE = new ${name}();` : '',
      chance(0.4) ? statement`static { ${base}.shared += 10; }` : '',
    ])}
    ${some(9, 9, [
      code`\n${type} first = ${pick(['look() + 1', 'this.second + 1', `${name}.late++`])};\n`,
      code`\n${type} second${pick(['', ' = 4'])};\n`,
      chance(0.4) ? statement`{ this.second += 2; }` : '',
    ])}
    static ${type} peek() { return late + FIXED; }
    ${type} look() { return ${pick(['second', 'second++', 'second + FIXED'])}; }
  }`,
  );
  const uses = [
    `${name}.CONSTANT`,
    `${name}.early`,
    `${name}.FIXED`,
    `${name}.late++`,
    `(${name}.late = x)`,
    `${name}.peek()`,
    `new ${name}().first`,
    `new ${name}().second`,
    `${base}.shared`,
    `new ${name}[1].length`,
    `((Object) s instanceof ${name})`,
    `100 / ${name}.early`,
  ];
  return some(3, 5, uses).map((use) =>
    chance(0.3) ? statement`if (n > 2) { ${show(use)} }` : attempt(show('"then"', use)),
  );
}

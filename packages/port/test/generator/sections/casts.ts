import { checked, holder, spoiler, sweep } from '../language/facts.js';
import { show } from '../language/output.js';
import { statement } from '../language/tree.js';

/** Casts behind an instanceof that almost covers them. */
export function casts(outer) {
  const { near, pick, some } = outer.random;
  const base = outer.member(
    'Animal',
    (name) => `static class ${name} { public String toString() { return "animal"; } }`,
  );
  const face = outer.member('Pet', (name) => `interface ${name} {}`);
  const [dog, cat] = [` implements ${face}`, ''].map((rest) =>
    outer.member('Kind', (name) => `static class ${name} extends ${base}${rest} {}`),
  );
  const values = {
    [base]: `new ${base}()`,
    [dog]: `new ${dog}()`,
    [cat]: `new ${cat}()`,
    [face]: `new ${dog}()`,
    String: '"t"',
    Integer: '2',
    Double: '2.0',
    Long: '2L',
    Character: "'t'",
    Boolean: 'true',
    Number: '2.5f',
  };
  const types = some(3, 4, pick([Object.keys(values), [base, dog, cat, face], [base, dog, cat, 'String']]));
  const all = outer.fresh('all');
  const make = (scope, v) => {
    const object = holder(scope, 'Object', `${all}[${v} & 3]`, 'o');
    const o = object.name;
    const tested = `${o} instanceof ${types[0]}`;
    const between = spoiler(scope, [[object, `${o} = ${values[types[1]]}`]]);
    const use = `((${near(types[0], types[1])}) ${o})`;
    const pattern = scope.fresh('p');
    return [
      object.start,
      checked(scope, { safe: tested, unsafe: `!(${tested})`, use, between }),
      statement`if (${o} instanceof ${types[2]} ${pattern}) { ${show(pattern)} }`,
    ];
  };
  const items = [...types.map((type) => values[type]), 'null'].slice(0, 4).join(', ');
  return [statement`Object[] ${all} = {${items}};`, sweep(outer, make)];
}

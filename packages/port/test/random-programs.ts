// Makes Java programs that mix all the primitive types and operators, and print every result.
import fc from 'fast-check';

const NUMERIC = ['byte', 'short', 'char', 'int', 'long', 'float', 'double'];
const WHOLE = NUMERIC.slice(0, 5);
const LITERALS = {
  boolean: ['true', 'false'],
  byte: ['(byte) 0', '(byte) -1', '(byte) 127', '(byte) -128', '(byte) 37'],
  short: ['(short) 0', '(short) -3', '(short) 32767', '(short) -32768', '(short) 1000'],
  char: ["'a'", "'Z'", "'0'", "'\\0'", "'\\uffff'", "'\\''"],
  int: '0 1 -1 2 7 -13 31 32 33 65536 46341 0x80000001 16777217 Integer.MAX_VALUE Integer.MIN_VALUE'.split(
    ' ',
  ),
  long: '0L 1L -1L 3L 63L 64L 4294967296L -9007199254740993L 0xfedcba9876543210L Long.MAX_VALUE Long.MIN_VALUE'.split(
    ' ',
  ),
  float: '0f -0f 1f 0.1f -2.5f 1e10f 3.4e38f 1.4e-45f 16777216f Float.NaN'.split(' '),
  double:
    '0.0 -0.0 1.0 0.1 -0.5 2.5 1e7 1e-3 3e9 -1e19 1e308 4.9e-324 Double.NaN Double.NEGATIVE_INFINITY'.split(
      ' ',
    ),
};
const TYPES = Object.keys(LITERALS);
const ARITHMETIC = ['+', '-', '*', '/', '%'];
const BITS = ['&', '|', '^'];
const SHIFTS = ['<<', '>>', '>>>'];

function promoted(...types) {
  return ['double', 'float', 'long'].find((type) => types.includes(type)) ?? 'int';
}

/** The source of a class with one method for each of `count` statements. Each expression is `[text, type]`. */
export function randomProgram(name, count, seed) {
  const draws = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 200 * count });
  const pick = (list) => list[draws.pop() % list.length];
  const place = (type) =>
    pick([`${type}1`, `${type}2`, `${type}Field`, `${type}s[${pick(['0', '1', 'turn++ & 1', 'int1 % 3'])}]`]);

  function expression(types, depth) {
    const type = pick(types);
    const inner = (allowed) => expression(allowed, depth - 1);
    if (depth === 0) return [pick([true, false, false]) ? `(${pick(LITERALS[type])})` : place(type), type];
    const binary = (operators, allowed, typeOf = promoted) => {
      const [[a, first], [b, second]] = [inner(allowed), inner(allowed)];
      return [`(${a} ${pick(operators)} ${b})`, typeOf(first, second)];
    };
    const assignment = (operators, allowed) => [
      `(${place(type)} ${pick(operators)}= ${inner(allowed)[0]})`,
      type,
    ];
    const forms =
      type === 'boolean'
        ? [
            () => binary(['<', '<=', '>', '>=', '==', '!='], NUMERIC, () => type),
            () => binary([...BITS, '&&', '||', '==', '!='], [type], () => type),
            () => [`(!${inner([type])[0]})`, type],
            () => assignment(BITS, [type]),
          ]
        : [
            () => binary(ARITHMETIC, types),
            () => binary(ARITHMETIC, types),
            () => binary(BITS, WHOLE),
            () => binary(SHIFTS, WHOLE, (first) => promoted(first)),
            () => [`((${type}) ${inner(NUMERIC)[0]})`, type],
            () => binary([`+ ${pick(['-', '+', '~'])}`], WHOLE),
            () => [`(-${inner([type])[0]})`, type],
            () => [`(${inner(['boolean'])[0]} ? ${inner(types)[0]} : ${inner(types)[0]})`, type],
            () => [
              pick([`(${place(type)}${pick(['++', '--'])})`, `(${pick(['++', '--'])}${place(type)})`]),
              type,
            ],
            () => assignment(ARITHMETIC, NUMERIC),
            () =>
              WHOLE.includes(type)
                ? assignment([...BITS, ...SHIFTS], WHOLE)
                : assignment([''], ['int', 'long']),
            () => [`Math.${pick(['min', 'max'])}(${inner(types)[0]}, Math.abs(${inner(types)[0]}))`, type],
            () => [`Math.round(${inner(NUMERIC)[0]})`, 'long'],
            () => inner(types),
          ];
    const [text, actual] = pick(forms)();
    // Only the sort of type matters to the callers, and a whole one has to be sure.
    return types.every((each) => WHOLE.includes(each)) && !WHOLE.includes(actual)
      ? [`((${type}) ${text})`, type]
      : [text, actual];
  }

  const literal = (type) => pick(LITERALS[type]);
  const fields = TYPES.map(
    (type) =>
      `static ${type} ${type}Field = ${literal(type)};\nstatic ${type}[] ${type}s = {${literal(type)}, ${literal(type)}};`,
  );
  const methods = Array.from({ length: count }, (_, i) => {
    const [text] = expression(pick([NUMERIC, NUMERIC, WHOLE, ['int'], ['boolean']]), pick([1, 2, 2, 3]));
    const used = TYPES.flatMap((type) =>
      [1, 2].filter((n) => text.includes(type + n)).map((n) => [type, type + n]),
    );
    const locals = used.map(([type, local]) => `${type} ${local} = ${literal(type)};`);
    const shown = [text, ...used.map(([, local]) => local)].join(' + " " + ');
    return `static String case${i}() { ${locals.join(' ')} return "" + ${shown}; }`;
  });
  const calls = methods.map(
    (_, i) => `try { show(${i}, case${i}()); } catch (RuntimeException e) { show(${i}, e.getMessage()); }`,
  );
  return `public class ${name} {
    static int turn;
    ${fields.join('\n')}
    ${methods.join('\n')}
    static void show(int number, String text) {
      String shown = "";
      for (char c : text.toCharArray()) shown += c < ' ' || c > '~' ? "#" + (int) c : "" + c;
      System.out.println(number + ": " + shown);
    }
    public static void main(String[] args) {\n${calls.join('\n')}\n}
  }`;
}

// Math, and the classes that box the primitives. The templates are explained in members.ts.
import { type Kind, kindOf, narrow, operand } from '../emit/expressions/conversions.js';
import type { Node, Primitive } from '../javac/tree.js';
import { BOXES, primitiveOf } from '../javac/types.js';
import type { Rule, Rules, Site } from './members.js';
import { refuse } from './objects.js';
import { sameValue } from './strings.js';

/** The functions that JavaScript's Math has too. */
const IN_BOTH =
  'sin cos tan asin acos atan atan2 sinh cosh tanh exp expm1 log log10 log1p sqrt cbrt pow hypot floor ceil random';

/** abs, min and max, which need the library only for a bigint. */
function forAnyNumber(name: string): Rule {
  return ({ cx, node, args, fill }) => {
    const kind = kindOf(cx, node);
    const list = args.map((each) => operand(cx, each, kind)).join(', ');
    const [plain, exact] = [
      () => `${fill('^Math')}.${name}(${list})`,
      () => `${fill('@JavaMath')}.${name}(${list})`,
    ];
    if (kind === 'long') return exact();
    if (name !== 'abs' || kind !== 'int') return plain();
    if (cx.isChecking) return cx.probe('int', node, plain());
    return cx.needs(node, 'wrap') ? exact() : plain();
  };
}

function round({ cx, node, fill }: Site): string {
  if (kindOf(cx, node) === 'small') return fill('^Math.round($1)');
  return `${fill('@JavaMath')}.round(${cx.isChecking ? cx.probe('real', node, fill('$1')) : fill('$1')})`;
}

/** `x.intValue()` and its kin, which are casts. */
function unboxed(to: Primitive): Rule {
  return ({ cx, node, from, fill }) => {
    const held: Kind = primitiveOf((from as Node).type) ?? 'double';
    return narrow(cx, node, fill('$0'), held, to);
  };
}

function boxRules([primitive, box]: [string, string]): [string, Rule][] {
  const owner = box === 'Boolean' ? '@JavaBoolean' : `@${box}`;
  const parse = `${owner}.parse${box === 'Integer' ? 'Int' : box}($*)`;

  const rules: Rules = {
    [`new(${primitive})`]: '$1',
    'new(String)': parse,
    [`valueOf(${primitive})`]: ({ cx, args }) => operand(cx, args[0], primitive as Primitive),
    'valueOf(String)': parse,
    'valueOf(String, int)': parse,
    'toString()': '%0',
    'hashCode()': `${owner}.hashCode($0)`,
    compareTo: `${owner}.compare($0, $1)`,
    equals: sameValue,
    'isNaN()': `${owner}.isNaN($0)`,
    'isInfinite()': `${owner}.isInfinite($0)`,
  };
  return Object.entries(rules).map(([key, rule]) => [`${box}.${key}`, rule]);
}

const MATH: Rules = {
  ...Object.fromEntries(IN_BOTH.split(' ').map((name) => [name, `^Math.${name}($*)`])),
  abs: forAnyNumber('abs'),
  min: forAnyNumber('min'),
  max: forAnyNumber('max'),
  'round(double)': round,
  'round(float)': '@JavaMath.roundToInt($1)',
  signum: '^Math.sign($1)',
  toRadians: '@toRadians($1)',
  toDegrees: '@toDegrees($1)',
  'floorMod(long, int)': '^Number(@JavaMath.floorMod($1, ^BigInt($2)))',
  'floorDiv(long, int)': '@JavaMath.floorDiv($1, ^BigInt($2))',
  'multiplyExact(long, int)': '@JavaMath.multiplyExact($1, ^BigInt($2))',
  'ulp(float)': refuse,
  'nextUp(float)': refuse,
  'nextDown(float)': refuse,
};

export const NUMBER_RULES: Rules = {
  ...Object.fromEntries(
    ['Math', 'StrictMath'].flatMap((owner) =>
      Object.entries(MATH).map(([key, rule]) => [`${owner}.${key}`, rule]),
    ),
  ),
  ...Object.fromEntries(Object.entries(BOXES).flatMap(boxRules)),
  ...Object.fromEntries(
    (['byte', 'short', 'int', 'long', 'float', 'double'] as const).flatMap((kind) => [
      [`Number.${kind}Value`, unboxed(kind)],
      [`BigInteger.${kind}Value`, `$0.${kind}Value()`],
    ]),
  ),
  'Boolean.booleanValue': '$0',
  'Character.charValue': '$0',
  'Character.toString(char)': '$1',
  'Character.toString(int)': '&1',
  'Float.new(double)': '^Math.fround($1)',
  'BigInteger.new(byte[])': refuse,
  'BigDecimal.new(char[])': refuse,
  'BigDecimal.doubleValue': '$0.doubleValue()',
  'BigDecimal.intValue': '$0.intValue()',
  'BigDecimal.longValue': '$0.longValue()',
  'BigDecimal.floatValue': refuse,
  'BigDecimal.valueOf(long)': ({ cx, args, fill }) =>
    `${fill('@BigDecimal')}.valueOf(${operand(cx, args[0], 'long')})`,
  'BigDecimal.valueOf(long, int)': ({ cx, args, fill }) =>
    `(new ${fill('@BigDecimal')}(${operand(cx, args[0], 'long')}, ${fill('$2')}))`,
  'Random.nextGaussian(double, double)': '($1 + $2 * $0.nextGaussian())',
  'Random.nextFloat(float)': refuse,
  'Random.nextFloat(float, float)': refuse,
  // These tell an int from a double by the value, so they have to be told of doubles that are whole.
  'StdRandom.uniform(double, double)': '@StdRandom.uniformDouble($*)',
  'StdRandom.uniform(long)': '@StdRandom.uniformLong($1)',
  'StdRandom.discrete(double[])': '@StdRandom.discrete(^Float64Array.from($1))',
  'Color.new(float, float, float)': '@Color.fromFloats($*)',
  'Color.new(float, float, float, float)': '@Color.fromFloats($*)',
  'Font.deriveFont(int)': refuse,
};

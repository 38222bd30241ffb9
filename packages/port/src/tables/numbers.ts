// Math, and the classes that box the primitives.

import { RoundingMode } from '@course/stdlib';
import type { Primitive } from '../javac/tree.js';
import { asSuper, BOXES, langType, nameOf, primitiveOf } from '../javac/types.js';
import { callGlobal, callLibrary, callMethod, construct, infix, library, literal } from '../tree/make.js';
import type { Expression } from '../tree/nodes.js';
import { representationOf, symbolOf } from '../tree/queries.js';
import { textOf } from '../typescript/text.js';
import { equalsRule } from './objects.js';
import {
  forEachName,
  forEachOf,
  kept,
  libraryFunction,
  method,
  type Rule,
  type Rules,
  refuse,
  type Site,
} from './rule.js';

/** The functions that JavaScript's Math has too. Java leaves the last digit of most of them open. */
const IN_BOTH =
  'sin cos tan asin acos atan atan2 sinh cosh tanh exp expm1 log log10 log1p sqrt cbrt floor ceil random';

function native(name: string): Rule {
  return ({ args }) => callGlobal(`Math.${name}`, ...args);
}

/** abs, min and max, which need the library only for a bigint, and for the least int. */
function forAnyNumber(name: string): Rule {
  return (site) => {
    const held = representationOf(site.node);
    const mayWrap = name === 'abs' && held === 'int' && site.node.proof?.mayFail !== false;
    return (held === 'long' || mayWrap ? libraryFunction(`JavaMath.${name}`) : native(name))(site);
  };
}

function converted(operand: Expression, kind: Primitive): Expression {
  return operand.type.kind === kind ? operand : { kind: 'Conversion', operand, type: { kind } };
}

function unboxed(operand: Expression): Expression {
  return { kind: 'Unbox', operand, type: { kind: primitiveOf(operand.type) as Primitive } };
}

function boxed(operand: Expression, kind: Primitive): Expression {
  return { kind: 'Box', operand: Object.assign(operand, { type: { kind } }), type: langType(BOXES[kind]) };
}

/** `x.intValue()` and its kin, which are casts. */
function numberValue(kind: Primitive): Rule {
  return ({ cx, self }) => {
    if (primitiveOf(self.type)) return converted(unboxed(self), kind);
    const mayConvertItself = cx.program.nodes.some((node) =>
      node.kind === 'Class'
        ? asSuper(node.symbol.type, 'java.lang.Number')
        : node.kind === 'NewClass' && nameOf(node.type).startsWith('java.util.concurrent.atomic.'),
    );
    const value = callLibrary('numberIn', self, ...(mayConvertItself ? [literal(`${kind}Value`)] : []));
    return kind === 'double'
      ? callGlobal('Number', value)
      : callLibrary(`to${kind === 'int' ? 'Int' : BOXES[kind]}`, value);
  };
}

function boxRules(box: string): Rules {
  const kind = primitiveOf(langType(box)) as Primitive;
  const owner = box === 'Boolean' ? 'JavaBoolean' : box;
  const parse: Rule = ({ args }) =>
    boxed(callLibrary(`${owner}.parse${box === 'Integer' ? 'Int' : box}`, ...args), kind);
  const onValues =
    (name: string): Rule =>
    ({ self, args }) =>
      callLibrary(`${owner}.${name}`, ...[self, ...args].map(unboxed));
  return {
    [`new(${kind})`]: ({ node }) => boxed(node.arguments[0], kind),
    [`valueOf(${kind})`]: ({ node }) => ({ kind: 'Box', operand: node.arguments[0], type: node.type }),
    'new(String)': parse,
    'valueOf(String)': parse,
    'valueOf(String, int)': parse,
    'toString()': ({ cx, self }) => textOf(cx, unboxed(self)),
    'hashCode()': onValues('hashCode'),
    'isNaN()': onValues('isNaN'),
    'isInfinite()': onValues('isInfinite'),
    compareTo: onValues('compare'),
    equals: equalsRule,
    [`${kind}Value`]: ({ self }) => unboxed(self),
  };
}

/** The library reads a clock in a number. */
function clock(name: string): Rule {
  return ({ node }) => {
    const reading = callLibrary(`System.${name}`);
    return node.isSmall ? reading : callGlobal('BigInt', reading);
  };
}

function withLong(name: string, result: (call: Expression) => Expression = (call) => call): Rule {
  return ({ args: [a, b] }) => result(callLibrary(`JavaMath.${name}`, a, converted(b, 'long')));
}

const MATH: Rules = {
  ...forEachName(IN_BOTH, native),
  ...forEachName('abs min max', forAnyNumber),
  // JavaScript's own powers can be a digit off even where the result is exact, but a square is only a product.
  pow: (site) => (isTwo(site.args[1]) ? native('pow') : libraryFunction('JavaMath.pow'))(site),
  'round(double)': (site) => (site.node.isSmall ? native('round') : libraryFunction('JavaMath.round'))(site),
  'round(float)': libraryFunction('JavaMath.roundToInt'),
  signum: native('sign'),
  toRadians: libraryFunction('toRadians'),
  toDegrees: libraryFunction('toDegrees'),
  'floorMod(long, int)': withLong('floorMod', (call) => callGlobal('Number', call)),
  'floorDiv(long, int)': withLong('floorDiv'),
  'multiplyExact(long, int)': withLong('multiplyExact'),
  ...forEachName('ulp(float) nextUp(float) nextDown(float)', () => refuse),
  'scalb(float, int)': refuse,
};

function isTwo(node: Expression): boolean {
  return node.kind === 'Conversion' ? isTwo(node.operand) : node.kind === 'Literal' && node.value === 2;
}

function fromFloats({ args }: Site): Expression {
  return callLibrary('Color.fromFloats', ...args);
}

/** Java's older methods take a rounding mode by its number. */
function withModeNumber(site: Site): Expression {
  const last = site.args[site.args.length - 1];
  const mode =
    Object.keys(RoundingMode)[Number(last.kind === 'Literal' ? last.value : symbolOf(last)?.constant)];
  return mode
    ? kept({ ...site, args: [...site.args.slice(0, -1), library(`RoundingMode.${mode}`)] })
    : refuse(site);
}

/** The same call without its last argument, a MathContext, by which the result is then rounded. */
function thenRounded(site: Site): Expression {
  const { node, args } = site;
  const exact =
    node.kind === 'New'
      ? construct(library('BigDecimal'), node.arguments.slice(0, -1))
      : kept({ ...site, args: [] });
  return callMethod(exact, 'round', args[args.length - 1]);
}

const NUMBERS: Primitive[] = ['byte', 'short', 'int', 'long', 'float', 'double'];

export const NUMBER_RULES: Rules = {
  ...forEachOf(['Math', 'StrictMath'], () => MATH),
  // StrictMath leaves no digit open, and these can differ from it in the last.
  ...forEachOf(['StrictMath'], () => forEachName('pow hypot cbrt exp sinh cosh', () => refuse)),
  ...forEachOf(Object.values(BOXES), boxRules),
  ...forEachOf(['Number'], () =>
    Object.fromEntries(NUMBERS.map((kind) => [`${kind}Value`, numberValue(kind)])),
  ),
  ...forEachOf(['AtomicInteger', 'AtomicLong'], () =>
    Object.fromEntries(NUMBERS.map((kind) => [`${kind}Value`, kept])),
  ),
  ...forEachOf(['BigInteger', 'BigDecimal'], () => ({
    ...forEachName('doubleValue intValue longValue', method),
    ...forEachName('floatValue shortValue byteValue', () => refuse),
  })),
  ...forEachOf(['System'], () => forEachName('currentTimeMillis nanoTime', clock)),
  'Character.toString(char)': ({ args }) => args[0],
  'Character.toString(int)': ({ args }) => callLibrary('textOfCodePoint', ...args),
  'Float.new(double)': ({ args }) => boxed(callGlobal('Math.fround', ...args), 'float'),
  ...forEachOf(['BigDecimal'], () => ({
    ...Object.fromEntries(
      ['String', 'double', 'int', 'long', 'BigInteger'].map((type) => [
        `new(${type}, MathContext)`,
        thenRounded,
      ]),
    ),
    ...forEachName('abs(MathContext) negate(MathContext)', () => thenRounded),
    'setScale(int, int)': withModeNumber,
    'divide(BigDecimal, int)': withModeNumber,
    'divide(BigDecimal, int, int)': withModeNumber,
  })),
  'BigDecimal.valueOf(long)': ({ node }) => callLibrary('BigDecimal.valueOf', ...node.arguments),
  'BigDecimal.valueOf(long, int)': ({ node }) => construct(library('BigDecimal'), node.arguments),
  // These tell an int from a double by the value, so they have to be told of doubles that are whole.
  'StdRandom.uniform(double, double)': libraryFunction('StdRandom.uniformDouble'),
  'StdRandom.uniform(long)': libraryFunction('StdRandom.uniformLong'),
  'StdRandom.discrete(double[])': ({ args }) =>
    callLibrary('StdRandom.discrete', callGlobal('Float64Array.from', ...args)),
  'StdStats.sum(int[])': ({ args }) => infix(callLibrary('StdStats.sum', ...args), '|', literal(0)),
  // Of no numbers the library gives an infinity, where Java gives the furthest int.
  ...forEachOf(['StdStats'], () =>
    forEachName('min(int[]) max(int[])', () => (site) => callLibrary('toInt', kept(site))),
  ),
  'Color.new(float, float, float)': fromFloats,
  'Color.new(float, float, float, float)': fromFloats,
};

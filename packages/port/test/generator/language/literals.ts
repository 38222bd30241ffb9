import { expression } from './tree.js';

export const WHOLE = ['byte', 'short', 'char', 'int', 'long'];
export const NUMERIC = [...WHOLE, 'float', 'double'];
export const PRIMITIVE = [...NUMERIC, 'boolean'];
export const BOXES = {
  byte: 'Byte',
  short: 'Short',
  char: 'Character',
  int: 'Integer',
  long: 'Long',
  float: 'Float',
  double: 'Double',
  boolean: 'Boolean',
};

export const words = (text) => text.trim().split(/\s+/);

/** The first of each type is the simplest. */
export const LITERALS = {
  boolean: ['true', 'false'],
  byte: [1, 0, -1, 127, -128, 37].map((value) => `((byte) ${value})`),
  short: [1, 0, -3, 32767, -32768, 1000].map((value) => `((short) ${value})`),
  char: words(String.raw`'a' 'Z' '0' '\0' '\uffff' '\''`),
  int: words(`1 0 -1 2 7 -13 31 32 33 255 65536 46341 0x80000001 16777217 1073741824 1000000007
    Integer.MAX_VALUE Integer.MIN_VALUE`),
  long: words(`1L 0L -1L 3L 63L 64L 2147483648L 4294967296L 94906267L 9007199254740991L -9007199254740993L
    0xfedcba9876543210L Long.MAX_VALUE Long.MIN_VALUE`),
  float: words('1f 0f -0f 0.1f -2.5f 1e10f 3.4e38f 1.4e-45f 16777216f Float.NaN'),
  double: words(`1.0 0.0 -0.0 0.1 -0.5 2.0 2.5 1e7 1e-3 3e9 -1e19 2147483647.5 1e308 4.9e-324 Double.NaN
    Double.NEGATIVE_INFINITY`),
  String: ['"a"', '""', '"abc"', '"Hello"', '" two words "', '"42"', '"-7"', '"a,b,,c"', '"`$x\\\\"'],
};

/** Conditions compare with these, and inputs take every value round them. */
export const small = ({ random }) => random.between(-2, 6);

const bracketed = (text) => (String(text).startsWith('-') ? `(${text})` : text);

export function literal(scope, type) {
  const { chance, pick } = scope.random;
  const isSmall = ['int', 'long'].includes(type) && chance(scope.isTame ? 0.9 : 0.4);
  return expression(
    type,
  )`${bracketed(isSmall ? small(scope) + (type === 'long' ? 'L' : '') : pick(LITERALS[type]))}`;
}

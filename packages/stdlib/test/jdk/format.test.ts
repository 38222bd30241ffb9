import { BigDecimal, BigInteger, format } from '@course/stdlib';
import { boxed, typed } from '@course/stdlib/jdk';
import fc from 'fast-check';
import { test } from 'vitest';
import { seeded } from '../../../../test/support/seeded.js';
import { double, int, long, roughFormat, specifier } from './arbitraries.js';
import { expectAgreement, Int, outcome, plain } from './oracle.js';

const javaInt = int.map((value) => new Int(value));
const text = fc.oneof(fc.string(), fc.constantFrom('straße', '你好😀'));
// A whole number in a long's range counts as an int or a long, where Java would have a double.
const fraction = double.filter((value) => !Number.isInteger(value) || Math.abs(value) > 2 ** 63);
const anything = fc.oneof(javaInt, long, fraction, text, fc.boolean(), fc.constant(null));

function expectSameText(context, runs, question) {
  const questions = fc.sample(question, seeded(runs));
  expectAgreement(context, 'format', questions, (values) => outcome(() => format(...values.map(plain))));
}

test('%e, %f, %g and %a round and pad as Formatter does', (context) => {
  expectSameText(context, 10000, fc.tuple(specifier('fffeEgGaA'), double));
});

test('whole numbers, text, booleans and characters print as Formatter prints them', (context) => {
  const wholes = fc.tuple(
    specifier('ddoxX').map((source) => source.replace(/\.\d\d/, '')),
    fc.oneof(javaInt, long),
  );
  const general = fc.tuple(specifier('sSbBhHdx'), anything);
  const characters = fc.tuple(
    specifier('cC'),
    fc.integer({ min: -1, max: 0x17f }).map((code) => new Int(code)),
  );
  const mismatches = fc.tuple(specifier('efg'), fc.constantFrom('text', true, null));
  expectSameText(context, 6000, fc.oneof(wholes, wholes, general, characters, mismatches));
});

test('a rough format picks the arguments, or is refused, as with Formatter', (context) => {
  const question = fc.tuple(roughFormat, fc.array(anything, { maxLength: 4 })).map((parts) => parts.flat());
  expectSameText(context, 5000, question);
});

const within = (bits) => fc.integer({ min: -(2 ** (bits - 1)), max: 2 ** (bits - 1) - 1 });
const decimal = fc.tuple(
  fc.oneof(long, fc.constantFrom(0, 5, 999999, 9999995)),
  fc.integer({ min: -12, max: 8 }),
);
/** For each Java type: its values, and what a port passes for one. */
const TYPES = {
  byte: [within(8), (text) => boxed(Number(text), 'byte')],
  short: [within(16), (text) => boxed(Number(text), 'short')],
  int: [int, (text) => typed(Number(text))],
  long: [long, BigInt],
  float: [fc.float(), (text) => boxed(Number(text), 'float')],
  double: [fc.oneof(double, int), (text) => boxed(Number(text), 'double')],
  char: [fc.constantFrom(...'a7ß'), (text) => boxed(text, 'char')],
  String: [fc.constantFrom('a', 'text'), typed],
  boolean: [fc.boolean(), (text) => text === 'true'],
  BigInteger: [fc.oneof(int, fc.bigInt()), (text) => new BigInteger(text)],
  BigDecimal: [decimal.map((parts) => parts.join('e')), (text) => new BigDecimal(text)],
};

test("a value of known type is printed, or refused with Java's class and message", (context) => {
  const value = fc.oneof(
    ...Object.entries(TYPES).map(([type, [values]]) => values.map((each) => [type, String(each)])),
  );
  const formats = fc.oneof(specifier('ddoxXeEfffgGacCsSbh%nq'), roughFormat);
  const questions = fc.sample(
    fc.tuple(formats, value).map((parts) => parts.flat()),
    seeded(10000),
  );
  const answer = ([source, type, text]) => {
    try {
      return format(source, TYPES[type][1](text));
    } catch (error) {
      return String(error);
    }
  };
  // JDK 17 words a few messages differently.
  expectAgreement(context, 'typedFormat', questions, (each) => outcome(() => answer(each)), {
    asksOlder: false,
  });
});

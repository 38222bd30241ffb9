import { format } from '@course/stdlib';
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

import { format, IllegalFormatException } from '@course/stdlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../../../test/support/seeded.js';
import { fillFormat } from '../../src/java/format/format.js';
import { setLineEnd } from '../../src/java/to-text.js';
import { double, specifier } from '../jdk/arbitraries.js';

test('any format and values give text or our own error', () => {
  const piece = fc.oneof(
    specifier('abcdefghnostx%'),
    fc.string({ unit: fc.constantFrom(...'%$<.-09sd😀\n') }),
  );
  const value = fc.oneof(
    double,
    fc.anything({
      withBigInt: true,
      withMap: true,
      withSet: true,
      withNullPrototype: true,
      withTypedArray: true,
    }),
  );
  const property = fc.property(fc.array(piece, { maxLength: 3 }), fc.array(value), (pieces, values) => {
    try {
      return typeof format(pieces.join(''), ...values) === 'string';
    } catch (error) {
      return error instanceof IllegalFormatException;
    }
  });
  fc.assert(property, seeded(5000));
});

test('a width, a precision or a result past its limit is refused', () => {
  expect(format('%1000000d', 1)).toHaveLength(1e6);
  for (const text of ['%1000001d', '%.2000000000f', `%${'9'.repeat(400)}s`]) {
    expect(() => format(text, 1)).toThrow('the limit for a width or a precision is 1000000');
  }
  expect(() => format('%1$1000000s'.repeat(600), 1)).toThrow('past the limit');
  expect(() => format('%1000000%'.repeat(600))).toThrow('past the limit');
});

test('%n follows the line end, even in a format that has been used before', () => {
  const first = fillFormat('format', 'a%n', []);
  const before = setLineEnd('\r\n');
  const second = fillFormat('format', 'a%n', []);
  setLineEnd(before);
  expect([first, second]).toEqual(['a\n', 'a\r\n']);
});

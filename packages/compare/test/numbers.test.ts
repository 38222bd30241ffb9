import { expect, test } from 'vitest';
import { areClose, firstMismatch, NO_TOLERANCE } from '../src/judge/numbers.js';

const AFTER_SIN = { isInexact: true, printsLong: false };

test.for([
  ['x = 0.8414709848078965;', 'x = 0.8414709848078966;'],
  ['0.49999999999999994', '0.5'],
  ['6.151715518337708E-5', '6.151715518326606E-5'],
  ['0.9999999999999999', '1.0'],
  ['1.2246467991473532E-16', '1.224646799147353E-16'],
  ['2.220446049250313E-16', '0.0'],
])('%s and %s agree after Math.sin, and not after plain arithmetic', ([a, b]) => {
  expect(firstMismatch(a, b, AFTER_SIN)).toBeUndefined();
  expect(firstMismatch(a, b, NO_TOLERANCE)).toBeDefined();
});

test('one double in two spellings agrees only with a JDK that prints long', () => {
  const spellings = ['1.9999999999999998E23', '2.0E23'];
  expect(firstMismatch(...spellings, { isInexact: false, printsLong: true })).toBeUndefined();
  expect(firstMismatch(...spellings, AFTER_SIN)).toBeDefined();
});

test.for([
  ['200.0', '200'],
  ['0.0', '-0.0'],
  ['3.14', '3.15'],
  ['3.141592653589793', '3.14159265359'],
  ['0.10000000149011612', '0.1'],
  ['9007199254740993', '9007199254740992'],
  ['1.2345678901234567E7', '12345678.901234567'],
  ['0.8414709848078965', '0.84147098480789650'],
  ['1.602176634E-19', '3.204353268E-19'],
  ['3.14159265358979323846264338327950288', '3.141592653589793'],
  ['a b', 'a  b'],
  ['1', '1 2'],
])('%s and %s really differ', ([a, b]) => {
  expect(firstMismatch(a, b, AFTER_SIN)).toBeDefined();
  expect(firstMismatch(b, a, AFTER_SIN)).toBeDefined();
});

test('arguments may differ by rounding, but not by a float’s precision or by one in an int', () => {
  expect(areClose(Math.sin(1), Math.sin(1) + 2e-16, AFTER_SIN)).toBe(true);
  expect(areClose(0.1 + 0.2, 0.3, NO_TOLERANCE)).toBe(false);
  expect(areClose(0.1, Math.fround(0.1), AFTER_SIN)).toBe(false);
  expect(areClose(2 ** 40, 2 ** 40 + 1, AFTER_SIN)).toBe(false);
  expect(areClose(Infinity, 1, AFTER_SIN)).toBe(false);
});

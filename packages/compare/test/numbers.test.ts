import { expect, test } from 'vitest';
import { areClose, firstMismatch } from '../src/judge/numbers.js';

test.for([
  ['x = 0.8414709848078965;', 'x = 0.8414709848078966;'],
  ['0.49999999999999994', '0.5'],
  ['0.9999999999999999', '1.0'],
  ['1.2246467991473532E-16', '1.224646799147353E-16'],
  ['2.220446049250313E-16', '0.0'],
  ['1.9999999999999998E23', '2.0E23'],
])('%s and %s differ only by rounding', ([a, b]) => {
  expect(firstMismatch(a, b)).toBeUndefined();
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
  ['a b', 'a  b'],
  ['1', '1 2'],
])('%s and %s really differ', ([a, b]) => {
  expect(firstMismatch(a, b)).toBeDefined();
  expect(firstMismatch(b, a)).toBeDefined();
});

test('arguments may differ by rounding, but not by a float’s precision or by one in an int', () => {
  expect(areClose(Math.sin(1), Math.sin(1) + 2e-16)).toBe(true);
  expect(areClose(0.1, Math.fround(0.1))).toBe(false);
  expect(areClose(2 ** 40, 2 ** 40 + 1)).toBe(false);
  expect(areClose(Infinity, 1)).toBe(false);
});

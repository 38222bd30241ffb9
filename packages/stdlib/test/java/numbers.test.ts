import {
  Arrays,
  BigDecimal,
  Byte,
  Double,
  Float,
  IllegalArgumentException,
  Integer,
  JavaMath,
  Long,
  NumberFormatException,
  Random,
  Short,
  toRadians,
} from '@course/stdlib';
import { expect, test } from 'vitest';

test('parseInt and toString ignore the index that map adds', () => {
  expect(['10', '10', '10', '-0'].map(Integer.parseInt)).toEqual([10, 10, 10, 0]);
  expect([10, 10, 10].map(Integer.toString)).toEqual(['10', '10', '10']);
  expect(['1.5', '2'].map(Double.parseDouble)).toEqual([1.5, 2]);
});

test('parseInt refuses the index that Array.from adds, which it cannot tell from a radix', () => {
  expect(() => Array.from(['10', '10'], Integer.parseInt)).toThrow(NumberFormatException);
});

test('ints print in other bases', () => {
  expect([Integer.toString(-255, 16), Integer.toString(12, 99)]).toEqual(['-ff', '12']);
  expect([Integer.toBinaryString(5), Integer.toHexString(-1)]).toEqual(['101', 'ffffffff']);
});

test('a short and a byte hash as themselves', () => {
  expect([Short.hashCode(-300), Byte.hashCode(7)]).toEqual([-300, 7]);
});

test('the limits and tests are those of Java', () => {
  expect([Double.MIN_VALUE, Double.MIN_NORMAL].map(Double.toString)).toEqual([
    '4.9E-324',
    '2.2250738585072014E-308',
  ]);
  expect([Integer.MAX_VALUE, 0, Integer.MIN_VALUE].sort(Integer.compare)).toEqual([
    -(2 ** 31),
    0,
    2 ** 31 - 1,
  ]);
  const values = [Double.NaN, Double.NEGATIVE_INFINITY, Double.MAX_VALUE];
  expect([Double.isNaN, Double.isInfinite, Double.isFinite].map((holds) => values.filter(holds))).toEqual(
    values.map((value) => [value]),
  );
});

test('Arrays.toString prints any kind of array', () => {
  expect(Arrays.toString([1, 1e-5, 'a', null, 2n])).toBe('[1, 1.0E-5, a, null, 2]');
  expect(Arrays.toString(Float64Array.of(1, 2.5))).toBe('[1.0, 2.5]');
  expect(Arrays.toString(null)).toBe('null');
  const nested = [Int32Array.of(1, 2), Float64Array.of(1), []];
  nested.push(nested);
  expect(Arrays.deepToString(nested)).toBe('[[1, 2], [1.0], [], [...]]');
});

test('Random repeats itself for a seed, and not without one', () => {
  const random = new Random(42);
  const first = random.nextGaussian();
  random.setSeed(42n);
  expect(random.nextGaussian()).toBe(first);
  expect(1 + new Random(42).nextInt(6)).toBe(3);
  expect(new Random().nextLong()).not.toBe(new Random().nextLong());
});

test.for([
  [() => Integer.parseInt(undefined), 'Integer.parseInt: s must be a string, but it is missing'],
  [() => Integer.parseInt('42 '), 'Remove the space around it with trim().'],
  [() => Integer.toString(1.5), 'Math.trunc'],
  [() => Double.parseDouble('2,5'), 'decimal comma'],
  [() => Double.toString('2'), 'Convert it with Integer.parseInt or Double.parseDouble.'],
  [() => Double.sum('1', 2), 'Double.sum: a must be a number'],
  [() => Float.max(1), 'Float.max: b must be a number'],
  [() => Long.min(undefined, 1), 'Long.min: a must be a number'],
  [() => Short.toString(1.5), 'Short.toString: value must be a whole number'],
  [() => Byte.compare(1, 200), 'Byte.compare: b must be from -128 to 127'],
  [() => JavaMath.copySign(1), 'JavaMath.copySign: sign must be a number'],
  [() => new BigDecimal(), 'new BigDecimal: value must be a string, a number'],
  [() => BigDecimal.ONE.add(1), 'BigDecimal.add: its argument must be a BigDecimal'],
  [() => BigDecimal.ONE.divide(BigDecimal.TEN, 2), 'BigDecimal.divide: mode must be a RoundingMode'],
  [() => new BigDecimal('1.99').setScale(1, 'half up'), 'BigDecimal.setScale: mode must be a RoundingMode'],
  [() => Arrays.toString('abc'), 'Arrays.toString: a must be an array'],
  [() => toRadians(), 'toRadians: degrees must be a number'],
  [() => new Random(0.5), 'new Random: seed must be a whole number'],
  [() => new Random(undefined), 'new Random: seed must be a number'],
  [() => new Random().nextInt(undefined), 'Random.nextInt: bound must be a number'],
  [() => new Random().nextGaussian(1, 2), 'takes no arguments'],
])('a mistake is explained: $1', ([call, message]) => {
  expect(call).toThrow(IllegalArgumentException);
  expect(call).toThrow(message);
});

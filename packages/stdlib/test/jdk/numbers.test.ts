import { Double, Integer, Random, toDegrees, toRadians } from '@course/stdlib';
import fc from 'fast-check';
import { test } from 'vitest';
import { seeded } from '../../../../test/support/seeded.js';
import { double, int, long, numeral } from './arbitraries.js';
import { expectAgreement, Int, outcome, plain } from './oracle.js';

const sample = (runs, ...values) => fc.sample(fc.tuple(...values), seeded(runs));
const javaInt = int.map((value) => new Int(value));

test('Double.toString spells every double as Java 21 does', (context) => {
  expectAgreement(context, 'toString', sample(5000, double), ([d]) => outcome(() => Double.toString(d)));
});

test('Double.parseDouble accepts and rounds as the JDK does', (context) => {
  const spaced = fc
    .tuple(fc.constantFrom('', '', ' ', '\0', '\u00a0'), numeral)
    .map(([gap, text]) => gap + text + gap);
  expectAgreement(context, 'parseDouble', sample(5000, spaced), ([s]) =>
    outcome(() => Double.parseDouble(s)),
  );
});

test('Integer.parseInt accepts what the JDK does, in any base', (context) => {
  const radix = fc.constantFrom(10, 10, 10, 2, 16, 36, 1, 37).map((value) => new Int(value));
  expectAgreement(context, 'parseInt', sample(3000, numeral, radix), ([s, base]) =>
    outcome(() => Integer.parseInt(s, plain(base))),
  );
});

test('toRadians, toDegrees and Double.compare agree with the JDK to the last bit', (context) => {
  expectAgreement(context, 'doubles', sample(1000, double, double), ([a, b]) =>
    outcome(() => [toRadians(a), toDegrees(a), Double.compare(a, b)]),
  );
});

test('Random gives the numbers of java.util.Random', (context) => {
  const none = fc.constant(null);
  const real = fc.double({ min: -1e300, max: 1e300, noNaN: true });
  const powerOfTwo = fc.nat(30).map((power) => new Int(2 ** power));
  const bounded = (name, bound) => fc.tuple(fc.constant(name), bound, fc.oneof(none, bound));
  const call = fc.oneof(
    fc.tuple(
      fc.constantFrom('nextInt', 'nextLong', 'nextDouble', 'nextFloat', 'nextBoolean', 'nextGaussian'),
      none,
      none,
    ),
    bounded('nextInt', fc.oneof(javaInt, powerOfTwo)),
    bounded('nextLong', long),
    bounded('nextDouble', real),
  );
  const questions = sample(1000, long, fc.array(call, { minLength: 8 })).map((question) => question.flat(2));
  expectAgreement(context, 'random', questions, ([seed, ...calls]) => {
    const random = new Random(seed);
    const results = [];
    while (calls.length > 0) {
      const [name, ...args] = calls.splice(0, 3).filter((value) => value !== null);
      results.push(outcome(() => random[name](...args.map(plain))));
    }
    return results.join(' ');
  });
});

import { IllegalArgumentException, Random, StdRandom } from '@course/stdlib';
import { expect, test } from 'vitest';
import { run } from '../../../../test/support/programs.js';
import { replayRecordings } from '../../../../test/support/recordings.js';

replayRecordings('random');

function firstDraw(draw) {
  StdRandom.setSeed(7);
  return draw();
}

test('STDLIB_SEED is the first seed', async () => {
  const body = "StdOut.print(StdRandom.getSeed() + ' ' + StdRandom.uniformDouble());";
  expect((await run(body, { env: { STDLIB_SEED: '-5' } })).stdout).toBe(`-5 ${new Random(-5).nextDouble()}`);
});

test('without a seed each run differs, and getSeed tells how to repeat it', async () => {
  const body = "StdOut.print(StdRandom.uniformLong(2n ** 62n) + ' ' + StdRandom.getSeed());";
  const [first, second] = [(await run(body)).stdout, (await run(body)).stdout];
  expect(second).not.toBe(first);
  expect((await run(body, { env: { STDLIB_SEED: first.split(' ')[1] } })).stdout).toBe(first);
});

test.for([
  ['uniform', 'uniformDouble', []],
  ['uniform', 'uniformInt', [100]],
  ['uniform', 'uniformInt', [-5, 100]],
  ['uniform', 'uniformDouble', [0, 2.5]],
  ['uniform', 'uniformLong', [100n]],
  ['random', 'uniformDouble', []],
  ['exp', 'exponential', [2]],
])('the deprecated %s is %s for %o', ([old, current, args]) => {
  expect(firstDraw(() => StdRandom[old](...args))).toBe(firstDraw(() => StdRandom[current](...args)));
});

test('shuffle takes typed arrays, and works as a callback', () => {
  const rows = [Int32Array.of(0, 1, 2, 3, 4)];
  firstDraw(() => rows.forEach(StdRandom.shuffle));
  expect([...rows[0]]).toEqual(firstDraw(() => StdRandom.permutation(5)));
});

test('a certain success takes 0 tries and an impossible one the least int, as the casts in Java give', () => {
  expect([StdRandom.geometric(1), StdRandom.geometric(0)]).toEqual([0, -(2 ** 31)]);
});

test.for([
  ['uniformInt', [], 'n must be a number, but it is missing'],
  ['uniformInt', [2.5], 'Math.trunc'],
  ['uniformInt', ['6'], 'n must be a number, but it is the string "6"'],
  ['uniformInt', [-2e9, 2e9], 'b - a must be less than 2147483647'],
  ['uniformLong', [0n], 'n must be at least 1'],
  ['uniformDouble', [5], 'takes () or (a, b), but it was given 1 argument'],
  ['bernoulli', [undefined], 'p must be a number'],
  ['gaussian', [5], 'sigma must be a number, but it is missing'],
  ['poisson', [1000], 'lambda must be at most 745'],
  ['pareto', [0], 'alpha must be greater than 0'],
  ['discrete', [[]], 'add up to 0'],
  ['discrete', [[1.5, -0.5]], 'a[1] must be a number, 0 or more'],
  ['shuffle', ['abc'], 'a must be an array'],
  ['shuffle', [[1, 2], 1, 3], 'hi must be from 1 to 2'],
  ['permutation', [2e9], 'n must be from 0 to 50000000'],
])('%s%o is explained', ([name, args, message]) => {
  expect(() => StdRandom[name](...args)).toThrow(IllegalArgumentException);
  expect(() => StdRandom[name](...args)).toThrow(message);
});

import { StdStats } from '@course/stdlib';
import { assertPicture } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { replayRecordings } from '../../../../test/support/recordings.js';

replayRecordings('stats', (actual, recorded) => assertPicture(actual, recorded));

test('one NaN makes the extremes NaN, and one value has no sample variance', () => {
  expect([StdStats.min([1, NaN, 0]), StdStats.max([1, NaN, 2])]).toEqual([NaN, NaN]);
  expect([StdStats.var([3]), StdStats.varp([3])]).toEqual([NaN, 0]);
});

test('a statistic takes typed arrays, and works as a callback', () => {
  expect([Int32Array.of(1, 2), [4, 6, 8]].map(StdStats.mean)).toEqual([1.5, 6]);
});

test.for([
  ['mean', [null], 'StdStats.mean: a must be an array'],
  ['max', [[1, '2']], 'StdStats.max: a[1] must be a number'],
  ['min', [[1, 2], 1], 'takes (a) or (a, lo, hi)'],
  ['var', [[1, 2], 2, 1], 'hi must be from 2 to 2'],
  ['plotBars', [[1, -1]], 'StdStats.plotBars: a[1] must not be negative'],
  ['plotLines', [[NaN, 0]], 'StdStats.plotLines: a[0] must be a finite number'],
  ['plotPoints', [[]], 'a must have a value to plot'],
])('%s%o is explained', ([name, args, message]) => {
  expect(() => StdStats[name](...args)).toThrow(message);
});

import { expect, test } from 'vitest';
import { memoryRow } from '../src/memory.js';
import { race } from '../src/race.js';

const BENCH = { runs: 3, size: 1, scaling: false };
/** A side that reports these times, one for each run. */
const taking =
  (...times) =>
  async () => ({ seconds: times.shift() });

test('medians are compared with each kind of target', async () => {
  const rows = await race(BENCH, {
    title: 'sums',
    work: [1000, 'numbers'],
    ours: taking(9, 0.1, 0.2),
    rivals: [
      { label: 'slow', run: taking(1, 1, 1), target: { faster: 4 } },
      { label: 'slow', run: taking(1, 1, 1), target: { faster: 6 } },
      { label: 'quick', run: taking(0.1, 0.1, 0.1), target: { within: 3 } },
      { label: 'quick', run: taking(0.1, 0.1, 0.1), target: { within: 1.5 } },
    ],
  });
  expect(rows[0]).toMatchObject({ job: 'sums, 1,000 numbers', ours: '200 ms', against: 'slow: 1.00 s' });
  expect(rows.map(({ result, met }) => [result, met])).toEqual([
    ['5.00× the speed', true],
    ['5.00× the speed', false],
    ['2.00× the time', true],
    ['2.00× the time', false],
  ]);
});

test('sides that did different work are not compared', async () => {
  const summing = (check) => async () => ({ seconds: 1, check });
  const unfair = race(BENCH, {
    title: 'sums',
    ours: summing(1),
    rivals: [{ label: 'other', run: summing(2) }],
  });
  await expect(unfair).rejects.toThrow('different work: 1 against 2');
});

test.for([
  [1, true],
  [2, false],
])('a scaling run judges time that grows with power %i', async ([power, met]) => {
  const ours = async (size) => ({ seconds: size ** power });
  expect(
    await race({ ...BENCH, scaling: true }, { title: 'sums', work: [5, 'numbers'], ours, rivals: [] }),
  ).toMatchObject([{ met }]);
});

test('memory that keeps growing misses its target', () => {
  expect([55e6, 150e6].map((peakBytes) => memoryRow('job', { earlyBytes: 50e6, peakBytes }).met)).toEqual([
    true,
    false,
  ]);
});

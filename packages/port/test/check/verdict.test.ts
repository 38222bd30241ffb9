import { expect, test } from 'vitest';
import { shareOf, verdictOn } from '../../src/check/verdict.js';

const run = (outcome, javaSucceeded = true, origin = 'made up') => ({
  outcome,
  javaSucceeded,
  remark: `It is ${outcome}.`,
  trial: { origin },
});
const [good, failing, calls] = [run('same'), run('same', false), run('same', true, 'calls')];

test.for([
  [[good, failing], 0.8, 'same', 'on 2 runs, reaching 80% of its statements; both fail alike in 1'],
  [[good], 0.799, 'partly checked', 'on 1 run, reaching 79% of its statements'],
  [[good, run('undecided', false)], 1, 'same', '1 more could not be judged'],
  [[good, run('undecided')], 1, 'partly checked', '1 more could not be judged. It is undecided.'],
  [[good, run('different', false)], 1, 'different', 'on 1 of 2 runs'],
  [[failing], 1, 'partly checked', 'Its main fails in every run.'],
  [[calls, run('undecided')], 1, 'partly checked', 'It is undecided.'],
  [[good, run('unfinished')], 1, 'not checked', 'It is unfinished.'],
  [[failing, run('undecided')], 1, 'not checked', 'It is undecided.'],
  [[], 0, 'not checked', 'No run reached it.'],
])('runs give a verdict (%#)', ([runs, share, verdict, summary]) => {
  expect(verdictOn({ runs, leftOut: [] }, share)).toEqual({
    verdict,
    summary: expect.stringContaining(summary),
  });
});

test('direct calls are enough for a class with no main', () => {
  expect(verdictOn({ runs: [calls], leftOut: [] }, 1, false).verdict).toBe('same');
});

test('a check that broke off is never the same', () => {
  const leftOut = [{ cause: 'cannot run', why: 'It broke off.' }];
  expect(verdictOn({ runs: [good], leftOut }, 1).verdict).toBe('partly checked');
});

test('the share is that of the side which was reached less', () => {
  const java = { statements: 4, unreached: [] };
  expect(shareOf({ java, ts: { statements: 8, unreached: [[], []] } })).toBe(0.75);
  expect(shareOf({ java, ts: { statements: 0, unreached: [] } })).toBe(1);
});

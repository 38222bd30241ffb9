import { expect, test } from 'vitest';
import { findingOn } from '../../src/check/verdict.js';

const run = (outcome, javaSucceeded = true, reached = [true, false, false]) => ({
  outcome,
  javaSucceeded,
  remark: `It is ${outcome}.`,
  lines: new Map([['A.ts', new Map(reached.entries())]]),
});

test.for([
  [[run('same'), run('same', true, [false, true, false])], 'same', 'on 2 runs, reaching 66% of its lines'],
  [
    [run('same'), run('undecided', true, [true, true, true])],
    'same',
    'on 1 run, reaching 33% of its lines; 1 more could not be judged',
  ],
  [[run('same'), run('different')], 'different', 'on 1 of 2 runs'],
  [[run('same', false)], 'not checked', 'Java fails in every run.'],
  [[run('same'), run('unfinished')], 'not checked', 'It is unfinished.'],
  [[run('undecided')], 'not checked', 'It is undecided.'],
  [[], 'not checked', 'No run was found.'],
])('runs give a verdict (%#)', ([runs, verdict, summary]) => {
  expect(findingOn({ name: 'A.ts' }, runs)).toMatchObject({ verdict, summary });
});

import { expect, test } from 'vitest';
import { outputOf, testUsage } from './run-example.js';

const HANDOUT = [
  [
    '4 2',
    `*
 *
  *
   *
  *
 *
*
 *
  *
   *
  *
 *
*
`,
  ],
  [
    '1 4',
    `*
*
*
*
`,
  ],
  ['6 0', ``],
  ['0 5', ``],
];

test.for(HANDOUT)('Sawtooth %s prints what the handout shows', async ([args, output]) => {
  expect(await outputOf('Sawtooth', args)).toBe(output);
});

test('teeth of width 2 alternate', async () => {
  expect(await outputOf('Sawtooth', '2 2')).toBe('*\n *\n*\n *\n*\n');
});

testUsage('Sawtooth', ['', '2.5 1', '3 -1']);

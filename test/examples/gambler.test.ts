import { expect, test } from 'vitest';
import { outputOf, testUsage } from './run-example.js';

const HANDOUT = [
  [
    '1000 100',
    `After 1 bet(s), total: 200.0
After 2 bet(s), total: 400.0
After 3 bet(s), total: 800.0
After 4 bet(s), total: 1600.0
Number of bets: 4
Final amount: 1600.0
`,
  ],
  [
    '12345.67 13.00',
    `After 1 bet(s), total: 26.0
After 2 bet(s), total: 52.0
After 3 bet(s), total: 104.0
After 4 bet(s), total: 208.0
After 5 bet(s), total: 416.0
After 6 bet(s), total: 832.0
After 7 bet(s), total: 1664.0
After 8 bet(s), total: 3328.0
After 9 bet(s), total: 6656.0
After 10 bet(s), total: 13312.0
Number of bets: 10
Final amount: 13312.0
`,
  ],
  [
    '0.99 0.25',
    `After 1 bet(s), total: 0.5
After 2 bet(s), total: 1.0
Number of bets: 2
Final amount: 1.0
`,
  ],
  [
    '100 1000',
    `Number of bets: 0
Final amount: 1000.0
`,
  ],
  [
    '1000.00 1000.00',
    `Number of bets: 0
Final amount: 1000.0
`,
  ],
];

test.for(HANDOUT)('Gambler %s prints what the handout shows', async ([args, output]) => {
  expect(await outputOf('Gambler', args)).toBe(output);
});

test('large amounts print as Java doubles', async () => {
  expect(await outputOf('Gambler', '10000000 1')).toMatch(
    /Number of bets: 24\nFinal amount: 1\.6777216E7\n$/,
  );
});

testUsage('Gambler', ['1000', '1 2 3', 'lots 1', '1000 0', '-1 5', 'NaN 1', 'Infinity 1']);

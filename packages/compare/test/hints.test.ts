import { expect, test } from 'vitest';
import { explainText } from '../src/judge/hints.js';
import { firstMismatch } from '../src/judge/numbers.js';

test.for([
  ['1.0E-5', '0.00001', 'Number formatting'],
  ['cost 1.01', 'cost 1.00', 'rounded differently'],
  ['3', '3.5', 'Integer division'],
  ['-3', '-4', 'not Math.floor'],
  ['-2147483648', '2147483648', 'A Java int wraps'],
  ['-647483648', '1500000000', 'A Java int wraps'],
  ['1932053504', '6227020800', 'A Java int wraps'],
  ['9007199254740993', '9007199254740992', 'bigint'],
  ['-4249290049419214848', '5.109094217170944E19', 'bigint'],
  ['0.10000000149011612', '0.1', 'Math.fround'],
  ['[1, 2]', '1,2', 'Arrays.toString'],
  ['a b\n', 'a b', 'println'],
  ['sum 0', 'sum NaN', 'fill(0)'],
])('%j against %j suggests %j', ([java, ts, advice]) => {
  const hints = explainText({ java, ts }, firstMismatch(java, ts).pieces, {});
  expect(hints.map((hint) => hint.text).join()).toContain(advice);
});

test('a number that is just wrong gets no guess', () => {
  expect(explainText({ java: '17', ts: '42' }, ['17', '42'], {})).toEqual([]);
});

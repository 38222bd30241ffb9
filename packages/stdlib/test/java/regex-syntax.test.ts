import { Strings } from '@course/stdlib';
import { expect, test } from 'vitest';

const TEXT = 'a\u00e9\u00c9_ \u00a0\u2003\u0663 7\u00bf+\t\u0085\u8bfe';

// The results are those of JDK 21.
test.for([
  ['\\s+', 'a\u00e9\u00c9_#\u0663#7\u00bf+#\u8bfe'],
  ['\\S+', '# \u00a0\u2003# #\t\u0085#'],
  ['\\w+', '# \u00a0\u2003# #\u00bf+\t\u0085#'],
  ['[\\W]', 'a\u00e9\u00c9_###\u0663#7####\u8bfe'],
  ['\\d', 'a\u00e9\u00c9_ \u00a0\u2003# #\u00bf+\t\u0085\u8bfe'],
  ['\\b', '#a\u00e9\u00c9_# \u00a0\u2003#\u0663# #7#\u00bf+\t\u0085#\u8bfe#'],
  ['\\B', 'a#\u00e9#\u00c9#_ #\u00a0#\u2003\u0663 7\u00bf#+#\t#\u0085\u8bfe'],
  ['\\p{Lower}', '##\u00c9_ \u00a0\u2003\u0663 7\u00bf+\t\u0085\u8bfe'],
  ['\\p{Upper}', 'a\u00e9#_ \u00a0\u2003\u0663 7\u00bf+\t\u0085\u8bfe'],
  ['\\p{Alpha}', '###_ \u00a0\u2003\u0663 7\u00bf+\t\u0085#'],
  ['\\p{Alnum}', '###_ \u00a0\u2003# #\u00bf+\t\u0085#'],
  ['\\p{XDigit}', '#\u00e9\u00c9_ \u00a0\u2003# #\u00bf+\t\u0085\u8bfe'],
  ['\\p{Punct}', 'a\u00e9\u00c9# \u00a0\u2003\u0663 7#+\t\u0085\u8bfe'],
  ['\\p{Graph}', '#### \u00a0\u2003# ###\t\u0085#'],
  ['\\P{Print}', 'a\u00e9\u00c9_ \u00a0\u2003\u0663 7\u00bf+##\u8bfe'],
  ['\\p{Blank}', 'a\u00e9\u00c9_###\u0663#7\u00bf+#\u0085\u8bfe'],
  ['\\p{Cntrl}', 'a\u00e9\u00c9_ \u00a0\u2003\u0663 7\u00bf+##\u8bfe'],
])('the flag U widens %s to every script', ([pattern, expected]) => {
  expect(Strings.replaceAll(TEXT, `(?U)${pattern}`, '#')).toBe(expected);
});

test('a possessive quantifier gives nothing back', () => {
  expect(Strings.split('a  b c', '\\s++')).toEqual(['a', 'b', 'c']);
  expect(
    ['a*+a', 'a?+aa', '.++a', '[ab]*+', 'b?+a++'].map((pattern) => Strings.matches('aa', pattern)),
  ).toEqual([false, false, false, true, true]);
});

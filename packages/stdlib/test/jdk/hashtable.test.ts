import { Hashtable } from '@course/stdlib/jdk';
import { expect, test } from 'vitest';

test('a Hashtable copies pairs that can be gone through only once', () => {
  expect(String(new Hashtable(new Map([['a', 1]]).entries()))).toBe('{a=1}');
});

// Tests of Rings.ts. Run them with:
//
//   npm test

import { Color } from '@course/stdlib';
import { runFunction } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { main, radius } from './Rings.ts';

test('the rings are evenly spaced', () => {
  expect(radius(1, 4)).toBeCloseTo(0.1);
  expect(radius(2, 4)).toBeCloseTo(0.2);
});

test('the program asks for a number, and draws', () => {
  const { stdout, picture } = runFunction(main, { input: '4' });
  expect(stdout).toBe('How many rings? ');
  // The picture is 1024 pixels each way, so the last ring crosses column 102.
  expect(picture?.get(102, 512)).toEqual(Color.BLACK);
});

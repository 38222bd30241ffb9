// Point, Rectangle and the smaller additions to lists and strings, against a live JDK.
import { test } from 'vitest';
import { below, expectSameAnswers, fill, many, pick, some } from './calls.js';

const MAKERS = {
  I: () => `i${below(12) - 3}`,
  B: () => `b${pick('true false')}`,
  S: () => `s${pick('abAB aB b abcdefghijklmnopqrstuvwxyz')}`,
};
const calls = (count, templates) => some(count, () => `$0 ${fill(pick(templates), MAKERS)}`);

test('points and rectangles answer as in Java', (context) => {
  const point = () => [
    ...some(2, () => `Point ${fill('new(I,I)', MAKERS)}`),
    ...calls(
      8,
      'translate(I,I) move(I,I) distance($1) distanceSq($1) equals($1) hashCode toString getLocation',
    ),
  ];
  const members =
    'translate(I,I) grow(I,I) contains(I,I) contains($1) intersects($1) intersection($1) union($1) isEmpty getCenterX equals($1) hashCode toString';
  const rectangle = () => [
    ...some(2, () => `Rectangle ${fill('new(I,I,I,I)', MAKERS)}`),
    ...calls(12, members),
  ];
  expectSameAnswers(context, [...many(50, point), ...many(200, rectangle)]);
});

test('reversed lists, capacities and regions answer as in Java', (context) => {
  const list = () => [
    'ArrayList new',
    ...calls(4, 'add(S)'),
    '$0 reversed',
    ...calls(6, 'add(S) addFirst(S) get(I) removeLast toString').map((call) => call.replace('$0', '$5')),
    '$0 toString',
  ];
  const builder = () => [
    `StringBuilder ${fill(pick('new new(S) new(i3)'), MAKERS)}`,
    ...calls(10, 'append(S) insert(i0,S) setLength(i40) ensureCapacity(i75) trimToSize capacity capacity'),
  ];
  const text = () => [
    'Operators same sabABab',
    ...calls(10, 'regionMatches(I,S,I,I) regionMatches(B,I,S,i0,i2)'),
  ];
  expectSameAnswers(context, [...many(50, list), ...many(50, builder), ...many(50, text)]);
});

import { expect, test } from 'vitest';
import { fitted, probe } from './language/probes.js';
import { randomFrom } from './language/random.js';
import { Scope } from './language/scope.js';
import { code, sourceOf } from './language/tree.js';
import { filesOf, randomProgram } from './program.js';

test('a seed always gives the same program and inputs', () => {
  const [first, again, other] = [5, 5, 6]
    .map((seed) => randomProgram(seed))
    .map(({ tree, inputs }) => [filesOf(fitted(tree, '')), inputs]);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test('a probe overflows at just the least and the greatest value that Java printed', () => {
  const each = { ...probe(new Scope(randomFrom(1)), 'i'), number: 1, use: 'int' };
  expect(sourceOf(fitted(code`${each}`, '@1 3\n@1 -4\n@1 9\n@2 50\n'))).toBe(
    'System.out.println((i - 2147483645) + " " + (i + 2147483639));\n',
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinArguments, splitArguments } from '../src/page/arguments.js';

test('a line splits at spaces, except inside quotes', () => {
  expect(splitArguments(` a  "b c" 'say "hi"' "" it's`)).toEqual(['a', 'b c', 'say "hi"', '', "it's"]);
});

test('any arguments survive being shown as a line', () => {
  const word = fc.string({ unit: fc.constantFrom('a', ' ', '"', "'", '\\', '$') });
  const survive = (args) => expect(splitArguments(joinArguments(args))).toEqual(args);
  fc.assert(
    fc.property(fc.array(word), (args) => void survive(args)),
    { seed: 1 },
  );
});

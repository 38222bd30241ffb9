import { expect, test } from 'vitest';
import { seeded } from '../../../test/support/seeded.js';
import { randomProgram } from './random-programs.js';
import { checkingRun, javaOutput, nodeOutput, projectWith, typed, typeErrorsIn, written } from './support.js';

const STATEMENTS = 500;

test('random programs print the same as on a live JDK, under --exact and after a checking run', async (context) => {
  const [seed, { numRuns }] = [Number(process.env.FUZZ_SEED ?? 0), seeded(2)];
  const names = Array.from({ length: numRuns }, (_, i) => `Random${i}`);
  const folder = projectWith(
    Object.fromEntries(names.map((name, i) => [`${name}.java`, randomProgram(name, STATEMENTS, seed + i)])),
  );
  const course = await typed(context, folder);
  const expected = javaOutput(folder, names);
  expect(expected.trim().split('\n')).toHaveLength(numRuns * STATEMENTS);

  const exact = await written(course, { mode: 'exact' });
  expect(nodeOutput(exact, names)).toBe(expected);
  const { output, places } = await checkingRun(course, names);
  expect(output).toBe(expected);
  const plain = await written(course, { places });
  expect(nodeOutput(plain, names)).toBe(expected);
  expect(typeErrorsIn(exact, plain)).toBe('');
}, 1_800_000);

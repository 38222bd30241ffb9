// The programs in language/ go through the Java of a first and second course. A live JDK says what they should print.
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { javaOutput, nodeOutput, projectWith, typed, typeErrorsIn, written } from './support.js';

const FOLDER = fileURLToPath(new URL('language', import.meta.url));
const PROGRAMS = [
  'Primitives',
  'Statements',
  'Classes',
  'Lambdas',
  'Library',
  'Names',
  'Animal',
  'Dog',
  'Typing',
  'Money',
  'Lookalikes',
];

test('each mode prints what Java prints, and what is handed out passes tsc --strict', async (context) => {
  const course = await typed(context, FOLDER);
  const expected = javaOutput(FOLDER, PROGRAMS);
  const [plain, exact] = [await written(course), await written(course, { mode: 'exact' })];
  expect(nodeOutput(plain, PROGRAMS)).toBe(expected);
  expect(nodeOutput(exact, PROGRAMS)).toBe(expected);

  const faulty = projectWith({ 'Faulty.ts': 'export const n: number = null;' });
  expect(typeErrorsIn(plain, exact, faulty).trim().split('\n')).toEqual([
    expect.stringContaining('Faulty.ts'),
  ]);
}, 600_000);

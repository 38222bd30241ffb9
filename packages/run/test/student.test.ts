// Whole reports of whole files, as a student sees them. The files end in .txt because some cannot be parsed.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { exercise, runCommand } from './support.js';

const FILES = path.join(import.meta.dirname, 'student');
const files = Object.fromEntries(
  readdirSync(FILES).map((name) => [path.parse(name).name, readFileSync(path.join(FILES, name))]),
);

const REPORTS = {
  'Sum.ts': `Sum.ts:4:23: a is an array, and has no member called lenght.
  4 | for (let i = 0; i < a.lenght; i++) sum += a[i];
    |                       ^^^^^^
Did you mean length?
`,
  'Past.ts': `Past.ts:4:46: ArrayIndexOutOfBoundsException: Index 3 is past the end of an array of length 3.
  4 | for (let i = 0; i <= a.length; i++) sum += a[i];
    |                                              ^
Its last index is 2. In a loop, use < and not <= before the length.
`,
  'Add.ts': `Add.ts:3:9: StdIn.isEmpty is a method, and without brackets it is not called.
  3 | while (!StdIn.isEmpty) sum += StdIn.readInt();
    |         ^^^^^^^^^^^^^
Write StdIn.isEmpty().
`,
  'Hello.ts': `Hello.ts:2:10: main is never called: unlike Java, TypeScript does not start it by itself.
  2 | function main(): void {
    |          ^^^^
End the file with this line: main();
`,
  'Decl.ts': `Decl.ts:1:1: This is Java's way to declare a variable: in TypeScript, the type comes after the name.
  1 | int x = 3;
    | ^^^
Write: let x: number = 3;
`,
  'Week1.ts': `Week1.ts:1:14: The file ends before this { is closed.
  1 | function f() {
    |              ^
Add the closing bracket. If the indentation is right, it shows where one is missing.
`,
  'Week2.ts': `Week2.ts:1:14: This needs a number, but it is given a string.
  1 | export const n: number = 'x';
    |              ^
To turn text into a number, use Integer.parseInt(...) or Double.parseDouble(...) from '@course/stdlib'.
`,
  'Grow.ts': `Grow.ts:4:16: OutOfMemoryError: The program has run out of memory: an array has grown past 80 million elements.
  4 | while (i < 10) a.push(i);
    |                ^
Look for a loop that never ends, and that keeps adding to an array, a string or a collection.
`,
};

test.for(Object.entries(REPORTS))('%s is stopped, whatever else is in its folder', async ([name, stderr]) => {
  expect(await runCommand(exercise(files), [name])).toMatchObject({ status: 1, stdout: '', stderr });
});

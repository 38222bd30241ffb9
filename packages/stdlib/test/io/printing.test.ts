import { expect, test } from 'vitest';
import { run } from '../../../../test/support/programs.js';

async function printedBy(body, input) {
  const { stdout, stderr } = await run(body, { input });
  expect(stderr).toBe('');
  return stdout;
}

test('collections and objects print as their Java counterparts do', async () => {
  const values =
    "-0, 2 ** 53, null, [1, [0.5, 'a']], new Set([1]), new Map([['a', [1]]]), { toString: () => 'mine' }, { toString: 1 }";
  expect(await printedBy(`for (const x of [${values}]) StdOut.println(x);`)).toBe(
    '0\n9.007199254740992E15\nnull\n[1, [0.5, a]]\n[1]\n{a=[1]}\nmine\n[object Object]\n',
  );
});

test('methods work as callbacks', async () => {
  const body = `Array.from({ length: 2 }, StdIn.readInt).forEach(StdOut.println);
    new Set(['s']).forEach(StdOut.print);
    new Map([['key', 'value']]).forEach(StdOut.print);`;
  expect(await printedBy(body, '4 5')).toBe('4\n5\nsvalue');
});

test.for([
  ["StdOut.println('a', 'b')", 'StdOut.println takes one value, but it was given 2. Join them with +'],
  ["StdOut.print('a', 0, ['b'])", 'StdOut.print takes one value, but it was given 3.'],
  ['StdOut.println([1][1])', 'StdOut.println: x must be a value to print, but it is missing (undefined).'],
  ['StdOut.println(StdIn.readInt)', 'are the parentheses of a call missing?'],
  ['StdOut.printf(3.5)', 'StdOut.printf: format must be a string, but it is 3.5.'],
  [
    "StdOut.printf('%d', 7 / 2)",
    '"%d" in the format needs a whole number, but value 1 is 3.5. Use %f, or Math.trunc',
  ],
  ["StdOut.printf('%s %s', 1)", 'needs value 2, but the call gives 1.'],
  ["StdOut.printf('100%')", '%% for a percent sign'],
  ["StdOut.printf('%tY', new Date())", 'date conversion'],
])('%s is explained', async ([call, message]) => {
  expect(await run(call)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
});

test('an emoji copied char by char comes out whole, and half of one as a question mark', async () => {
  const body = "while (StdIn.hasNextChar()) StdOut.print(StdIn.readChar()); StdOut.print('\\ud83d!');";
  expect(await printedBy(body, 'a😀b')).toBe('a😀b?!');
});

test('the text before a mistake in printf comes out with the next print, as in Java', async () => {
  expect(await printedBy("try { StdOut.printf('a %d', 'x'); } catch {} StdOut.print('b');")).toBe('a b');
});

test('StdArrayIO prints tables of ints, doubles and booleans', async () => {
  const body = `StdArrayIO.print([[1, 2], [3, 4]]);
    StdArrayIO.print([[1], [0.5]]);
    StdArrayIO.print([[true, false]]);
    StdArrayIO.print(Float64Array.of(1));
    StdArrayIO.print(StdArrayIO.readDouble2D());
    StdArrayIO.print([]);`;
  expect((await printedBy(body, '1 1 7')).split('\n')).toEqual([
    ...['2 2', '        1         2 ', '        3         4 '],
    ...['2 1', '  1.00000 ', '  0.50000 '],
    ...['1 2', '1 0 '],
    ...['1', '  1.00000 '],
    ...['1 1', '  7.00000 '],
    ...['0', '', ''],
  ]);
});

test.for([
  ['readInt1D()', '-1', 'the length on line 1 of the input must be from 0 to 50000000, but it is -1'],
  ['readInt2D()', '100000 100000', 'the number of columns on line 1 of the input must be from 0 to 500'],
  ['readDouble1D()', '2 1', 'StdArrayIO.readDouble1D: expected a number, but standard input has ended'],
  ['print([[1, 2], [3]])', '', 'a[1] must have 2 elements'],
  ["print([1, '2'])", '', 'a[1] must be a number'],
])('StdArrayIO.%s explains its refusal of %j', async ([call, input, message]) => {
  expect(await run(`StdArrayIO.${call}`, { input })).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

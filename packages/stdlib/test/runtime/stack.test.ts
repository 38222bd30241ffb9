import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { runProgram } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { REPO, run, scratchFolder, studentEnv, writeProgram } from '../../../../test/support/programs.js';
import { DEEP_STACK_NPMRC } from '../../src/runtime/node/deep-stack.js';

/** The recursive call is on line 4. */
const recursion = (work, depth = 'Infinity') => `function sum(n: number): number {
  ${work};
  return n >= ${depth} ? 0 : 1 + sum(n + 1);
}
StdOut.println(sum(0));`;

test.for(['', "StdOut.printf('%.1f', n)", "StdDraw.text(0.5, 0.5, 'a')", 'console.log(n)'])(
  'an overflow points at the recursive call, and says how to go deeper: %s',
  async (work) => {
    const { stderr, status } = await run(recursion(work), { name: 'Sum.ts' });
    expect(stderr).toMatch(
      /^RangeError: Maximum call stack size exceeded\n +at sum \(.*Sum\.ts:4:\d+\)\nToo many calls.*\n.*\n +npx stdlib-run Sum\.ts$/m,
    );
    expect(stderr).not.toMatch(/packages|node:/);
    expect(status).toBe(1);
  },
);

test('the flag gives the depth, and an overflow under it is not advised again', async () => {
  const options = { name: 'Sum.ts', nodeFlags: ['--stack-size=6500'] };
  expect((await run(recursion('', 50_000), options)).stdout.trim()).toBe('50000');
  const { stderr, status } = await run(recursion(''), options);
  expect([status, stderr.includes('base case'), stderr.includes('npx')]).toEqual([1, true, false]);
});

test("a folder's .npmrc gives npx tsx that depth, and keeps the arguments and NODE_OPTIONS", () => {
  const folder = scratchFolder();
  mkdirSync(path.join(folder, 'node_modules/.bin'));
  symlinkSync('../tsx/dist/cli.mjs', path.join(folder, 'node_modules/.bin/tsx'));
  writeFileSync(path.join(folder, '.npmrc'), DEEP_STACK_NPMRC);
  const body = `${recursion('', 50_000)} console.log(process.argv.slice(2), process.title === 'kept');`;
  writeProgram(folder, body, 'Sum.ts');
  const env = Object.fromEntries(Object.entries(studentEnv()).filter(([name]) => !/^npm_/i.test(name)));
  const npx = (more) =>
    execFileSync('npx', ['--no', 'tsx', 'Sum.ts', 'a'], {
      cwd: folder,
      env: { ...env, ...more },
      encoding: 'utf8',
    });
  expect(npx()).toBe("50000\n[ 'a' ] false\n");
  expect(npx({ NODE_OPTIONS: '--title=kept' })).toBe("50000\n[ 'a' ] true\n");
  expect(readFileSync(path.join(REPO, '.npmrc'), 'utf8')).toContain(DEEP_STACK_NPMRC);
});

test('the runner gives that depth unasked', async () => {
  const file = writeProgram(scratchFolder(), recursion('', 50_000), 'Sum.ts');
  expect(await runProgram(path.resolve(file))).toMatchObject({ stdout: '50000\n', status: 0 });
});

test("a program's own handler still gets the error", async () => {
  const handler = "process.on('uncaughtException', (error) => console.log(error.name));";
  const result = await run(`${handler} const f = () => 1 + f(); f(StdOut);`);
  expect(result).toMatchObject({ stdout: 'RangeError\n', stderr: '', status: 0 });
});

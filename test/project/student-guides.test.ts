// Does what the porting guide and "Getting started" tell a student to do. installing.slow.test.ts does the rest.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { runProgram } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { REPO, scratchFolder, start, writeProgram } from '../support/programs.js';

const read = (page) => readFileSync(path.join(REPO, 'docs', page), 'utf8');

test("the porting guide's class sorts, iterates and prints as its comment says", async () => {
  const folder = scratchFolder();
  for (const [, code, name] of read('porting.md').matchAll(/```ts\n(\/\/ (\S+)\n[\s\S]*?)```/g))
    writeFileSync(path.join(folder, name), code);
  expect(await runProgram(path.join(folder, 'Trips.ts'))).toMatchObject({
    stdout: 'Home: 0.0 km\n',
    stderr: '',
  });
});

test('the command for watching starts an endless program again when it is saved', async () => {
  expect(read('getting-started.md')).toContain('node --watch --import tsx Rings.ts');
  const endless = (word) => `StdOut.println('${word}'); while (true) StdDraw.pause(20);`;
  const program = start(endless('first'), { name: 'Rings.ts', nodeFlags: ['--watch'] });
  try {
    await expect.poll(() => program.stdout, { timeout: 60_000 }).toContain('first');
    writeProgram(program.folder, endless('second'), 'Rings.ts');
    await expect.poll(() => program.stdout, { timeout: 60_000 }).toContain('second');
  } finally {
    // The watcher passes this signal on to the program.
    program.child.kill('SIGTERM');
  }
  expect((await program.ended).stderr).toBe('');
});

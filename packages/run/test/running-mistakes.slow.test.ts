import { expect, test } from 'vitest';
import { WHILE_RUNNING } from './mistakes.js';
import { markedLine, runBody } from './support.js';

test.for(Object.entries(WHILE_RUNNING))('%s stops the program, at its line', async ([, [body, words]]) => {
  const { status, stdout, stderr } = await runBody(body);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(new RegExp(`^Program.ts:${markedLine(body)}:\\d+: .+\\n.*// here\\n +\\| +\\^+\\n`));
  expect(stderr).toContain(words);
  expect(stderr).not.toMatch(/node:|dist|\$\$|\n +at /);
});

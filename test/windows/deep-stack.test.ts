import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { DEEP_STACK_NPMRC } from '../../packages/stdlib/src/runtime/node/deep-stack.js';
import { exerciseFolder, runNode, TSX } from './wine.js';

test("with the option that a folder's .npmrc sets, tsx recurses 14,000 deep, and endless recursion is an error", async () => {
  const folder = exerciseFolder();
  const program = `const sum = (n: number): number => (n === 0 ? 0 : 1 + sum(n - 1));
    console.log(String(sum(14_000)));
    try { sum(-1); } catch (error) { console.log(String(error)); }`;
  writeFileSync(path.join(folder, 'Sum.ts'), program);
  const [, NODE_OPTIONS] = /^node-options=(.*)/m.exec(DEEP_STACK_NPMRC);
  expect(await runNode([TSX, 'Sum.ts'], { folder, env: { NODE_OPTIONS } })).toMatchObject({
    status: 0,
    stdout: '14000\nRangeError: Maximum call stack size exceeded\n',
  });
});

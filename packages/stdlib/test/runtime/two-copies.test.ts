import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { RED, readPng } from '../../../../test/support/pictures.js';
import { REPO, run, scratchFolder } from '../../../../test/support/programs.js';

const PACKAGE = path.join(REPO, 'packages/stdlib');
const HELPER = `import { Color, StdDraw, StdIn } from '@course/stdlib';
  export const next = () => StdIn.readInt();
  export const red = () => new Color(255, 0, 0);
  export const dot = () => StdDraw.filledCircle(5, 5, 1);`;
const CLIENT = `console.log(StdIn.readInt(), helper.next(), helper.red() instanceof Color);
  StdDraw.setScale(0, 10); StdDraw.setPenColor(helper.red()); helper.dot(); StdDraw.save('out.png');`;

async function expectShared(folder, importLine, name) {
  const result = await run(`${importLine}\n${CLIENT}`, { folder, name, input: '1 2' });
  expect(result).toMatchObject({ status: 0, stdout: '1 2 true\n', stderr: '' });
  expect(readPng(folder, 'out.png').at(512, 512)).toBe(RED);
}

test('a module and a CommonJS file share the input, the canvas and the classes', async () => {
  const folder = scratchFolder();
  writeFileSync(path.join(folder, 'package.json'), '{}');
  writeFileSync(path.join(folder, 'Helper.ts'), HELPER);
  await expectShared(folder, "import helper from './Helper.ts';", 'Main.mts');
});

test('so do two installed copies', async () => {
  const folder = scratchFolder();
  const second = path.join(folder, 'other/node_modules/@course/stdlib');
  mkdirSync(second, { recursive: true });
  for (const part of ['package.json', 'dist'])
    cpSync(path.join(PACKAGE, part), path.join(second, part), { recursive: true });
  writeFileSync(path.join(folder, 'other/helper.mjs'), HELPER);
  await expectShared(folder, "import * as helper from './other/helper.mjs';", 'Main.mjs');
});

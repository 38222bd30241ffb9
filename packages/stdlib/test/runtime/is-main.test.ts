import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { IllegalArgumentException, isMain } from '@course/stdlib';
import { runProgram } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { scratchFolder, studentEnv } from '../../../../test/support/programs.js';

const announce = (name) =>
  `import { isMain } from '@course/stdlib';\nif (isMain(import.meta.url)) console.log('${name}');\n`;

/** A class and its client, in a folder whose name needs escaping in a URL. */
function course(type) {
  const root = scratchFolder();
  const folder = path.join(root, 'week 1 é%');
  mkdirSync(folder);
  symlinkSync(folder, path.join(root, 'link'), 'junction');
  writeFileSync(path.join(root, 'package.json'), JSON.stringify({ type }));
  writeFileSync(path.join(folder, 'Ball.ts'), announce('Ball'));
  for (const name of ['Client', 'index'])
    writeFileSync(path.join(folder, `${name}.ts`), `import './Ball.ts';\n${announce(name)}`);
  return root;
}

test.for([
  ['module', ['week 1 é%/Ball.ts'], 'Ball'],
  ['module', ['week 1 é%/Client.ts'], 'Client'],
  ['module', ['link/Client'], 'Client'],
  ['module', ['link/Client.js'], 'Client'],
  ['commonjs', ['link/Client'], 'Client'],
  ['commonjs', ['link'], 'index'],
  ['module', ['-e', "import('./link/Ball.ts')", 'link/Ball.ts'], ''],
])('only the file that was started is main: %s, %j', ([type, args, printed]) => {
  const options = { cwd: course(type), env: studentEnv(), encoding: 'utf8' };
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', 'tsx', ...args], options);
  expect([stdout.trim(), stderr]).toEqual([printed, '']);
});

test('the program that runProgram starts is main', async () => {
  expect((await runProgram(path.join(course('module'), 'link/Client.ts'))).stdout).toBe('Client\n');
});

test('a file that a test imports is not main', () => {
  expect(isMain(import.meta.url)).toBe(false);
});

test.for([undefined, import.meta, 'Ball.ts'])('anything but a URL is refused', (value) => {
  expect(() => isMain(value)).toThrow(IllegalArgumentException);
});

// Runs the code in docs/grading.md as a teacher would, on a good submission and a bad one.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { RECORDINGS, REPO, scratchFolder, studentEnv, writeProgram } from '../support/programs.js';

const PAINT = `StdDraw.enableDoubleBuffering();
  while (true) {
    if (StdDraw.hasNextKeyTyped() && StdDraw.nextKeyTyped() === 'r') StdDraw.setPenColor(Color.RED);
    if (StdDraw.isMousePressed()) StdDraw.filledCircle(StdDraw.mouseX(), StdDraw.mouseY(), 0.02);
    StdDraw.show(); StdDraw.pause(20);
  }`;

function teacherFolder() {
  const folder = scratchFolder();
  const inFolder = (name) => path.join(folder, name);
  const guide = readFileSync(path.join(REPO, 'docs/grading.md'), 'utf8');
  for (const [, code, name] of guide.matchAll(/```ts\n(\/\/ (\S+)\n[\s\S]*?)```/g))
    writeFileSync(inFolder(name), code);
  symlinkSync(path.join(REPO, 'node_modules/vitest'), inFolder('node_modules/vitest'), 'junction');
  cpSync(path.join(RECORDINGS, 'pictures/cafe-wall.png'), inFolder('cafe-wall.png'));
  for (const copy of ['model', 'submissions/one', 'submissions/two'])
    cpSync(path.join(REPO, 'examples'), inFolder(copy), { recursive: true });
  writeProgram(inFolder('submissions/one'), PAINT, 'Paint.ts');
  const spoil = (name, right, wrong) =>
    writeFileSync(
      inFolder(`submissions/two/${name}`),
      readFileSync(inFolder(`model/${name}`), 'utf8').replace(right, wrong),
    );
  spoil('CafeWall.ts', 'MORTAR = 2', 'MORTAR = 3');
  spoil('Zombie.ts', 'FIRST_SIZE = 10', 'FIRST_SIZE = 9');
  const node = (args, env = {}) =>
    spawnSync(process.execPath, args, {
      cwd: folder,
      env: studentEnv({ NO_COLOR: '1', ...env }),
      encoding: 'utf8',
    });
  return { inFolder, node };
}

test('its suites pass a good submission, and fail a wrong picture with an image of the difference', () => {
  const { inFolder, node } = teacherFolder();
  const grade = (student, ...filter) =>
    node(['node_modules/vitest/vitest.mjs', 'run', ...filter], { SUBMISSION: `submissions/${student}` });
  const good = grade('one');
  expect(good.stdout, good.stderr).toContain('5 passed (5)');
  const bad = grade('two', 'grading', '-t', 'CafeWall');
  expect(bad.stderr).toContain('wrong pixels in red');
  expect(existsSync(inFolder('cafe-wall.diff.png'))).toBe(true);
});

test('its script marks a class', () => {
  expect(teacherFolder().node(['--import', 'tsx', 'mark.mts']).stdout).toBe('one,pass\ntwo,fail\n');
});

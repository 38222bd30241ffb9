// Runs the code in docs/testing.md as a teacher would, on a good submission and a bad one.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { saveSamples } from '../support/manual.js';
import { RECORDINGS, REPO, scratchFolder, studentEnv, writeProgram } from '../support/programs.js';

const PAINT = `StdDraw.enableDoubleBuffering();
  while (true) {
    if (StdDraw.hasNextKeyTyped() && StdDraw.nextKeyTyped() === 'r') StdDraw.setPenColor(Color.RED);
    if (StdDraw.isMousePressed()) StdDraw.filledCircle(StdDraw.mouseX(), StdDraw.mouseY(), 0.02);
    StdDraw.show(); StdDraw.pause(20);
  }`;

const brighter = (levels) => `const photo = new Picture(process.argv[2]);
  for (let col = 0; col < photo.width(); col++) for (let row = 0; row < photo.height(); row++) {
    const c = photo.get(col, row);
    photo.set(col, row, new Color(...[c.getRed(), c.getGreen(), c.getBlue()].map((v) => Math.min(v + ${levels}, 255))));
  }
  photo.show();`;

function teacherFolder() {
  const folder = scratchFolder();
  const inFolder = (name) => path.join(folder, name);
  saveSamples('testing.md', folder);
  symlinkSync(path.join(REPO, 'node_modules/vitest'), inFolder('node_modules/vitest'), 'junction');
  cpSync(path.join(RECORDINGS, 'pictures/cafe-wall.png'), inFolder('cafe-wall.png'));
  for (const copy of ['submissions/one', 'submissions/two'])
    cpSync(path.join(REPO, 'examples'), inFolder(copy), {
      recursive: true,
      filter: (file) => path.basename(file) !== 'assignments',
    });
  writeProgram(inFolder('submissions/one'), PAINT, 'Paint.ts');
  cpSync(path.join(RECORDINGS, 'inputs/sprite.png'), inFolder('photo.png'));
  writeProgram(inFolder('submissions/one'), brighter(40), 'Brighter.ts');
  writeProgram(inFolder('submissions/two'), brighter(39), 'Brighter.ts');
  const spoil = (name, right, wrong) =>
    writeFileSync(
      inFolder(`submissions/two/${name}`),
      readFileSync(inFolder(`submissions/one/${name}`), 'utf8').replace(right, wrong),
    );
  spoil('CafeWall.ts', 'MORTAR = 2', 'MORTAR = 3');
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
  expect(good.stdout, good.stderr).toContain('7 passed (7)');
  const bad = grade('two', '-t', 'CafeWall|Brighter');
  expect(bad.stdout).toMatch(/Tests +2 failed/);
  expect(bad.stderr).toContain('wrong pixels in red');
  expect(existsSync(inFolder('cafe-wall.diff.png'))).toBe(true);
});

import path from 'node:path';
import { pictureDistance, runProgram } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { RECORDINGS, REPO } from '../../../../test/support/programs.js';
import { replayRecordings } from '../../../../test/support/recordings.js';

const LIMIT = 0.02;

function checkPicture(actual, recorded) {
  expect(pictureDistance(recorded, actual)).toBeLessThanOrEqual(LIMIT);
}

replayRecordings('color');
replayRecordings('draw', checkPicture);

test('CafeWall draws the picture that Java draws', async () => {
  const { picture } = await runProgram(path.join(REPO, 'examples/CafeWall.ts'));
  checkPicture(picture, path.join(RECORDINGS, 'pictures/cafe-wall.png'));
});

test('CafeWall answers an argument with one usage line', async () => {
  const result = await runProgram(path.join(REPO, 'examples/CafeWall.ts'), { args: ['big'] });
  expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(/^Usage: .*\n$/) });
});

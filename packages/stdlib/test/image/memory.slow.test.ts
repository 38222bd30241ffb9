import { expect, test } from 'vitest';
import { run } from '../../../../test/support/programs.js';
import { sample } from './images.js';

const ROUNDS = 1500;

/** How much the least memory in the last third of the rounds is above the most in the first third, in megabytes. */
async function growth(step) {
  const { stdout, stderr } = await run(`const picture = new Picture(320, 240);
    const memory = Array.from({ length: ${ROUNDS} }, () => { ${step}; return process.memoryUsage.rss() / 1e6; });
    console.log(Math.min(...memory.slice(${-ROUNDS / 3})) - Math.max(...memory.slice(0, ${ROUNDS / 3})));`);
  expect(stderr).toBe('');
  return Number.parseFloat(stdout);
}

test.for(['png', 'jpg', 'gif', 'bmp', 'tif'])(
  'a loop that saves and loads a .%s stays flat',
  async (ending) => {
    expect(await growth(`picture.save('a.${ending}'); new Picture('a.${ending}')`)).toBeLessThan(15);
  },
);

test('a loop that loads a JPEG with a colour profile stays flat', async () => {
  expect(await growth(`new Picture(${JSON.stringify(sample('files/jpeg-icc.jpg'))})`)).toBeLessThan(15);
});

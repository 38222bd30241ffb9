import { expect, test } from 'vitest';
import { expectFailure, outputOf, runExample, testUsage } from './run-example.js';

const SIZES = [10, 9, 8, 7, 6, 5, 4, 3, 2];
/** Along the top and down the right side of every level, whatever the zombie does. */
const DASH = SIZES.map((size) => 'e '.repeat(size - 1) + 's '.repeat(size - 1)).join('\n');

/** Every grid that was printed, as its size and the [row, column] of each piece. */
function boards(output) {
  return output.match(/(^[.*#!]+\n)+/gm).map((grid) => {
    const size = grid.indexOf('\n');
    expect(grid).toHaveLength(size * (size + 1));
    const [player, zombie, mall] = [...'!*#'].map((piece) => [
      Math.floor(grid.indexOf(piece) / (size + 1)),
      grid.indexOf(piece) % (size + 1),
    ]);
    return { size, player, zombie, mall };
  });
}

const distance = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

test('a won game crosses nine shrinking grids, with the zombie stepping once a turn and never into the mall', async () => {
  const output = await outputOf('Zombie', '', { input: DASH, seed: 45 });
  expect(output).toMatch(/You win!\n$/);
  const all = boards(output);
  expect(all.map(({ size }) => size)).toEqual(SIZES.flatMap((size) => Array(2 * size - 1).fill(size)));
  for (const [turn, { size, player, zombie, mall }] of all.entries()) {
    const isLast = all[turn + 1]?.size !== size;
    expect(isLast ? player : mall).toEqual([size - 1, size - 1]);
    if (all[turn - 1]?.size === size) expect(distance(zombie, all[turn - 1].zombie)).toBe(isLast ? 0 : 1);
    else expect(player).toEqual([0, 0]);
  }
});

test.for([
  ['You walked into the zombie', 1, 0],
  ['The zombie caught you', 2, 1],
])('a game is lost when: %s', async ([ending, seed, zombieSteps]) => {
  const output = await outputOf('Zombie', '', { input: DASH, seed });
  expect(output).toMatch(new RegExp(`${ending}.*\nGame over.\n$`));
  const { size, player, zombie } = boards(output).at(-2);
  const steppedTo = player[1] < size - 1 ? [0, player[1] + 1] : [player[0] + 1, size - 1];
  expect(distance(steppedTo, zombie)).toBe(zombieSteps);
  expect(boards(output).at(-1).zombie, 'the last board').toEqual(steppedTo);
});

test('the symbols are explained before the first board', async () => {
  expect((await runExample('Zombie')).stdout).toMatch(/^You are ! .*zombie is \*.*mall.* #.*\nLevel 1/);
});

test('an unknown move or a wall costs the turn, and input that ends is reported', async () => {
  const result = await runExample('Zombie', '', { input: 'n w east s', seed: 45 });
  const all = boards(result.stdout);
  expect(all.map(({ player }) => player.join())).toEqual(['0,0', '0,0', '0,0', '0,0', '1,0']);
  expect(distance(all[0].zombie, all[1].zombie)).toBe(1);
  expectFailure(result, 'input ended');
});

testUsage('Zombie', ['extra']);

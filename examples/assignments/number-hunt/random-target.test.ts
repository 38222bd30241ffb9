// With no argument, the target is random. It may be drawn in any way, so no one output is expected.
import { runProgram } from '@course/stdlib/testing';
import { assert, test } from 'vitest';

const EVERY_NUMBER = Array.from({ length: 100 }, (_, i) => `${i + 1}\n`).join('');
/** With these, the first of Math.random() or of uniformInt(100) is the lowest or the highest hundredth. */
const SEEDS = [18, 72, 5120, 5189];

async function targetWith(seed: number): Promise<number> {
  const { stdout } = await runProgram(`${process.env.SUBMISSION}/NumberHunt.ts`, {
    seed,
    input: EVERY_NUMBER,
  });
  const found = stdout.indexOf('You nailed it!');
  assert(found >= 0, 'Every number from 1 to 100 was guessed, and none was the target.');
  return stdout.slice(0, found).split('Guess a number').length - 1;
}

test('The target is from 1 to 100, and changes from game to game', async () => {
  const targets = new Set<number>();
  for (const seed of SEEDS) targets.add(await targetWith(seed));
  assert(
    targets.size > 1,
    `The target was ${[...targets]} in every game. With no argument, it must be random.`,
  );
});

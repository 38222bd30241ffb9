import { Random } from '@course/stdlib';
import { expect, test } from 'vitest';
import { startOnTerminal } from '../support/terminal.js';
import { examplePath, expectFailure, outputOf, runExample, testUsage } from './run-example.js';

// The handout's runs as they look on a terminal, where the player's typing shows too.
const RANDOM_TARGET = `Guess a number between 1-100? 50
Ice cold.
Guess a number between 1-100? 20
Getting warmer.
Guess a number between 1-100? 10
Hot.
Guess a number between 1-100? 5
Getting warmer.
Guess a number between 1-100? 15
Hot.
Guess a number between 1-100? 12
You nailed it!
It took you 6 guesses.
`;
const TARGET_42 = `Guess a number between 1-100? 10
Ice cold.
Guess a number between 1-100? 101
Invalid input!
Guess a number between 1-100? 30
Cold.
Guess a number between 1-100? 35
Getting warmer.
Guess a number between 1-100? 40
Hot.
Guess a number between 1-100? 41
On fire.
Guess a number between 1-100? 43
On fire.
Guess a number between 1-100? 42
You nailed it!
It took you 8 guesses.
`;
const TYPED = /(?<=\? )\d+\n/g;

test.for([
  ['', RANDOM_TARGET],
  ['42', TARGET_42],
])('NumberHunt %j prints what the handout shows', async ([args, screen]) => {
  // The handout's random target is 12, so find a seed that gives it.
  let seed = 0;
  while (1 + new Random(seed).nextInt(100) !== 12) seed++;
  const input = screen.match(TYPED).join('');
  expect(await outputOf('NumberHunt', args, { input, seed })).toBe(screen.replace(TYPED, ''));
});

test('on a real terminal each prompt shows before its guess is typed', async (context) => {
  const terminal = startOnTerminal(context, ['--import', 'tsx', examplePath('NumberHunt'), '42']);
  for (const guess of TARGET_42.matchAll(TYPED)) {
    await terminal.waitFor(TARGET_42.slice(0, guess.index));
    terminal.type(guess[0]);
  }
  expect(await terminal.status).toBe(0);
  expect(terminal.screen()).toBe(TARGET_42);
});

test('the hints change at the stated distances', async () => {
  const output = await outputOf('NumberHunt', '1', { input: '0 100 21 20 12 11 7 6 3 2 1' });
  expect(output.match(/(?<=\? ).*/g).join(' ')).toBe(
    'Invalid input! Ice cold. Ice cold. Cold. Cold. Getting warmer. Getting warmer. Hot. Hot. On fire. You nailed it!',
  );
});

test.for([
  ['10', 'input ended'],
  ['10 ten', 'not a whole number'],
])('the input %j ends the game with a reason', async ([input, reason]) => {
  expectFailure(await runExample('NumberHunt', '42', { input }), reason);
});

testUsage('NumberHunt', ['x', '101', '1 2']);

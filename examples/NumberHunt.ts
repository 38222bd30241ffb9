// NumberHunt: guess a number from 1 to 100, with hints about how close you are.
//
//   npx tsx examples/NumberHunt.ts       hunts a random number
//   npx tsx examples/NumberHunt.ts 42    hunts 42

import {
  InputMismatchException,
  Integer,
  isMain,
  NumberFormatException,
  StdIn,
  StdOut,
  StdRandom,
} from '@course/stdlib';

const LOWEST = 1;
const HIGHEST = 100;
const USAGE = 'Usage: NumberHunt [target], where target is a whole number from 1 to 100';

/** Explains what went wrong and ends the program. */
function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Whether a number is one that could be the target. */
function inRange(number: number): boolean {
  return number >= LOWEST && number <= HIGHEST;
}

/** The target given on the command line, or else a random one. It is out of range if the argument is not a number. */
function chooseTarget(args: string[]): number {
  if (args.length === 0) return StdRandom.uniformInt(LOWEST, HIGHEST + 1);
  try {
    return Integer.parseInt(args[0]);
  } catch (e) {
    if (!(e instanceof NumberFormatException)) throw e;
    return LOWEST - 1;
  }
}

/** Asks for one guess. */
function readGuess(): number {
  StdOut.print(`Guess a number between ${LOWEST}-${HIGHEST}? `);
  if (StdIn.isEmpty()) fail('The input ended before the number was found.');
  let guess = 0;
  try {
    guess = StdIn.readInt();
  } catch (e) {
    if (!(e instanceof InputMismatchException)) throw e;
    fail('That guess is not a whole number.');
  }
  return guess;
}

/** What to tell the player about a guess. */
function hint(guess: number, target: number): string {
  if (!inRange(guess)) return 'Invalid input!';
  const distance = Math.abs(guess - target);
  if (distance === 0) return 'You nailed it!';
  if (distance === 1) return 'On fire.';
  if (distance <= 5) return 'Hot.';
  if (distance <= 10) return 'Getting warmer.';
  if (distance <= 19) return 'Cold.';
  return 'Ice cold.';
}

/** Takes guesses until one is right. Invalid guesses count too. */
function hunt(target: number): void {
  let guesses = 0;
  let guess: number;
  do {
    guess = readGuess();
    guesses++;
    StdOut.println(hint(guess, target));
  } while (guess !== target);
  StdOut.println(`It took you ${guesses} guesses.`);
}

function main(args: string[]): void {
  if (args.length > 1) fail(USAGE);
  const target = chooseTarget(args);
  if (!inRange(target)) fail(USAGE);
  hunt(target);
}

if (isMain(import.meta.url)) main(process.argv.slice(2));

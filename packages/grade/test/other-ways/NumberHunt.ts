import { StdIn, StdOut } from '@course/stdlib';

const HINTS: [number, string][] = [
  [0, 'You nailed it!'],
  [1, 'On fire.'],
  [5, 'Hot.'],
  [10, 'Getting warmer.'],
  [19, 'Cold.'],
  [99, 'Ice cold.'],
];
const target = process.argv.length > 2 ? Number(process.argv[2]) : Math.floor(Math.random() * 100) + 1;

let count = 0;
for (let guess = Number.NaN; guess !== target; ) {
  StdOut.print('Guess a number between 1-100? ');
  guess = StdIn.readInt();
  const isValid = guess >= 1 && guess <= 100;
  count++;
  StdOut.println(isValid ? HINTS.find(([most]) => Math.abs(guess - target) <= most)?.[1] : 'Invalid input!');
}
StdOut.printf('It took you %d guesses.\n', count);

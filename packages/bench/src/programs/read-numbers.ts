import { StdIn } from '@course/stdlib';
import { report, secondsFor } from './report.js';

function sumOfInts(): number {
  let sum = 0;
  while (!StdIn.isEmpty()) sum += StdIn.readInt();
  return sum;
}

function sumOfDoubles(): number {
  let sum = 0;
  while (!StdIn.isEmpty()) sum += StdIn.readDouble();
  return sum;
}

let check = 0;
const seconds = secondsFor(() => {
  check = process.argv[2] === 'readInt' ? sumOfInts() : sumOfDoubles();
});
report({ seconds, check });

import { StdRandom } from '@course/stdlib';
import { report, secondsFor } from './report.js';

function sumOf(count: number): number {
  let sum = 0;
  for (let i = 0; i < count; i++) sum += StdRandom.uniformDouble();
  return sum;
}

let check = 0;
StdRandom.setSeed(1);
const seconds = secondsFor(() => {
  check = sumOf(Number(process.argv[2]));
});
report({ seconds, check });

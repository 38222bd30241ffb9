import { StdOut } from '@course/stdlib';
import { report, secondsFor } from './report.js';

const count = Number(process.argv[2]);
const seconds = secondsFor(() => {
  for (let i = 0; i < count; i++) StdOut.printf('%6d %10.4f\n', i, Math.sqrt(i));
});
report({ seconds });

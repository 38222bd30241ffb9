import { StdOut } from '@course/stdlib';
import { report, secondsFor } from './report.js';

const [kind, count] = [process.argv[2], Number(process.argv[3])];
const seconds = secondsFor(() => {
  if (kind === 'int') for (let i = 0; i < count; i++) StdOut.println(i);
  else for (let i = 0; i < count; i++) StdOut.println(Math.sqrt(i + 0.5));
});
report({ seconds });

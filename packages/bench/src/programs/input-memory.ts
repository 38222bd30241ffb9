import { StdIn } from '@course/stdlib';
import { watchMemory } from './report.js';

const [megabytes, linesPerMegabyte] = process.argv.slice(2).map(Number);
watchMemory(megabytes, () => {
  for (let i = 0; i < linesPerMegabyte; i++) {
    StdIn.readInt();
    StdIn.readDouble();
    StdIn.readString();
    StdIn.readLine();
  }
});

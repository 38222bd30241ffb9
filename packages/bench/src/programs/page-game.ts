// For a page: animates until `q` is typed, and prints when each other key arrived.
import { StdDraw, StdOut } from '@course/stdlib';
import { showDiscs } from './moving-discs.js';

const arrivals: number[] = [];
StdDraw.enableDoubleBuffering();
for (let frame = 0; ; frame++) {
  while (StdDraw.hasNextKeyTyped()) {
    if (StdDraw.nextKeyTyped() === 'q') {
      StdOut.println(JSON.stringify(arrivals));
      process.exit(0);
    }
    arrivals.push(Date.now());
  }
  showDiscs(frame);
  StdDraw.pause(20);
}

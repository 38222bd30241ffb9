// Animates until `q` is typed, and reports when each other key arrived.
import { StdDraw } from '@course/stdlib';
import { openCanvas } from './drawing.js';
import { showDiscs } from './moving-discs.js';
import { report } from './report.js';

const arrivals: number[] = [];
openCanvas();
StdDraw.enableDoubleBuffering();
for (let frame = 0; ; frame++) {
  while (StdDraw.hasNextKeyTyped()) {
    if (StdDraw.nextKeyTyped() === 'q') report({ arrivals });
    arrivals.push(Date.now());
  }
  showDiscs(frame);
  StdDraw.pause(20);
}

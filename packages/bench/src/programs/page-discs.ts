// For a page: some frames of discs with no pause. It says when the first tenth is done.
import { StdDraw, StdOut } from '@course/stdlib';
import { showDiscs } from './moving-discs.js';

const [frames, count, radius] = process.argv.slice(2).map(Number);
StdDraw.enableDoubleBuffering();
for (let frame = 0; frame < frames; frame++) {
  showDiscs(frame, count, radius);
  if (frame === Math.floor(frames / 10)) StdOut.println('a tenth');
}

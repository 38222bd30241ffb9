// Pans across a photo, so that every pixel changes in every frame.
import { StdDraw } from '@course/stdlib';

const frames = Number(process.argv[3]);
StdDraw.enableDoubleBuffering();
for (let frame = 0; frame < frames; frame++) {
  StdDraw.picture(0.4 + (frame % 20) / 100, 0.5, process.argv[2]);
  StdDraw.show();
  StdDraw.pause(40);
}

import { StdDraw } from '@course/stdlib';
import { timeDrawing } from './drawing.js';

const frames = Number(process.argv[2]);
timeDrawing(() => {
  StdDraw.enableDoubleBuffering();
  for (let frame = 0; frame < frames; frame++) {
    StdDraw.clear();
    for (let i = 0; i < 200; i++) {
      StdDraw.setPenColor(i, 100, 255 - i);
      StdDraw.filledCircle(
        (i * 0.7548776662 + frame * 0.003) % 1,
        (i * 0.569840291 + frame * 0.002) % 1,
        0.02,
      );
    }
    StdDraw.show();
  }
});

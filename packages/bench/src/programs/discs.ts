import { StdDraw } from '@course/stdlib';
import { timeDrawing } from './drawing.js';
import { showDiscs } from './moving-discs.js';

const frames = Number(process.argv[2]);
timeDrawing(() => {
  StdDraw.enableDoubleBuffering();
  for (let frame = 0; frame < frames; frame++) showDiscs(frame);
});

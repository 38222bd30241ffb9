import { StdDraw } from '@course/stdlib';
import { timeDrawing } from './drawing.js';

const count = Number(process.argv[2]);
timeDrawing(() => {
  for (let i = 0; i < count; i++) StdDraw.point((i * 0.7548776662) % 1, (i * 0.569840291) % 1);
});

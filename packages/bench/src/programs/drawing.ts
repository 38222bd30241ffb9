import { StdDraw, StdIn } from '@course/stdlib';
import { report, secondsFor } from './report.js';

const hasWindow = process.env.STDLIB_WINDOW === 'link';

/** Starts the canvas, and waits until its window is open if it is to have one. */
export function openCanvas(): void {
  StdDraw.clear();
  save();
  if (hasWindow) StdIn.readLine();
}

/** Saving waits for every queued stroke, and tells the library to keep no picture file of its own. BMP costs least. */
function save(): void {
  StdDraw.save('frame.bmp');
}

/** Reports how long it takes until all of a drawing is on the canvas. Strokes queue only for a window. */
export function timeDrawing(draw: () => void): never {
  openCanvas();
  const seconds = secondsFor(draw);
  if (!hasWindow) report({ seconds });
  const queued = secondsFor(save) - Math.min(secondsFor(save), secondsFor(save));
  report({ seconds: seconds + Math.max(queued, 0) });
}

import { StdDraw, StdIn } from '@course/stdlib';
import { report, secondsFor } from './report.js';

/** Starts the canvas, and waits until its window is open if it is to have one. */
export function openCanvas(): void {
  StdDraw.clear();
  finishDrawing();
  if (process.env.STDLIB_WINDOW === 'link') StdIn.readLine();
}

/** Saving waits for every queued stroke. Of the four formats, this one costs least. */
function finishDrawing(): void {
  StdDraw.save('frame.bmp');
}

/** Reports how long it takes until all of a drawing is on the canvas, less the cost of the `save` that shows it is. */
export function timeDrawing(draw: () => void): never {
  openCanvas();
  const seconds = secondsFor(() => {
    draw();
    finishDrawing();
  });
  report({ seconds: seconds - Math.min(secondsFor(finishDrawing), secondsFor(finishDrawing)) });
}

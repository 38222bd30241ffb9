import { StdDraw } from '@course/stdlib';

/** One frame of 200 discs that drift across the canvas. */
export function showDiscs(frame: number): void {
  StdDraw.clear();
  for (let i = 0; i < 200; i++) {
    StdDraw.setPenColor(i, 100, 255 - i);
    StdDraw.filledCircle((i * 0.7548776662 + frame * 0.003) % 1, (i * 0.569840291 + frame * 0.002) % 1, 0.02);
  }
  StdDraw.show();
}

import { StdDraw } from '@course/stdlib';

/** One frame of discs that drift across the canvas. */
export function showDiscs(frame: number, count = 200, radius = 0.02): void {
  StdDraw.clear();
  for (let i = 0; i < count; i++) {
    StdDraw.setPenColor(i % 256, 100, 255 - (i % 256));
    StdDraw.filledCircle(
      (i * 0.7548776662 + frame * 0.003) % 1,
      (i * 0.569840291 + frame * 0.002) % 1,
      radius,
    );
  }
  StdDraw.show();
}

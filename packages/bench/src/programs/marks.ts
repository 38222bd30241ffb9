// Many small marks of one kind, with double buffering.
import { StdDraw } from '@course/stdlib';
import { timeDrawing } from './drawing.js';

const SIDE = 100;

function texts(count: number): void {
  for (let i = 0; i < count; i++) StdDraw.text((i * 0.7548776662) % 1, (i * 0.569840291) % 1, `n = ${i}`);
  StdDraw.show();
}

function grid(frames: number): void {
  for (let frame = 0; frame < frames; frame++) {
    for (let row = 0; row < SIDE; row++) {
      for (let col = 0; col < SIDE; col++) {
        StdDraw.setPenColor((2 * col + frame) % 256, (2 * row + 3 * frame) % 256, (col * row) % 256);
        StdDraw.filledSquare((col + 0.5) / SIDE, (row + 0.5) / SIDE, 0.5 / SIDE);
      }
    }
    StdDraw.show();
  }
}

function lines(count: number): void {
  for (let i = 0; i < count; i++) {
    StdDraw.line(
      (i * 0.7548776662) % 1,
      (i * 0.569840291) % 1,
      (i * 0.4142135624) % 1,
      (i * 0.7320508076) % 1,
    );
  }
  StdDraw.show();
}

const KINDS: Record<string, (size: number) => void> = { texts, grid, lines };
timeDrawing(() => {
  StdDraw.enableDoubleBuffering();
  KINDS[process.argv[2]](Number(process.argv[3]));
});

// Sketch: a ring of discs to start from.
// Change a number, and press Run.

import { Color, StdDraw } from '@course/stdlib';

const count = 12;

StdDraw.setScale(-2, 2);
for (let i = 0; i < count; i++) {
  const angle = (2 * Math.PI * i) / count;
  StdDraw.setPenColor(Color.getHSBColor(i / count, 0.6, 1));
  StdDraw.filledCircle(Math.cos(angle), Math.sin(angle), 0.6);
}

// CafeWall: an illusion in which level rows seem to slope.

import { Color, StdDraw } from '@course/stdlib';

function main(): void {
  StdDraw.setCanvasSize(650, 400);
  StdDraw.setXscale(0, 650);
  StdDraw.setYscale(0, 400);
  StdDraw.clear(Color.GRAY);
}

main();

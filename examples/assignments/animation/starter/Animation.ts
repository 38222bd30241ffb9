// Animation: a clock counts down, and then a figure and an image move, to music.

import { StdDraw } from '@course/stdlib';

function main(): void {
  StdDraw.enableDoubleBuffering();
  StdDraw.picture(0.5, 0.5, 'assets/cat.png');
  StdDraw.show();
}

main();

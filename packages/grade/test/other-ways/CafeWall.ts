import { StdDraw } from '@course/stdlib';

const MORTAR = 2;
const rows = [
  [0, 378, 4, 20],
  [50, 300, 5, 30],
];
for (const [x, y, pairs, size, offset] of [
  [400, 234, 2, 35, 35],
  [425, 2, 5, 20, 10],
  [250, 40, 3, 25, 10],
  [10, 36, 4, 25, 0],
]) {
  for (let i = 2 * pairs - 1; i >= 0; i--)
    rows.push([x + (i % 2 === 0 ? offset : 0), y + i * (size + MORTAR), pairs, size]);
}

StdDraw.enableDoubleBuffering();
StdDraw.setCanvasSize(650, 400);
StdDraw.setXscale(0, 650);
StdDraw.setYscale(0, 400);
StdDraw.clear(StdDraw.GRAY);
for (const [x, y, pairs, size] of rows) {
  const top = y + size;
  for (let box = 0; box < 2 * pairs; box++) {
    const [left, right] = [x + box * size, x + (box + 1) * size];
    StdDraw.setPenColor(box % 2 === 0 ? StdDraw.BLACK : StdDraw.WHITE);
    StdDraw.filledPolygon([left, right, right, left], [y, y, top, top]);
  }
  StdDraw.setPenColor(StdDraw.BLUE);
  for (let left = x; left < x + 2 * pairs * size; left += 2 * size) {
    StdDraw.line(left + size, top, left, y);
    StdDraw.line(left + size, y, left, top);
  }
}
StdDraw.show();

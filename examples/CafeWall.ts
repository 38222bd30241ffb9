// CafeWall: an illusion in which level rows seem to slope.
//
//   npx tsx examples/CafeWall.ts

import { Color, isMain, StdDraw } from '@course/stdlib';

const WIDTH = 650;
const HEIGHT = 400;
/** The gray gap between rows. Without it there is no illusion. */
const MORTAR = 2;

/** Draws a square box whose lower left corner is (x, y). */
function drawBox(x: number, y: number, size: number, color: Color): void {
  const half = size / 2.0;
  StdDraw.setPenColor(color);
  StdDraw.filledSquare(x + half, y + half, half);
}

/** Draws a blue X across the box whose lower left corner is (x, y). */
function drawCross(x: number, y: number, size: number): void {
  StdDraw.setPenColor(Color.BLUE);
  StdDraw.line(x, y, x + size, y + size);
  StdDraw.line(x, y + size, x + size, y);
}

/** Draws a row of black and white pairs of boxes, from its lower left corner (x, y). */
function drawRow(x: number, y: number, pairs: number, size: number): void {
  for (let pair = 0; pair < pairs; pair++) {
    const left = x + 2 * pair * size;
    drawBox(left, y, size, Color.BLACK);
    drawCross(left, y, size);
    drawBox(left + size, y, size, Color.WHITE);
  }
}

/** Draws a square grid of pairs of rows. The lower row of each pair is shifted right by offset. */
function drawGrid(x: number, y: number, pairs: number, size: number, offset: number): void {
  const rowHeight = size + MORTAR;
  for (let pair = 0; pair < pairs; pair++) {
    const bottom = y + 2 * pair * rowHeight;
    drawRow(x + offset, bottom, pairs, size);
    drawRow(x, bottom + rowHeight, pairs, size);
  }
}

function main(args: string[]): void {
  if (args.length !== 0) {
    console.error('Usage: CafeWall');
    process.exit(1);
  }

  StdDraw.setCanvasSize(WIDTH, HEIGHT);
  StdDraw.setXscale(0, WIDTH);
  StdDraw.setYscale(0, HEIGHT);
  StdDraw.clear(Color.GRAY);

  drawRow(0, 378, 4, 20); // upper left
  drawRow(50, 300, 5, 30); // middle left

  drawGrid(10, 36, 4, 25, 0); // lower left
  drawGrid(250, 40, 3, 25, 10); // lower middle
  drawGrid(425, 2, 5, 20, 10); // lower right
  drawGrid(400, 234, 2, 35, 35); // upper right
}

if (isMain(import.meta.url)) main(process.argv.slice(2));

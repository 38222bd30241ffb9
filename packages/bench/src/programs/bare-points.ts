// The same points as points.ts, in the fewest calls of node-canvas.
import { createCanvas } from 'canvas';
import { report, secondsFor } from './report.js';

const SIDE = 1024;
const RADIUS = (0.002 * SIDE) / 2;
const count = Number(process.argv[2]);
const context = createCanvas(SIDE, SIDE).getContext('2d');
context.fillStyle = 'white';
context.fillRect(0, 0, SIDE, SIDE);
context.fillStyle = 'black';

const seconds = secondsFor(() => {
  for (let i = 0; i < count; i++) {
    context.beginPath();
    context.arc(
      SIDE * ((i * 0.7548776662) % 1),
      SIDE * (1 - ((i * 0.569840291) % 1)),
      RADIUS,
      0,
      2 * Math.PI,
    );
    context.fill();
  }
});
report({ seconds });

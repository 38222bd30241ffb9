import { StdAudio, StdDraw } from '@course/stdlib';

const SIZE = 200;
const COUNT = 4;

function scene(seconds: number): void {
  const [x, y] = [5 + 15 * seconds * Math.cos(0.3), 5 + 15 * seconds * Math.sin(0.3)];
  StdDraw.clear();
  StdDraw.setPenColor(StdDraw.RED);
  StdDraw.filledRectangle(x + 15, y + 8, 15, 4);
  StdDraw.setPenColor(StdDraw.BLACK);
  StdDraw.filledCircle(x + 6, y + 3, 3);
  StdDraw.filledCircle(x + 24, y + 3, 3);
  StdDraw.picture(x + 15, y + 18, 'assets/cat.png', 12, 12);
}

function drawClock(cx: number, cy: number, r: number, n: number, t: number): void {
  const angle = (2 * Math.PI * (n - t)) / n;
  StdDraw.circle(cx, cy, r);
  StdDraw.line(cx, cy, cx + r * Math.sin(angle), cy + r * Math.cos(angle));
  StdDraw.text(cx + 1.2 * r * Math.sin(angle), cy + 1.2 * r * Math.cos(angle), `${t}`);
}

StdDraw.setCanvasSize(SIZE, SIZE);
StdDraw.setScale(0, SIZE);
for (let t = COUNT; t >= 0; t--) {
  scene(0);
  drawClock(SIZE / 2, SIZE / 2, SIZE / 4, COUNT, t);
  StdDraw.pause(1000);
}
StdAudio.playInBackground('assets/waltz.wav');
for (let time = 0; time <= 10_000; time += 50) {
  scene(time / 1000);
  StdDraw.pause(50);
}

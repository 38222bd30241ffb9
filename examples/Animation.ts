// Animation: after a countdown, a cat drifts over the mountains in a balloon, to music.
//
//   npx tsx examples/Animation.ts

import { Color, Font, isMain, StdAudio, StdDraw, toRadians } from '@course/stdlib';

const WIDTH = 600;
const HEIGHT = 480;

/** Where the balloon's lower left corner starts. */
const START_X = 52.0;
const START_Y = 38.0;
/** In pixels a second. */
const SPEED = 50.0;
/** In degrees, anticlockwise from the right. */
const ANGLE = 32.0;

const IMAGE = 'assets/cat.png';
const SOUND = 'assets/waltz.wav';
const COUNTDOWN_SECONDS = 5;
const FLIGHT_SECONDS = 10;
const FRAME_MILLISECONDS = 50;

const SKY_BANDS = 40;
const STARS = 70;
const CREAM = new Color(255, 243, 214);
const GOLD = new Color(255, 200, 97);
const CORAL = new Color(232, 80, 72);
const WICKER = new Color(176, 116, 66);
const BROWN = new Color(110, 66, 44);
const NIGHT = new Color(22, 26, 66);
const VIOLET = new Color(122, 76, 140);
const SUNSET = new Color(255, 168, 112);

/** The color that is the given fraction of the way from a to b. */
function blend(a: Color, b: Color, fraction: number): Color {
  const red = Math.trunc(a.getRed() + fraction * (b.getRed() - a.getRed()));
  const green = Math.trunc(a.getGreen() + fraction * (b.getGreen() - a.getGreen()));
  const blue = Math.trunc(a.getBlue() + fraction * (b.getBlue() - a.getBlue()));
  return new Color(red, green, blue);
}

/** The sky's color at a height: sunset, then violet, then night. */
function skyColor(y: number): Color {
  const height = y / HEIGHT;
  if (height < 0.25) return SUNSET;
  if (height < 0.6) return blend(SUNSET, VIOLET, (height - 0.25) / 0.35);
  return blend(VIOLET, NIGHT, (height - 0.6) / 0.4);
}

/** Draws the sky, with its stars as they twinkle at a time, and the setting sun. */
function drawSky(seconds: number): void {
  const band = HEIGHT / SKY_BANDS;
  for (let i = 0; i < SKY_BANDS; i++) {
    const y = (i + 0.5) * band;
    StdDraw.setPenColor(skyColor(y));
    StdDraw.filledRectangle(WIDTH / 2.0, y, WIDTH / 2.0, band);
  }

  StdDraw.setPenColor(CREAM);
  for (let i = 0; i < STARS; i++) {
    // Remainders scatter the stars, and put them in the same places in every frame.
    const x = (37 * i * i + 101 * i) % WIDTH;
    const y = HEIGHT - ((13 * i * i * i + 71 * i) % 199);
    StdDraw.filledCircle(x, y, 0.9 + 0.2 * (i % 3) + 0.3 * Math.sin(3 * seconds + i));
  }

  for (let ring = 2; ring >= 0; ring--) {
    StdDraw.setPenColor(new Color(255, 232, 170, ring === 0 ? 255 : 44));
    StdDraw.filledCircle(490, 150, 34 + 14 * ring);
  }
}

/** Draws a range of hills whose tops wander around a height. Each phase gives another outline. */
function drawHills(height: number, roughness: number, phase: number, color: Color): void {
  const points = 101;
  const xs = new Array<number>(points + 2).fill(0);
  const ys = new Array<number>(points + 2).fill(0);
  for (let i = 0; i < points; i++) {
    const u = 0.06 * i + phase;
    const peaks = 1 - 2 * Math.abs(Math.sin(1.3 * u));
    xs[i] = (WIDTH * i) / (points - 1.0);
    ys[i] = height + roughness * (peaks + 0.6 * Math.sin(1.7 * u) + 0.12 * Math.sin(9 * u));
  }
  xs[points] = WIDTH; // the outline closes along the bottom edge
  StdDraw.setPenColor(color);
  StdDraw.filledPolygon(xs, ys);
}

/** Draws a balloon 64 wide and 100 high, whose lower left corner is (x, y). */
function drawBalloon(x: number, y: number): void {
  const middle = x + 32;

  StdDraw.setPenColor(BROWN);
  StdDraw.setPenRadius(0.002);
  StdDraw.line(middle - 14, y + 12, middle - 10, y + 40);
  StdDraw.line(middle + 14, y + 12, middle + 10, y + 40);
  StdDraw.setPenColor(WICKER);
  StdDraw.filledPolygon([middle - 12, middle + 12, middle + 15, middle - 15], [y, y, y + 12, y + 12]);
  StdDraw.setPenColor(BROWN);
  StdDraw.line(middle - 12, y + 4, middle + 12, y + 4);
  StdDraw.line(middle - 13, y + 8, middle + 13, y + 8);
  StdDraw.filledRectangle(middle, y + 12, 16, 1.5);

  // Each narrower envelope covers the middle of the one before, which leaves stripes.
  drawEnvelope(middle, y + 40, 1.0, CORAL);
  drawEnvelope(middle, y + 40, 0.8, CREAM);
  drawEnvelope(middle, y + 40, 0.54, CORAL);
  drawEnvelope(middle, y + 40, 0.19, GOLD);
  StdDraw.setPenColor(BROWN);
  StdDraw.filledRectangle(middle, y + 40, 11, 1.5);
}

/** Draws a balloon's envelope above (x, y), squeezed to a fraction of its full width. */
function drawEnvelope(x: number, y: number, squeeze: number, color: Color): void {
  const neck = 10 * squeeze;
  const shoulder = 22.6 * squeeze;
  StdDraw.setPenColor(color);
  StdDraw.filledEllipse(x, y + 32, 32 * squeeze, 28);
  StdDraw.filledPolygon([x - neck, x + neck, x + shoulder, x - shoulder], [y, y, y + 12.3, y + 12.3]);
}

/** Draws the landscape and the travellers as they are a number of seconds into the flight. */
function drawScene(seconds: number): void {
  drawSky(seconds);
  drawHills(140, 30, 0.4, blend(SUNSET, VIOLET, 0.6));
  drawHills(100, 22, 3.1, VIOLET);
  drawHills(66, 12, 6.6, blend(VIOLET, NIGHT, 0.5));
  StdDraw.setPenColor(NIGHT);
  StdDraw.filledEllipse(84, -20, 330, 60);
  StdDraw.filledEllipse(560, -20, 300, 48);

  const x = START_X + SPEED * Math.cos(toRadians(ANGLE)) * seconds;
  const y = START_Y + SPEED * Math.sin(toRadians(ANGLE)) * seconds;
  StdDraw.picture(x + 32, y + 25, IMAGE, 28, 28);
  drawBalloon(x, y);
}

/** Draws a clock of radius r around (cx, cy), with t of its n seconds left. */
function drawClock(cx: number, cy: number, r: number, n: number, t: number): void {
  StdDraw.setPenColor(NIGHT);
  StdDraw.filledCircle(cx, cy, r);
  StdDraw.setPenColor(CREAM);
  StdDraw.setPenRadius(0.004);
  StdDraw.circle(cx, cy, r);
  for (let second = 0; second < n; second++) {
    const mark = toRadians(90 - (360.0 * second) / n);
    StdDraw.filledCircle(cx + 0.92 * r * Math.cos(mark), cy + 0.92 * r * Math.sin(mark), 0.025 * r);
  }

  // The hand starts at the top and turns clockwise. The gold arc is the time that is left.
  const degrees = 90 - (360.0 * (n - t)) / n;
  const tipX = cx + 0.66 * r * Math.cos(toRadians(degrees));
  const tipY = cy + 0.66 * r * Math.sin(toRadians(degrees));
  StdDraw.setPenColor(GOLD);
  StdDraw.setPenRadius(0.011);
  StdDraw.arc(cx, cy, r, -270, degrees);
  StdDraw.line(cx, cy, tipX, tipY);
  StdDraw.filledCircle(cx, cy, 0.06 * r);
  StdDraw.filledCircle(tipX, tipY, 0.19 * r);
  StdDraw.setPenColor(NIGHT);
  StdDraw.setFont(new Font('SansSerif', Font.BOLD, 28));
  StdDraw.text(tipX, tipY - 3, `${t}`);
}

/** Shows the clock for each second of the countdown, while the travellers wait. */
function countDown(): void {
  for (let t = COUNTDOWN_SECONDS; t > 0; t--) {
    drawScene(0);
    drawClock(WIDTH / 2.0, HEIGHT / 2.0, Math.min(WIDTH, HEIGHT) / 4.0, COUNTDOWN_SECONDS, t);
    StdDraw.show();
    StdDraw.pause(1000);
  }
}

/** Moves the travellers, one frame at a time, while the music plays. */
function fly(): void {
  StdAudio.playInBackground(SOUND);
  for (let time = FRAME_MILLISECONDS; time <= 1000 * FLIGHT_SECONDS; time += FRAME_MILLISECONDS) {
    drawScene(time / 1000.0);
    StdDraw.show();
    StdDraw.pause(FRAME_MILLISECONDS);
  }
}

function main(args: string[]): void {
  if (args.length !== 0) {
    console.error('Usage: Animation');
    process.exit(1);
  }

  StdDraw.setCanvasSize(WIDTH, HEIGHT);
  StdDraw.setXscale(0, WIDTH);
  StdDraw.setYscale(0, HEIGHT);
  StdDraw.enableDoubleBuffering();

  countDown();
  fly();
}

if (isMain(import.meta.url)) main(process.argv.slice(2));

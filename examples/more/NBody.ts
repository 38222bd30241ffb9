// NBody: planets move under each other's gravity. Give the total time and the time of one step, in seconds. For a year:
//
//   npx tsx examples/more/NBody.ts 31557600 25000 < examples/more/planets.txt
//
// The input has the number of bodies, the radius of the universe, then a line for each body, in metres, seconds and
// kilograms. planets.txt starts each inner planet at its mean distance from the Sun, with its mean speed.

import { Color, Double, Font, isMain, StdAudio, StdDraw, StdIn, StdOut } from '@course/stdlib';

const G = 6.674e-11;
const SECONDS_PER_DAY = 86400;
/** A file is also looked for beside the program, so this works from any folder. */
const MUSIC = '../assets/orbit.mid';
const SPACE = new Color(10, 12, 30);

interface Body {
  x: number;
  y: number;
  vx: number;
  vy: number;
  mass: number;
  name: string;
  color: Color;
}

/** Reads one line of the input: x, y, vx, vy, mass, name and color. */
function readBody(): Body {
  return {
    x: StdIn.readDouble(),
    y: StdIn.readDouble(),
    vx: StdIn.readDouble(),
    vy: StdIn.readDouble(),
    mass: StdIn.readDouble(),
    name: StdIn.readString(),
    color: Color.decode(StdIn.readString()),
  };
}

/** Moves time on by dt seconds. Every velocity changes before any position does. */
function advance(bodies: Body[], dt: number): void {
  for (const body of bodies) {
    for (const other of bodies) {
      if (other === body) continue;
      const dx = other.x - body.x;
      const dy = other.y - body.y;
      const distance = Math.hypot(dx, dy);
      const acceleration = (G * other.mass) / distance ** 2;
      body.vx += (dt * acceleration * dx) / distance;
      body.vy += (dt * acceleration * dy) / distance;
    }
  }
  for (const body of bodies) {
    body.x += dt * body.vx;
    body.y += dt * body.vy;
  }
}

/** Shows one frame. The discs are not to scale, or they would be too small to see. */
function draw(bodies: Body[], radius: number, time: number): void {
  StdDraw.clear(SPACE);
  for (const body of bodies) {
    const size = radius * (body.mass > 1e29 ? 0.06 : 0.02);
    StdDraw.setPenColor(body.color);
    StdDraw.filledCircle(body.x, body.y, size);
    StdDraw.text(body.x, body.y - size - 0.04 * radius, body.name);
  }
  StdDraw.setPenColor(StdDraw.WHITE);
  StdDraw.textLeft(-0.95 * radius, 0.93 * radius, `Day ${Math.floor(time / SECONDS_PER_DAY)}`);
  StdDraw.show();
}

function main(args: string[]): void {
  const [totalTime, dt] = args.map((arg) => Double.parseDouble(arg));
  if (args.length !== 2 || !(totalTime > 0 && dt > 0)) {
    console.error('Usage: NBody <total time> <step> < planets.txt, where both are seconds above 0');
    process.exit(1);
  }

  const count = StdIn.readInt();
  const radius = StdIn.readDouble();
  const bodies: Body[] = [];
  for (let i = 0; i < count; i++) bodies.push(readBody());

  StdDraw.setScale(-radius, radius);
  StdDraw.setFont(new Font('SansSerif', Font.PLAIN, 12));
  StdDraw.enableDoubleBuffering();
  StdAudio.loopInBackground(MUSIC);
  for (let time = 0; time < totalTime; time += dt) {
    advance(bodies, dt);
    draw(bodies, radius, time + dt);
    StdDraw.pause(20);
  }
  StdAudio.stopInBackground();

  StdOut.printf('%d%n%.2e%n', count, radius);
  for (const { x, y, vx, vy, mass, name } of bodies) {
    StdOut.printf('%11.4e %11.4e %11.4e %11.4e %11.4e  %s%n', x, y, vx, vy, mass, name);
  }
}

if (isMain(import.meta.url)) main(process.argv.slice(2));

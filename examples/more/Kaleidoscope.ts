// Kaleidoscope: draw with the mouse in one window, and watch the pattern turn in the other.
// In the sketch, a digit from 2 to 9 sets the number of mirrors, and C clears. In the pattern, a click stops or starts it.
// Close either window to end.
//
//   npx tsx examples/more/Kaleidoscope.ts

import { Color, Draw, type DrawListener, isMain } from '@course/stdlib';

const SIZE = 400;
const EXIT_ON_CLOSE = 3;
const TICKS_PER_SECOND = 30;
const DOT_RADIUS = 0.03;
const MOST_DOTS = 150;

interface Dot {
  distance: number;
  angle: number;
  color: Color;
}

const dots: Dot[] = [];
let mirrors = 6;

function newWindow(title: string, left: number): Draw {
  const draw = new Draw();
  draw.setCanvasSize(SIZE, SIZE);
  draw.setScale(-1, 1);
  draw.setTitle(title);
  draw.setLocationOnScreen(left, 100);
  return draw;
}

/** The window that you draw in. */
class Sketch implements DrawListener {
  private readonly draw = newWindow('Sketch', 100);
  private hue = 0;

  constructor() {
    this.draw.setDefaultCloseOperation(EXIT_ON_CLOSE);
    this.draw.addListener(this);
    this.clear();
  }

  mousePressed(x: number, y: number): void {
    this.mouseDragged(x, y);
  }

  mouseDragged(x: number, y: number): void {
    this.hue += 0.01;
    const color = Color.getHSBColor(this.hue, 0.7, 0.95);
    dots.push({ distance: Math.hypot(x, y), angle: Math.atan2(y, x), color });
    if (dots.length > MOST_DOTS) dots.shift();
    this.draw.setPenColor(color);
    this.draw.filledCircle(x, y, DOT_RADIUS);
  }

  keyTyped(char: string): void {
    if (char >= '2' && char <= '9') mirrors = Number(char);
    if (char.toLowerCase() === 'c') this.clear();
  }

  private clear(): void {
    dots.length = 0;
    this.draw.clear();
    this.draw.setPenColor(Draw.GRAY);
    this.draw.text(0, -0.9, 'Drag to draw.  2 to 9: mirrors.  C: clear.');
  }
}

/** The window that repeats the sketch around a circle. */
class Pattern implements DrawListener {
  private readonly draw = newWindow('Pattern', 120 + SIZE);
  private turn = 0;
  private isTurning = true;

  constructor() {
    this.draw.setDefaultCloseOperation(EXIT_ON_CLOSE);
    this.draw.enableDoubleBuffering();
    this.draw.addListener(this);
    this.draw.enableTimer(TICKS_PER_SECOND);
  }

  mouseClicked(): void {
    this.isTurning = !this.isTurning;
  }

  update(): void {
    if (this.isTurning) this.turn += 0.01;
    this.draw.clear(Draw.BLACK);
    for (const { distance, angle, color } of dots) {
      this.draw.setPenColor(color);
      for (let i = 0; i < mirrors; i++) {
        const mirror = this.turn + (2 * Math.PI * i) / mirrors;
        for (const side of [mirror + angle, mirror - angle]) {
          this.draw.filledCircle(distance * Math.cos(side), distance * Math.sin(side), DOT_RADIUS);
        }
      }
    }
    this.draw.show();
  }
}

function main(): void {
  new Sketch();
  new Pattern();
}

if (isMain(import.meta.url)) main();

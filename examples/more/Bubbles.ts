// Bubbles: click as many as you can in twenty seconds. The small ones are quicker, and worth more.
//
//   npx tsx examples/more/Bubbles.ts

import { Color, Font, isMain, StdDraw, StdOut, StdRandom } from '@course/stdlib';

const SECONDS = 20;
const FRAMES_PER_SECOND = 50;
const BUBBLES = 8;
const WATER = new Color(14, 52, 86);
const SHINE = new Color(255, 255, 255, 170);

interface Bubble {
  x: number;
  y: number;
  radius: number;
  color: Color;
}

function newBubble(y: number): Bubble {
  return {
    x: StdRandom.uniformDouble(0.1, 0.9),
    y,
    radius: StdRandom.uniformDouble(0.03, 0.09),
    color: Color.getHSBColor(StdRandom.uniformDouble(), 0.4, 1),
  };
}

/** Pops the front bubble at (x, y), if there is one, and returns the points won: more for a smaller one. */
function pop(bubbles: Bubble[], x: number, y: number): number {
  for (let i = bubbles.length - 1; i >= 0; i--) {
    const bubble = bubbles[i];
    if (Math.hypot(x - bubble.x, y - bubble.y) <= bubble.radius) {
      bubbles[i] = newBubble(-0.1);
      return Math.round(0.15 / bubble.radius);
    }
  }
  return 0;
}

/** Floats the bubbles up, and replaces those that have left the top. */
function rise(bubbles: Bubble[]): void {
  for (let i = 0; i < bubbles.length; i++) {
    bubbles[i].y += 0.0002 / bubbles[i].radius;
    if (bubbles[i].y > 1.1) bubbles[i] = newBubble(-0.1);
  }
}

function draw(bubbles: Bubble[], score: number, secondsLeft: number): void {
  StdDraw.clear(WATER);
  for (const { x, y, radius, color } of bubbles) {
    StdDraw.setPenColor(color);
    StdDraw.filledCircle(x, y, radius);
    StdDraw.setPenColor(SHINE);
    StdDraw.filledCircle(x - 0.4 * radius, y + 0.4 * radius, 0.2 * radius);
  }
  StdDraw.setPenColor(StdDraw.WHITE);
  StdDraw.textLeft(0.03, 0.95, `Score ${score}`);
  StdDraw.textRight(0.97, 0.95, `${secondsLeft} s`);
  StdDraw.show();
}

function main(): void {
  const bubbles: Bubble[] = [];
  for (let i = 0; i < BUBBLES; i++) bubbles.push(newBubble(i / BUBBLES));
  let score = 0;
  let wasPressed = false;

  StdDraw.setTitle('Click the bubbles');
  StdDraw.setFont(new Font('SansSerif', Font.BOLD, 22));
  StdDraw.enableDoubleBuffering();
  for (let framesLeft = SECONDS * FRAMES_PER_SECOND; framesLeft > 0; framesLeft--) {
    const isPressed = StdDraw.isMousePressed();
    if (isPressed && !wasPressed) score += pop(bubbles, StdDraw.mouseX(), StdDraw.mouseY());
    wasPressed = isPressed;

    rise(bubbles);
    draw(bubbles, score, Math.ceil(framesLeft / FRAMES_PER_SECOND));
    StdDraw.pause(1000 / FRAMES_PER_SECOND);
  }

  StdDraw.clear(WATER);
  StdDraw.text(0.5, 0.5, `Time is up. You scored ${score}.`);
  StdDraw.show();
  StdOut.println(`Score: ${score}`);
}

if (isMain(import.meta.url)) main();

import type { DrawCommand } from '../raster/rasteriser.js';
import type { Canvas } from './canvas.js';
import { Reminder } from './reminder.js';

/** A program that never waits or ends is told after this many commands. */
const MOST_MISSES = 100_000;
/** How far text reaches from its anchor is not known here, so this is generous. */
const LETTER_WIDTH = 1.2;

type Box = [left: number, top: number, right: number, bottom: number];

/** Suggests setting the scale to a program none of whose commands has touched the canvas. */
export class ScaleHint {
  /** Whether there is nothing more to watch for. */
  isSettled = false;
  private misses = 0;
  private readonly reminder = new Reminder(() => (this.isSettled ? undefined : this.advice()));

  constructor(private readonly canvas: Canvas) {}

  noteCommand(command: DrawCommand, args: unknown[]): void {
    if (command === 'clear') return;
    const { x, y, pointSize: margin } = this.canvas;
    const [left, top, right, bottom] = this.boundsOf(command, args);
    this.isSettled =
      right >= -margin && bottom >= -margin && left <= x.pixels + margin && top <= y.pixels + margin;
    if (this.isSettled) return;
    this.reminder.watch();
    if (++this.misses === MOST_MISSES) this.reminder.remind();
  }

  private boundsOf(command: DrawCommand, args: unknown[]): Box {
    const [a, b, c, d, e] = args as number[];
    const around = (x: number, y: number, reach: number): Box => [x - reach, y - reach, x + reach, y + reach];
    switch (command) {
      case 'line':
        return boxOf([a, b, c, d]);
      case 'polygon':
        return boxOf(args[0] as number[]);
      case 'sprite':
        return around(b, c, Math.hypot(d, e) / 2);
      case 'text':
        return around(a, b, LETTER_WIDTH * Math.abs(this.canvas.font.getSize2D()) * String(c).length);
      default:
        return [a, b, a + c, b + d];
    }
  }

  private advice(): string {
    const { kind, x, y } = this.canvas;
    const ranges = `x runs from ${x.range.join(' to ')} and y from ${y.range.join(' to ')}`;
    return `All that was drawn is off the canvas, where ${ranges}. For other coordinates, call ${kind}.setXscale and ${kind}.setYscale first.`;
  }
}

function boxOf(points: number[]): Box {
  const box: Box = [points[0], points[1], points[0], points[1]];
  for (const [i, value] of points.entries()) {
    box[i % 2] = Math.min(box[i % 2], value);
    box[2 + (i % 2)] = Math.max(box[2 + (i % 2)], value);
  }
  return box;
}

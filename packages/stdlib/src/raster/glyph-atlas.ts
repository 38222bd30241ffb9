import type { Canvas, CanvasRenderingContext2D } from 'canvas';
import { native } from './native.js';

const SIDE = 1024;

interface Cell {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Keeps upright letters once they are drawn: node-canvas opens the font afresh for every call, which is ten times slower. */
export class GlyphAtlas {
  private readonly sheet: Canvas = native().createCanvas(SIDE, SIDE);
  private readonly cells = new Map<string, Cell>();
  private shelf = { left: 0, top: 0, height: 0 };

  /** Whether a letter is small enough to keep. */
  static fits(size: number, advance: number): boolean {
    return Math.max(size, advance) <= 128;
  }

  /** Draws a letter in a CSS font and colour, with its origin on a whole pixel. */
  draw(
    target: CanvasRenderingContext2D,
    letter: string,
    look: { font: string; color: string; size: number },
    advance: number,
    x: number,
    y: number,
  ): void {
    // Room for overhangs at the sides, accents above and tails below.
    const [overhang, ascent] = [Math.ceil(look.size / 2), Math.ceil(look.size * 1.5)];
    const key = look.font + look.color + letter;
    let cell = this.cells.get(key);
    if (!cell) {
      cell = this.allot(advance + 2 * overhang, ascent + overhang);
      const context = this.sheet.getContext('2d');
      context.font = look.font;
      context.fillStyle = look.color;
      context.fillText(letter, cell.left + overhang, cell.top + ascent);
      this.cells.set(key, cell);
    }
    const { left, top, width, height } = cell;
    target.drawImage(this.sheet, left, top, width, height, x - overhang, y - ascent, width, height);
  }

  private allot(width: number, height: number): Cell {
    if (this.shelf.left + width > SIDE)
      this.shelf = { left: 0, top: this.shelf.top + this.shelf.height, height: 0 };
    if (this.shelf.top + height > SIDE) {
      this.sheet.getContext('2d').clearRect(0, 0, SIDE, SIDE);
      this.cells.clear();
      this.shelf = { left: 0, top: 0, height: 0 };
    }
    const cell = { left: this.shelf.left, top: this.shelf.top, width, height };
    this.shelf.left += width;
    this.shelf.height = Math.max(this.shelf.height, height);
    return cell;
  }
}

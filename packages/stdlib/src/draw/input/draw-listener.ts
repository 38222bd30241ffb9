/**
 * What a {@link Draw} calls when the user does something in its window. Write only the methods that you need.
 * They run while your program pauses or waits, and after its last line. Positions are in your own coordinates.
 *
 * ```ts
 * const draw = new Draw();
 * draw.addListener({ mousePressed: (x, y) => draw.filledCircle(x, y, 0.02) });
 * ```
 */
export interface DrawListener {
  /** The left button went down. */
  mousePressed?(x: number, y: number): void;
  /** The mouse moved with a button down. */
  mouseDragged?(x: number, y: number): void;
  /** The left button came up. */
  mouseReleased?(x: number, y: number): void;
  /** The left button came up where it went down. This follows `mouseReleased`. */
  mouseClicked?(x: number, y: number): void;
  /** A character was typed. An arrow key types none. */
  keyTyped?(char: string): void;
  /** A key went down, such as `KeyEvent.VK_LEFT`. A key that is held repeats. */
  keyPressed?(keycode: number): void;
  /** A key came up. */
  keyReleased?(keycode: number): void;
  /** The timer ticked: see `Draw.enableTimer`. */
  update?(): void;
}

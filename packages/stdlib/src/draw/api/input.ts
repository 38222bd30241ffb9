import { checkInt, reject } from '../../java/checks.js';
import { NoSuchElementException } from '../../java/exceptions.js';
import { currentInput } from '../input/current-input.js';
import { stage } from '../stage.js';

/** Whether a mouse button is down right now. */
export function isMousePressed(): boolean {
  return currentInput().isMousePressed();
}

/**
 * Whether a mouse button is down right now.
 * @deprecated Use `isMousePressed()`.
 */
export function mousePressed(): boolean {
  return isMousePressed();
}

/** Where the mouse is from left to right, in your own coordinates. It is 0 until the mouse has moved. */
export function mouseX(): number {
  return currentInput().mousePosition(0, stage().x);
}

/** Where the mouse is from bottom to top, in your own coordinates. It is 0 until the mouse has moved. */
export function mouseY(): number {
  return currentInput().mousePosition(1, stage().y);
}

/** Whether a character typed in the window is waiting for `nextKeyTyped()`. */
export function hasNextKeyTyped(): boolean {
  return currentInput().hasTyped();
}

/**
 * Takes the oldest character typed in the window. Enter is `'\n'`. Arrows type nothing: use `isKeyPressed`.
 * @throws NoSuchElementException if none is waiting
 */
export function nextKeyTyped(): string {
  if (hasNextKeyTyped()) return currentInput().takeTyped();
  throw new NoSuchElementException(
    'StdDraw.nextKeyTyped: no typed key is waiting. Check StdDraw.hasNextKeyTyped() first.',
  );
}

/** Whether a key is held down right now, such as `KeyEvent.VK_LEFT` or `KeyEvent.VK_A`. */
export function isKeyPressed(keycode: number): boolean {
  if (typeof keycode === 'string') {
    reject(
      'StdDraw.isKeyPressed',
      'keycode',
      keycode,
      'be a number',
      'Use a constant such as KeyEvent.VK_A or KeyEvent.VK_LEFT.',
    );
  }
  checkInt('StdDraw.isKeyPressed', 'keycode', keycode);
  return currentInput().isKeyPressed(keycode);
}

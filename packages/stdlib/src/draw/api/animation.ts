import { checkInt } from '../../java/checks.js';
import { now, sleep, sleepUntil } from '../../runtime/clock.js';
import { edition } from '../../runtime/current-edition.js';
import { stage } from '../stage.js';

/** From now on, drawing stays out of sight until you call `show()`. This is how to animate without flicker. */
export function enableDoubleBuffering(): void {
  stage().setBuffering('on');
}

/** From now on, each call shows at once again. */
export function disableDoubleBuffering(): void {
  stage().setBuffering('off');
}

/** Shows everything drawn so far. You need it only after `enableDoubleBuffering()`. */
export function show(): void;
/**
 * Shows the drawing, pauses and turns double buffering on.
 * @deprecated Use `enableDoubleBuffering()`, `show()` and `pause(milliseconds)`.
 */
export function show(milliseconds: number): void;
export function show(...args: number[]): void {
  if (args.length > 0) checkInt('StdDraw.show', 'milliseconds', args[0], 0);
  stage().show();
  if (args.length === 0) return;
  sleep(args[0]);
  stage().setBuffering(edition().showEndsBuffering ? 'until-show' : 'on');
}

/**
 * Waits. `pause(20)` after each `show()` gives about 50 frames a second.
 * @throws IllegalArgumentException if `milliseconds` is negative or not a whole number
 */
export function pause(milliseconds: number): void {
  checkInt('StdDraw.pause', 'milliseconds', milliseconds, 0);
  const until = now() + milliseconds;
  stage().renderer.keepPace();
  sleepUntil(until);
}

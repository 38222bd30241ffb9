import { withBoundMethods } from '../io/bound-methods.js';
import { type Draw, standardDraw } from './draw.js';
import { NamedColors } from './named-colors.js';

const ONLY_IN_DRAW = [
  'addListener',
  'enableTimer',
  'disableTimer',
  'xorOn',
  'xorOff',
  'setLocationOnScreen',
  'setDefaultCloseOperation',
] as const;

/** A {@link Draw}'s methods, less its listeners, timer and XOR, with the named colours beside them. */
export type StandardDraw = Omit<Draw, (typeof ONLY_IN_DRAW)[number]> & Omit<typeof NamedColors, 'prototype'>;

function bindStandardDraw(): StandardDraw {
  // They are filtered out, since V8 is slow to find the members of an object that has had some deleted.
  const methods = Object.entries(withBoundMethods(standardDraw())).filter(
    ([name]) => !ONLY_IN_DRAW.some((other) => other === name),
  );
  const members = Object.fromEntries([...methods, ...Object.entries(NamedColors)]) as StandardDraw;
  return Object.defineProperty(members, 'GREEN', { get: () => NamedColors.GREEN, enumerable: true });
}

/**
 * Draws shapes, text and images in a window, and reads its keyboard and mouse. Its methods and colours are listed under {@link Draw}.
 * The canvas starts at 512 by 512 pixels, with (0, 0) at the lower left and (1, 1) at the upper right.
 * With no window, the picture goes to a file.
 *
 * ```ts
 * StdDraw.setPenColor(StdDraw.BLUE);
 * StdDraw.filledCircle(0.5, 0.5, 0.25);
 * StdDraw.text(0.5, 0.1, 'Hello');
 * ```
 */
export const StdDraw: StandardDraw = bindStandardDraw();

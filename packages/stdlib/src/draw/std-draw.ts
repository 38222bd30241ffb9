import type { Color } from '../java/color.js';
import { edition } from '../runtime/current-edition.js';
import * as animation from './api/animation.js';
import * as canvas from './api/canvas.js';
import * as colors from './api/colors.js';
import * as images from './api/images.js';
import * as input from './api/input.js';
import * as pen from './api/pen.js';
import * as shapes from './api/shapes.js';
import * as text from './api/text.js';
import * as window from './api/window.js';

/**
 * Draws shapes, text and images in a window, and reads its keyboard and mouse.
 * The canvas starts at 512 by 512 pixels, with (0, 0) at the lower left and (1, 1) at the upper right.
 * With no window, the picture goes to a file.
 *
 * ```ts
 * StdDraw.setPenColor(StdDraw.BLUE);
 * StdDraw.filledCircle(0.5, 0.5, 0.25);
 * StdDraw.text(0.5, 0.1, 'Hello');
 * ```
 *
 * @namespace
 */
export const StdDraw: typeof colors &
  typeof canvas &
  typeof pen &
  typeof shapes &
  typeof text &
  typeof images &
  typeof animation &
  typeof input &
  typeof window = {
  ...colors,
  ...canvas,
  ...pen,
  ...shapes,
  ...text,
  ...images,
  ...animation,
  ...input,
  ...window,
  get GREEN(): Color {
    return edition().hasBrightGreen ? colors.LIME : colors.GREEN;
  },
};

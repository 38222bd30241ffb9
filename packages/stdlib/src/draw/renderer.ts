import { directCommands, type Renderer } from '../raster/commands.js';
import { Rasteriser } from '../raster/rasteriser.js';
import { windows } from '../window/windows.js';

let current: Renderer | undefined;

/** The one rasteriser: on the windows' thread if there may be windows, and otherwise on this one. */
export function renderer(): Renderer {
  current ??= windows()?.renderer ?? directCommands(new Rasteriser());
  return current;
}

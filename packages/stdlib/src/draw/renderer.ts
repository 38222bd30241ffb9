import { windows } from '../window/windows.js';
import { directCommands, type Renderer } from './commands.js';
import { Rasteriser } from './raster/rasteriser.js';

let current: Renderer | undefined;

/** The one rasteriser: on the windows' thread if there may be windows, and otherwise on this one. */
export function renderer(): Renderer {
  current ??= windows()?.renderer ?? directCommands(new Rasteriser());
  return current;
}

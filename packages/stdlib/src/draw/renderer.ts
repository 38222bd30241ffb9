// The rasterisers are on the windows' thread if there may be windows, and otherwise on this one.
import { type Commands, directCommands, type Renderer } from '../raster/commands.js';
import { Rasteriser } from '../raster/rasteriser.js';
import { SpriteStore } from '../raster/sprite-store.js';
import { windows } from '../window/windows.js';

const localSprites = new SpriteStore();

/** The commands of a new canvas. */
export function newRenderer(window: number): Renderer {
  return windows()?.rendererOf(window) ?? directCommands(new Rasteriser(localSprites));
}

/** The images that all canvases share. */
export function spriteStore(): Commands<SpriteStore> {
  return windows()?.sprites ?? directCommands(localSprites);
}

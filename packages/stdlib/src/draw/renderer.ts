// The rasterisers are on the windows' thread if there may be windows, and otherwise on this one.
import { type Commands, directCommands, type Renderer } from '../raster/commands.js';
import { Rasteriser } from '../raster/rasteriser.js';
import { SpriteStore } from '../raster/sprite-store.js';
import { host } from '../runtime/per-run.js';
import { windows } from '../window/windows.js';

const localSprites = new SpriteStore();

/** The commands of a new canvas. */
export function newRenderer(window: number): Renderer {
  const renderer = windows()?.rendererOf(window) ?? directCommands(new Rasteriser(localSprites));
  // node-canvas frees pixels only from the event loop, which a loop of runFunction calls never reaches.
  host()?.on('close', () => renderer.send('resize', 1, 1, 1));
  return renderer;
}

/** The images that all canvases share. */
export function spriteStore(): Commands<SpriteStore> {
  return windows()?.sprites ?? directCommands(localSprites);
}

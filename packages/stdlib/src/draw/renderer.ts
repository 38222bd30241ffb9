// The rasterisers are on the windows' thread if there may be windows, and otherwise on this one.
import { Rasteriser, type Renderer } from '../raster/rasteriser.js';
import { SpriteStore, type Sprites } from '../raster/sprite-store.js';
import { host } from '../runtime/per-run.js';
import { windows } from '../window/windows.js';

const localSprites = new SpriteStore();

/** The renderer of a new canvas. */
export function newRenderer(window: number): Renderer {
  const renderer = windows()?.rendererOf(window) ?? new Rasteriser(localSprites);
  // node-canvas frees pixels only from the event loop, which a loop of runFunction calls never reaches.
  host()?.on('close', () => renderer.resize(1, 1, 1));
  return renderer;
}

/** The images that all canvases share. */
export function spriteStore(): Sprites {
  return windows()?.sprites ?? localSprites;
}

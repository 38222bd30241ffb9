import { readImage } from '../image/formats.js';
import { host, perRun } from '../runtime/per-run.js';
import { findResource } from '../runtime/resource.js';
import { spriteStore } from './renderer.js';

const MOST_KEPT_PIXELS = 64_000_000;
const MOST_KEPT_IMAGES = 2000;

/** An image that the rasteriser holds. */
export interface SpriteHandle {
  id: number;
  width: number;
  height: number;
  version: string;
}

/** By name, least recently drawn first. */
const cache = perRun(() => {
  const kept = new Map<string, SpriteHandle>();
  host()?.on('close', () => [...kept.keys()].forEach(forget));
  return { kept, pixels: 0 };
});
let lastId = 0;

/** The image of that name, decoded again only if its file has changed. */
export function findSprite(method: string, name: string): SpriteHandle {
  const resource = findResource(method, name);
  const { kept } = cache();
  let sprite = kept.get(name);
  if (sprite?.version !== resource.version) {
    const bitmap = readImage(method, name, resource, true);
    const { width, height } = bitmap;
    forget(name);
    for (const oldest of kept.keys()) {
      if (cache().pixels + width * height <= MOST_KEPT_PIXELS && kept.size < MOST_KEPT_IMAGES) break;
      forget(oldest);
    }
    sprite = { id: ++lastId, width, height, version: resource.version };
    spriteStore().ask('add', sprite.id, bitmap);
    cache().pixels += width * height;
  }
  kept.delete(name);
  kept.set(name, sprite);
  return sprite;
}

function forget(name: string): void {
  const { kept } = cache();
  const sprite = kept.get(name);
  if (!sprite) return;
  spriteStore().send('remove', sprite.id);
  cache().pixels -= sprite.width * sprite.height;
  kept.delete(name);
}

import { readImage } from '#image-formats';
import { LruCache } from '../runtime/lru-cache.js';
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

/** By name. */
const cache = perRun(() => {
  const sprites = new LruCache<string, SpriteHandle>(
    MOST_KEPT_PIXELS,
    ({ width, height }) => Math.max(width * height, MOST_KEPT_PIXELS / MOST_KEPT_IMAGES),
    ({ id }) => spriteStore().remove(id),
  );
  host()?.on('close', () => sprites.clear());
  return sprites;
});
let lastId = 0;

/** The image of that name, decoded again only if its file has changed. */
export function findSprite(method: string, name: string): SpriteHandle {
  const resource = findResource(method, name);
  const decode = () => {
    const bitmap = readImage(method, name, resource, true);
    spriteStore().add(++lastId, bitmap);
    return { id: lastId, width: bitmap.width, height: bitmap.height, version: resource.version };
  };
  const sprite = cache().get(name, decode);
  if (sprite.version === resource.version) return sprite;
  cache().delete(name);
  return cache().get(name, decode);
}

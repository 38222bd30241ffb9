import type { Bitmap } from '../image/bitmap.js';
import { Sprite } from './sprite.js';

/** What the program's thread needs of a store, which may be on the windows' thread. */
export type Sprites = Pick<SpriteStore, 'add' | 'remove'>;

/** The images that every canvas can draw, by id. */
export class SpriteStore {
  private readonly sprites = new Map<number, Sprite>();
  /** node-canvas frees its objects only from the event loop, so emptied sprites are used again. */
  private readonly spare: Sprite[] = [];

  add(id: number, bitmap: Bitmap): void {
    const sprite = this.sprites.get(id) ?? this.spare.pop() ?? new Sprite();
    sprite.load(bitmap);
    this.sprites.set(id, sprite);
  }

  remove(id: number): void {
    const sprite = this.sprites.get(id);
    if (!sprite) return;
    sprite.dispose();
    this.sprites.delete(id);
    this.spare.push(sprite);
  }

  get(id: number): Sprite | undefined {
    return this.sprites.get(id);
  }
}

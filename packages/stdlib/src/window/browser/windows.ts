// `#window` in a worker. Each window is a part of the page, where the user can neither close it nor move it.
import type { Bitmap } from '../../image/bitmap.js';
import type { Renderer } from '../../raster/rasteriser.js';
import { SpriteStore } from '../../raster/sprite-store.js';
import { keepListeningWhile } from '../../runtime/browser/timers.js';
import type { Windows } from '../windows.js';
import { PageEvents } from './events.js';
import { PageWindow } from './page-window.js';

class PageWindows implements Windows {
  readonly sprites = new SpriteStore();
  readonly events = new PageEvents();
  private readonly windows = new Map<number, PageWindow>();

  constructor() {
    keepListeningWhile(
      () => this.events.hasListener && [...this.windows.values()].some(({ isVisible }) => isVisible),
    );
  }

  failure(): undefined {}

  closings(): number {
    return 0;
  }

  rendererOf(window: number): Renderer {
    return this.find(window).newRenderer(this.sprites);
  }

  showPicture(window: number, bitmap: Bitmap): void {
    this.find(window).showPicture(bitmap);
  }

  /** It has been printed, and the console is beside the picture. */
  showError(): void {}

  setEndsProgram(): void {}

  setLocation(): void {}

  setTitle(window: number, title: string): void {
    this.find(window).update({ title });
  }

  setVisible(window: number, isVisible: boolean): void {
    this.find(window).update({ isVisible });
  }

  isVisible(window: number): boolean {
    return this.find(window).isVisible;
  }

  close(window: number): void {
    this.setVisible(window, false);
  }

  private find(id: number): PageWindow {
    const window = this.windows.get(id) ?? new PageWindow(id);
    this.windows.set(id, window);
    return window;
  }
}

export function openWindows(_mode: 'auto' | 'link'): Windows {
  return new PageWindows();
}

/** There is always a page. */
export function whyNoWindow(): string | undefined {
  return undefined;
}

/** With a window there is no picture file to keep fresh. */
export function isAutosaveDue(): boolean {
  return false;
}

export function startAutosave(_onStall: () => void): void {}

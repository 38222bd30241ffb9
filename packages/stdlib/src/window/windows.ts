// What the library asks of a platform's windows. Each is known by an id, which is also that of its canvas.
import { openWindows, whyNoWindow } from '#window';
import type { Bitmap } from '../image/bitmap.js';
import type { WindowEvent } from '../input/events.js';
import type { Renderer } from '../raster/rasteriser.js';
import type { Sprites } from '../raster/sprite-store.js';
import { settings } from '../runtime/settings.js';
import { notice } from '../runtime/standard-streams.js';
import type { ErrorSource } from './protocol.js';

/** Something that the user did in a window, `at` a real time. */
export interface LiveEvent {
  window: number;
  at: number;
  event: WindowEvent;
}

/** The keys and clicks of all windows, in order. The program can read them without returning to the event loop. */
export interface LiveEvents {
  /** The oldest event, left in the queue. */
  peek(): LiveEvent | undefined;
  /** Removes the event that `peek` gave. */
  remove(): void;
  /** Calls back from the event loop, which a program reaches after its last line, whenever an event arrives. */
  onArrival(callback: () => void): void;
}

/** All of a program's windows. */
export interface Windows {
  /** The images that the renderers can draw. */
  readonly sprites: Sprites;
  readonly events: LiveEvents;
  /** Why no window could be opened, once that is known. */
  failure(): string | undefined;
  /** How many times the user has closed a window. */
  closings(): number;
  /** The renderer of the canvas that a window shows. */
  rendererOf(window: number): Renderer;
  /** Makes a window show pixels that will not change, and take no input. */
  showPicture(window: number, bitmap: Bitmap): void;
  /** Shows an error that the program has survived. */
  showError(error: unknown, source: ErrorSource): void;
  /** Says whether the program ends when the user closes a window. */
  setEndsProgram(window: number, endsProgram: boolean): void;
  setLocation(window: number, x: number, y: number): void;
  setTitle(window: number, title: string): void;
  setVisible(window: number, isVisible: boolean): void;
  isVisible(window: number): boolean;
  close(window: number): void;
}

let current: Windows | undefined;
let lastId = 0;

/** An id for a canvas or a picture, and for its window. 0 is kept for StdDraw, so that its address is the shortest. */
export function newWindowId(): number {
  return ++lastId;
}

/** The windows, started at first use, unless there can be none. */
export function windows(): Windows | undefined {
  const { window } = settings();
  if (window === 'off') return undefined;
  if (!current && !whyNoWindow()) current = openWindows(window);
  return current;
}

/** Whether the program may get a window, as far as is known yet. */
export function mayHaveWindow(): boolean {
  return windows() !== undefined && !current?.failure();
}

/** Tells the user, in one line, that there is no window and what happens instead. */
export function explainNoWindow(instead: string): void {
  const reason = whyNoWindow() ?? current?.failure();
  notice(`No window${reason ? `: ${reason}` : ''}. ${instead}`);
}

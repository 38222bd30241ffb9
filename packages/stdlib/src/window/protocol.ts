// What the server and the page agree on. The server sends a WindowState as JSON, or a frame as binary.
// The page sends READY after each frame, or an InputEvent as JSON.

export interface WindowState {
  title: string;
  isVisible: boolean;
  /** Whether the page is a window of our own, which closes itself when it is no longer wanted. A tab stays. */
  isAppWindow: boolean;
  /** Where on the screen the program wants the window. */
  location?: [x: number, y: number];
  /** Pixels of a frame to one pixel of the page. */
  density: number;
}

export const READY = 'ready';

// WebSocket close codes.
export const CLOSED_BY_PROGRAM = 4000;
export const ENDED = 1001;

/**
 * A frame is 32-bit words: its width, its height, then runs. A run starts with `count << 2 | kind`.
 * Pixels are the bytes R, G, B, A.
 */
export const RUN = {
  /** Pixels that the page already has. */
  keep: 0,
  /** One pixel follows, to be repeated. */
  fill: 1,
  /** All the pixels follow. */
  copy: 2,
} as const;

/** Brings pixels up to date with a frame, and gives the range of those that changed. */
export function applyRuns(words: Int32Array, pixels: Int32Array): [number, number] {
  let [firstChanged, lastChanged] = [pixels.length, 0];
  for (let read = 2, at = 0; read < words.length; ) {
    const kind = words[read] & 3;
    const count = words[read++] >>> 2;
    if (kind === RUN.fill) pixels.fill(words[read++], at, at + count);
    if (kind === RUN.copy) for (let i = 0; i < count; i++) pixels[at + i] = words[read++];
    if (kind !== RUN.keep) {
      firstChanged = Math.min(firstChanged, at);
      lastChanged = at + count;
    }
    at += count;
  }
  return [firstChanged, lastChanged];
}

// What the server and the page agree on. The server sends a WindowState as JSON, or a frame as binary.
// The page sends READY after each frame, or an InputEvent as JSON.

export interface WindowState {
  title: string;
  isVisible: boolean;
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

// What the server and the page agree on. The server sends a WindowState as JSON, a frame as binary, HEARTBEAT or
// BETWEEN_RUNS. The page sends READY after each frame, or an InputEvent as JSON.

export interface WindowState {
  title: string;
  /** The program's name, which stands in for an empty title. */
  program: string;
  isVisible: boolean;
  /** Whether it is the user who last made it invisible. */
  wasClosed: boolean;
  /** Whether the page is a window of our own, which closes itself when it is no longer wanted. A tab stays. */
  isAppWindow: boolean;
  /** Where on the screen the program wants the window. */
  location?: [x: number, y: number];
  /** Pixels of a frame to one pixel of the page. */
  density: number;
  outcome: Outcome;
  /** The latest error. */
  error?: ErrorReport;
}

/** How far the program has got. One that is `listening` has run its last line, and still takes keys and clicks. */
export type Outcome = 'running' | 'listening' | 'finished' | 'failed';

/** What threw. As in Java, a program survives its listeners' errors, though one in `update` stops the timer. */
export type ErrorSource = 'program' | 'listener' | 'timer';

export interface ErrorReport {
  source: ErrorSource;
  message: string;
  /** The places in the program, with the text of the first. */
  trace: string;
}

/** The strip below the picture, in pixels of the page. Its buttons are as tall, which suits a finger. */
export const FOOTER_HEIGHT = 44;

export const READY = 'ready';
/** Sent this often, so that a page can tell a quiet program from a dead connection. */
export const HEARTBEAT = 'heartbeat';
export const HEARTBEAT_MS = 2000;
/** The program has ended, and the page is to wait for its next run. */
export const BETWEEN_RUNS = 'between runs';

// WebSocket close codes.
export const CLOSED_BY_PROGRAM = 4000;
export const ENDED = 4001;
export const REFUSED = 1008;
/** The connection broke, with no goodbye. */
export const LOST = 1006;
/** The page gave up on a silent connection, and is making another. */
export const RECONNECTING = 4002;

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

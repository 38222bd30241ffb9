// What a page and the worker that runs its program agree on. The worker posts messages, which it can do at any time.
// It cannot receive one while the program runs, so the page answers through shared memory: see mailbox.ts.

/** One run of a program. Its paths are those of the worker's own file system, which is only in memory. */
export interface Job {
  /** The file that is started. Its folder is the working folder. */
  program: string;
  args: string[];
  env: Record<string, string>;
  /** By path: a file's bytes, or else the asset that has them. */
  files: Record<string, Uint8Array | { asset: string; size: number }>;
  /** Folders that exist with no file in them. */
  folders: string[];
  /** The asset that is all of standard input. Without one, the page supplies it. */
  input?: string;
}

/** What the worker's first script provides, before the library loads. Each call blocks until an asset has arrived. */
export interface Loader {
  job: Job;
  /** An asset's text. Bytes are in base64. */
  text(name: string): string;
  /** The exports of an asset that is a CommonJS module. */
  require(name: string): unknown;
}

export type Descriptor = 1 | 2;

/** A file now has `size` bytes, with these from `offset`. */
export interface FileChange {
  size: number;
  offset: number;
  bytes: Uint8Array;
}

/** An uncaught error, in words, and the student's line if it has one. */
export interface Crash {
  report: string;
  file?: string;
  line?: number;
}

export type ToPage =
  /** `mailbox` and `wakeUp` are missing where memory cannot be shared. */
  | { type: 'started'; mailbox?: ArrayBufferLike; wakeUp?: Int32Array }
  | { type: 'output'; pieces: Array<[Descriptor, Uint8Array]> }
  /** The program waits for standard input. */
  | { type: 'read' }
  /** With no change, the file has been deleted. */
  | { type: 'file'; path: string; change?: FileChange }
  | { type: 'window'; window: number; title: string; isVisible: boolean; takesInput: boolean }
  /** A key frame is whole. Any other has only what differs from the one before. */
  | { type: 'frame'; window: number; words: Int32Array; density: number; isKeyFrame: boolean }
  /** The rest of it is a `SoundMessage`. */
  | { type: 'sound'; line: number; sentAt: number; cues: object[] }
  /** The program has run its last line, so messages reach it. */
  | { type: 'receiving' }
  /** Only its listeners are left. */
  | { type: 'listening' }
  | { type: 'ended'; status: number; crash?: Crash };

/** Something that the user did in a window. */
export interface PageEvent {
  window: number;
  /** A `WindowEvent`. */
  event: object;
  /** When, by `Date.now()`. */
  time: number;
}

/** An event where there is no mailbox, or else only the news that the mailbox has one. */
export type ToWorker = PageEvent | 'wake';

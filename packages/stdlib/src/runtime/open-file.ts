// What `#files` and `#streams` hand to the layers above. Their errors have a system's code, such as 'ENOENT'.

/** Somewhere to write. Each call writes everything before it returns, however slow the reader is. */
export interface Sink {
  write(bytes: Uint8Array): void;
  /** Writes text as UTF-8, which takes `size` bytes. */
  writeText(text: string, size: number): void;
}

/** A file that is open. With no offset, a read or a write goes on from the last. */
export interface OpenFile extends Sink {
  /** Fills some of `target`, and returns how much: 0 at the end. */
  read(target: Uint8Array, offset?: number): number;
  write(bytes: Uint8Array, offset?: number): void;
  close(): void;
}

/** What is known of a file without opening it. */
export interface FileInfo {
  /** A device or a pipe is `other`. */
  kind: 'file' | 'folder' | 'other';
  size: number;
  /** When it was last written, in milliseconds since 1970. */
  modified: number;
  /** Changes when the content may have. */
  version: string;
}

/** The code of a system error. */
export function errorCode(error: unknown): string | undefined {
  return (error as { code?: string } | undefined)?.code;
}

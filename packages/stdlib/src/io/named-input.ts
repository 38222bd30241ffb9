// The bytes of a file or a URL.
import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { download } from '../runtime/download.js';
import { fileError } from '../runtime/file-errors.js';
import { locate } from '../runtime/locate.js';
import { sendBufferedBytes } from './binary/bit-output.js';
import { CHUNK_BYTES, type Source } from './decoder.js';

/** A source that may hold a file open. */
interface NamedInput {
  source: Source;
  close?(): void;
}

/**
 * Opens a file, or downloads a URL.
 * @throws IllegalArgumentException naming the cause
 */
export function openNamed(method: string, name: string): NamedInput {
  sendBufferedBytes();
  const place = locate(method, name);
  if ('url' in place) return inMemory(download(method, place.url));
  const { path, stats } = place;
  try {
    // Programs seldom call close(), and a small file that is read at once holds no descriptor.
    // An empty one may be about to be written, by an Out that has just made it.
    const isSmall = stats.isFile() && stats.size > 0 && stats.size <= CHUNK_BYTES;
    return isSmall ? inMemory(readFileSync(path)) : streamed(openSync(path, 'r'), name);
  } catch (error) {
    throw fileError(method, 'read', name, error);
  }
}

function inMemory(bytes: Buffer): NamedInput {
  let position = 0;
  return {
    source() {
      position += CHUNK_BYTES;
      return bytes.subarray(position - CHUNK_BYTES, position);
    },
  };
}

function streamed(descriptor: number, name: string): NamedInput {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  let isOpen = true;
  function close(): void {
    if (isOpen) closeSync(descriptor);
    isOpen = false;
  }
  function source(method: string): Buffer {
    try {
      if (!isOpen) return chunk.subarray(0, 0);
      const length = readSync(descriptor, chunk);
      if (length === 0) close();
      return chunk.subarray(0, length);
    } catch (error) {
      throw fileError(method, 'read', name, error);
    }
  }
  return { source, close };
}

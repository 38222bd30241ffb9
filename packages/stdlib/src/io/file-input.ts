// The bytes of a file or a URL.
import { fileInfo, openFile, readFile } from '#files';
import { download } from '../runtime/download.js';
import { fileError } from '../runtime/file-errors.js';
import { locate } from '../runtime/locate.js';
import type { OpenFile } from '../runtime/open-file.js';
import { sendBufferedBytes } from './binary/bit-output.js';
import { type ByteSource, CHUNK_BYTES } from './decoder.js';

/** A source that may hold a file open. */
interface FileInput {
  source: ByteSource;
  close?(): void;
}

/**
 * Opens a file, or downloads a URL.
 * @throws IllegalArgumentException naming the cause
 */
export function openInput(method: string, name: string): FileInput {
  sendBufferedBytes();
  const place = locate(method, name);
  if ('url' in place) return inMemory(download(method, place.url));
  const { path, info } = place;
  try {
    // Programs seldom call close(), and a small file that is read at once holds no descriptor.
    // An empty one may be about to be written, by an Out that has just made it.
    const isSmall = info.kind === 'file' && info.size > 0 && info.size <= CHUNK_BYTES;
    return isSmall ? readAhead(path, info.version, name) : streamed(openFile(path, 'r'), name);
  } catch (error) {
    throw fileError(method, 'read', name, error);
  }
}

/** A program may still write the file before its first read, as by opening a writer on it, and must then see that. */
function readAhead(path: string, version: string, name: string): FileInput {
  const early = inMemory(readFile(path));
  let chosen: FileInput | undefined;
  return {
    source(method) {
      chosen ??= (fileInfo(path)?.version ?? version) === version ? early : openInput(method, name);
      return chosen.source(method);
    },
    close: () => chosen?.close?.(),
  };
}

function inMemory(bytes: Uint8Array): FileInput {
  let position = 0;
  return {
    source() {
      position += CHUNK_BYTES;
      return bytes.subarray(position - CHUNK_BYTES, position);
    },
  };
}

function streamed(file: OpenFile, name: string): FileInput {
  const chunk = new Uint8Array(CHUNK_BYTES);
  let isOpen = true;
  function close(): void {
    if (isOpen) file.close();
    isOpen = false;
  }
  function source(method: string): Uint8Array {
    try {
      if (!isOpen) return chunk.subarray(0, 0);
      const length = file.read(chunk);
      if (length === 0) close();
      return chunk.subarray(0, length);
    } catch (error) {
      throw fileError(method, 'read', name, error);
    }
  }
  return { source, close };
}

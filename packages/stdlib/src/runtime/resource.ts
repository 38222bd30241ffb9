import { readFile } from '#files';
import { IllegalArgumentException } from '../java/exceptions.js';
import { download, MAX_DOWNLOAD_BYTES } from './download.js';
import { fileError } from './file-errors.js';
import { locate } from './locate.js';
import { LruCache } from './lru-cache.js';

/** Recent downloads by URL. */
const downloads = new LruCache<string, Uint8Array>(MAX_DOWNLOAD_BYTES, (bytes) => bytes.length);

/** An image or a sound that a program named. */
export interface Resource {
  /** Changes when the content may have, so a decoded copy can be kept until then. */
  version: string;
  /** Reads all of it, unless it is longer than `maxBytes`. */
  read(maxBytes: number): Uint8Array;
}

/**
 * Finds a resource by the file name or URL that the program gave. A URL's content is taken not to change.
 * @throws IllegalArgumentException if it is missing
 */
export function findResource(method: string, name: string): Resource {
  const place = locate(method, name);
  if ('url' in place) return { version: name, read: (maxBytes) => downloadOnce(method, name, maxBytes) };
  const { path, info } = place;
  return {
    version: `${path}:${info.version}`,
    read(maxBytes) {
      if (info.kind !== 'file')
        throw new IllegalArgumentException(`${method}: "${name}" is not an ordinary file.`);
      checkSize(method, name, info.size, maxBytes);
      try {
        return readFile(path);
      } catch (error) {
        throw fileError(method, 'read', name, error);
      }
    },
  };
}

function downloadOnce(method: string, url: string, maxBytes: number): Uint8Array {
  const bytes = downloads.get(url, () => download(method, url, maxBytes));
  checkSize(method, url, bytes.length, maxBytes);
  // A decoder may work in place, so it gets a copy.
  return new Uint8Array(bytes);
}

function checkSize(method: string, name: string, size: number, maxBytes: number): void {
  if (size > maxBytes) {
    throw new IllegalArgumentException(
      `${method}: "${name}" has ${size} bytes, and the limit is ${maxBytes}.`,
    );
  }
}

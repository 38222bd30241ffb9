import { closeSync, openSync, readSync } from 'node:fs';
import { MAX_DOWNLOAD_BYTES } from '../runtime/download.js';
import { fileError } from '../runtime/file-errors.js';
import { locate } from '../runtime/locate.js';
import { findResource } from '../runtime/resource.js';
import { errorCode } from '../runtime/standard-streams.js';
import type { Source } from './formats/layout.js';

/** Lends the bytes of a file or URL to a function. A file stays on the disk, so a huge one costs nothing to refuse. */
export function withSource<T>(method: string, name: string, use: (source: Source) => T): T {
  const place = locate(method, name);
  if ('url' in place || !place.stats.isFile()) {
    const bytes = findResource(method, name).read(MAX_DOWNLOAD_BYTES);
    return use({ size: bytes.length, copy: (offset, target) => bytes.copy(target, 0, offset) });
  }
  let descriptor: number | undefined;
  try {
    const file = openSync(place.path, 'r');
    descriptor = file;
    return use({
      size: place.stats.size,
      copy: (offset, target) => readSync(file, target, 0, target.length, offset),
    });
  } catch (error) {
    throw errorCode(error) ? fileError(method, 'read', name, error) : error;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

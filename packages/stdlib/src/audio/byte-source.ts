import { openFile } from '#files';
import { MAX_DOWNLOAD_BYTES } from '../runtime/download.js';
import { fileError } from '../runtime/file-errors.js';
import { locate } from '../runtime/locate.js';
import type { OpenFile } from '../runtime/open-file.js';
import { findResource } from '../runtime/resource.js';
import { errorCode } from '../runtime/standard-streams.js';
import type { ByteSource } from './formats/layout.js';

/** Lends the bytes of a file or URL to a function. A file stays on the disk, so a huge one costs nothing to refuse. */
export function withByteSource<T>(method: string, name: string, use: (source: ByteSource) => T): T {
  const place = locate(method, name);
  if ('url' in place || place.info.kind !== 'file') {
    const bytes = findResource(method, name).read(MAX_DOWNLOAD_BYTES);
    return use({
      size: bytes.length,
      copy: (offset, target) => target.set(bytes.subarray(offset, offset + target.length)),
    });
  }
  let file: OpenFile | undefined;
  try {
    file = openFile(place.path, 'r');
    return use({ size: place.info.size, copy: (offset, target) => file?.read(target, offset) });
  } catch (error) {
    throw errorCode(error) ? fileError(method, 'read', name, error) : error;
  } finally {
    file?.close();
  }
}

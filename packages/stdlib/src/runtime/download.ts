import { fetchNow } from '#download';
import { IllegalArgumentException } from '../java/exceptions.js';

/** The most that any download may hold. */
export const MAX_DOWNLOAD_BYTES = 128 * 2 ** 20;

/**
 * The content at an http or https address.
 * @throws IllegalArgumentException naming the cause
 */
export function download(method: string, url: string, maxBytes = MAX_DOWNLOAD_BYTES): Uint8Array {
  const reply = fetchNow(url, Math.min(maxBytes, MAX_DOWNLOAD_BYTES));
  if ('bytes' in reply) return reply.bytes;
  throw new IllegalArgumentException(`${method}: could not fetch "${url}": ${reply.problem}.${reply.advice}`);
}

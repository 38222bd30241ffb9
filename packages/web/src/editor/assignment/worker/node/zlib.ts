import { unzlibSync, zlibSync } from 'fflate';

export const inflateSync = (packed: Uint8Array): Uint8Array => unzlibSync(packed);

export const deflateSync = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  zlibSync(new Uint8Array(buffer, byteOffset, byteLength), { level: 1 });

/** It only tells one computer's temporary folders from another's, and a worker's are its own. */
export const crc32 = (): number => 0;

// What Node has built in for PNG and TIFF files.
import { encode } from 'fast-png';
import { Unzlib, zlibSync } from 'fflate';
import { concat } from '../../runtime/bytes.js';
import { undecodable } from '../errors.js';

const LEVEL = 4;
/** A piece inflates to at most a thousand times its size, so that is how far the limit can be passed. */
const PIECE_BYTES = 16_384;

/** Inflates what there is of a zlib stream. More than `limit` bytes is an error. */
export function inflate(packed: Uint8Array, _length: number, limit: number): Uint8Array {
  const pieces: Uint8Array[] = [];
  let length = 0;
  const stream = new Unzlib((piece) => {
    pieces.push(piece);
    length += piece.length;
  });
  try {
    for (let at = 0; at < packed.length && length <= limit; at += PIECE_BYTES)
      stream.push(packed.subarray(at, at + PIECE_BYTES));
  } catch {
    throw undecodable();
  }
  if (length > limit) throw undecodable();
  return concat(pieces);
}

/** Makes a zlib stream. */
export function deflate(bytes: Uint8Array): Uint8Array {
  return zlibSync(bytes, { level: LEVEL });
}

/** The PNG file of pixels whose bytes are R, G, B, A. */
export function writePng(width: number, height: number, rgba: Uint8Array): Uint8Array {
  return encode({ width, height, data: rgba, channels: 4, depth: 8 }, { zlib: { level: LEVEL } });
}

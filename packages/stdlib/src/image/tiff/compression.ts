import { bytesOf, concat, latin1 } from '../../runtime/bytes.js';
import { damaged, endsTooEarly, unsupported } from '../errors.js';
import { readJpegHeader } from '../jpeg/decoder.js';
import { decompress } from '../jpeg/libjpeg.js';
import { expandLzw } from '../lzw.js';
import { inflateRows } from '../samples.js';
import { PHOTOMETRIC } from './colors.js';
import type { Directory } from './directory.js';
import { expandFax } from './fax.js';

export const COMPRESSION = {
  none: 1,
  faxRuns: 2,
  fax3: 3,
  fax4: 4,
  lzw: 5,
  oldJpeg: 6,
  jpeg: 7,
  deflate: 8,
  packBits: 32773,
  oldDeflate: 32946,
};

const LOWEST_BIT_FIRST = 2;
/** An Adobe segment that tells libjpeg to take the channels as they are. */
const NO_COLOR_TRANSFORM = '\xff\xee\0\x0eAdobe\0\x64\0\0\0\0\0';

/** A strip or a tile: a part of the image that is compressed by itself. */
export interface Block {
  packed: Uint8Array;
  width: number;
  /** The rows that lie within the image. */
  rows: number;
  channels: number;
  /** The bytes that those rows take. */
  length: number;
  /** The bytes that it would take if the image did not end within it. */
  fullLength: number;
}

/** A block's rows of samples. A JPEG's YCbCr comes out as RGB. */
export function expandBlock(directory: Directory, block: Block): Uint8Array {
  const compression = directory.number('compression', COMPRESSION.none);
  if (compression === COMPRESSION.jpeg) return expandJpeg(directory, block);
  const { width, rows, length } = block;
  const packed =
    directory.number('fillOrder', 1) === LOWEST_BIT_FIRST ? block.packed.map(reverseBits) : block.packed;
  switch (compression) {
    case COMPRESSION.none:
      if (packed.length < length) throw endsTooEarly();
      return packed;
    case COMPRESSION.faxRuns:
      return expandFax(packed, width, rows, 'runs');
    case COMPRESSION.fax3:
      return expandFax(packed, width, rows, directory.number('faxOptions', 0) & 1 ? 'mixed' : 'lines');
    case COMPRESSION.fax4:
      return expandFax(packed, width, rows, 'changes');
    case COMPRESSION.lzw:
      // Early writers used GIF's dialect, in which the opening clear code starts with a zero byte.
      return expandLzw(packed, length, 8, packed[0] === 0 && packed[1] & 1 ? 'gif' : 'tiff');
    case COMPRESSION.deflate:
    case COMPRESSION.oldDeflate:
      return inflateRows(packed, length, block.fullLength);
    case COMPRESSION.packBits:
      return expandPackBits(packed, length);
    default:
      throw unsupported(`a TIFF with compression number ${compression}`);
  }
}

function reverseBits(byte: number): number {
  let reversed = 0;
  for (let bit = 0; bit < 8; bit++) reversed |= ((byte >> bit) & 1) << (7 - bit);
  return reversed;
}

function expandPackBits(packed: Uint8Array, length: number): Uint8Array {
  const output = new Uint8Array(length);
  for (let at = 0, written = 0; written < length; ) {
    if (at + 2 > packed.length) throw damaged('pixels are missing');
    const code = packed[at++];
    if (code < 128) for (let i = 0; i <= code; i++) output[written++] = packed[at++];
    else if (code > 128) {
      output.fill(packed[at++], written, written + 257 - code);
      written += 257 - code;
    }
  }
  return output;
}

/** The blocks share their tables, which are a JPEG with no pixels. */
function expandJpeg(directory: Directory, { packed, width, rows, channels, fullLength }: Block): Uint8Array {
  const isYcc = directory.number('photometric', PHOTOMETRIC.ycc) === PHOTOMETRIC.ycc;
  const file = concat([
    latin1(`\xff\xd8${isYcc ? '' : NO_COLOR_TRANSFORM}`),
    directory.bytes('jpegTables').subarray(2, -2),
    packed.subarray(2),
  ]);
  const header = readJpegHeader(file);
  const fits =
    header.width >= width && header.height >= rows && header.width * header.height <= 4 * fullLength;
  if (!fits || header.channels !== channels || directory.bits !== 8)
    throw damaged('its parts do not fit together');
  const bytes = bytesOf(decompress(file, header.width, header.height, channels === 4 ? 'cmyk' : 'rgba'));
  const output = new Uint8Array(width * rows * channels);
  for (let y = 0, written = 0; y < rows; y++) {
    for (let x = 0, at = 4 * y * header.width; x < width; x++, at += 4) {
      for (let channel = 0; channel < channels; channel++) output[written++] = bytes[at + channel];
    }
  }
  return output;
}

import { checkDecodedSize } from '../bitmap.js';
import { damaged, unsupported } from '../errors.js';
import { type Block, expandBlock } from './compression.js';
import type { Directory } from './directory.js';

const SEPARATE_PLANES = 2;

/** A block's rows of samples, and their place in the image. */
export interface ExpandedBlock {
  bytes: Uint8Array;
  rowBytes: number;
  left: number;
  top: number;
  width: number;
  rows: number;
  firstChannel: number;
  channels: number;
}

/** Expands the strips or tiles one by one. `isYcc` says that pixels come in groups that share their colour. */
export function* blocksOf(directory: Directory, isYcc: boolean): Generator<ExpandedBlock> {
  const { file, bits } = directory;
  const width = directory.number('tileWidth', directory.width);
  const stripRows = Math.min(directory.number('rowsPerStrip', 0) || directory.height, directory.height);
  const height = directory.number('tileHeight', stripRows);
  const [across, down] = [Math.ceil(directory.width / width), Math.ceil(directory.height / height)];
  checkDecodedSize(width, height);
  const planes = directory.number('planar', 1) === SEPARATE_PLANES ? directory.channels : 1;
  const channels = directory.channels / planes;
  const count = across * down * planes;
  const offsets = directory.numbers(directory.has('tileOffsets') ? 'tileOffsets' : 'stripOffsets', count);
  const lengths = directory.numbers(directory.has('tileLengths') ? 'tileLengths' : 'stripLengths', count);
  if (offsets.length < count) throw damaged('rows are missing');

  const [groupWidth = 2, groupHeight = 2] = isYcc ? directory.numbers('subsampling', 2) : [1, 1];
  const isGrouped = groupWidth * groupHeight !== 1;
  if (
    isGrouped &&
    (channels !== 3 || bits !== 8 || ![groupWidth, groupHeight].every((n) => [1, 2, 4].includes(n)))
  )
    throw unsupported('a TIFF with a rare layout of YCbCr');
  const rowBytes = Math.ceil((width * channels * bits) / 8);
  const lengthOf = (rows: number) =>
    isGrouped
      ? Math.ceil(width / groupWidth) * Math.ceil(rows / groupHeight) * (groupWidth * groupHeight + 2)
      : rows * rowBytes;

  for (const [i, offset] of offsets.entries()) {
    const [left, top] = [(i % across) * width, (Math.floor(i / across) % down) * height];
    const rows = Math.min(height, directory.height - top);
    // Some writers leave the lengths out.
    const packed = file.subarray(offset, lengths[i] ? offset + lengths[i] : undefined);
    const block = { packed, width, rows, channels, length: lengthOf(rows), fullLength: lengthOf(height) };
    const expanded = expandBlock(directory, block);
    const bytes = isGrouped ? ungroup(expanded, block, groupWidth, groupHeight) : expanded;
    yield {
      bytes,
      rowBytes,
      left,
      top,
      width,
      rows,
      firstChannel: Math.floor(i / (across * down)),
      channels,
    };
  }
}

/** A group is the brightness of each of its pixels, then the two samples of their colour. */
function ungroup(
  groups: Uint8Array,
  { width, rows }: Block,
  groupWidth: number,
  groupHeight: number,
): Uint8Array {
  const [size, across] = [groupWidth * groupHeight, Math.ceil(width / groupWidth)];
  const output = new Uint8Array(3 * width * rows);
  for (let y = 0, written = 0; y < rows; y++) {
    for (let x = 0; x < width; x++) {
      const at = (Math.floor(y / groupHeight) * across + Math.floor(x / groupWidth)) * (size + 2);
      output[written++] = groups[at + (y % groupHeight) * groupWidth + (x % groupWidth)];
      output[written++] = groups[at + size];
      output[written++] = groups[at + size + 1];
    }
  }
  return output;
}

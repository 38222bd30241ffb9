// Our own on zlib: pngjs is slower than Java, fills missing rows with stray memory, and inflates without bound.
import { concat, readBigEndian, textAt } from '../../runtime/bytes.js';
import { type Bitmap, blankBitmap, checkDecodedSize, OPAQUE_BLACK } from '../bitmap.js';
import { damaged, endsTooEarly } from '../errors.js';
import { inflateRows, unpackSamples } from '../samples.js';
import { unfilter } from './filters.js';

const SIGNATURE_BYTES = 8;
const CHUNK_OVERHEAD = 12;
const PALETTE = 3;
const CHANNELS_BY_COLOR_TYPE: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
/** The left, top, step across and step down of each interlaced pass. */
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** The bodies of a file's chunks, by type. */
type Chunks = Map<string, Uint8Array[]>;
/** Turns a row of bytes into `count` pixels, stored from `at` onwards, `step` apart. */
type RowReader = (row: Uint8Array, count: number, at: number, step: number) => void;

/** Decodes a PNG exactly. Like Java, it ignores the chunks' checksums. */
export function decodePng(file: Uint8Array): Bitmap {
  const chunks = chunksOf(file);
  const [header] = chunks.get('IHDR') ?? [];
  if (!header) throw damaged('its header is missing');
  const [width, height, bits, colorType] = [
    readBigEndian(header, 0, 4),
    readBigEndian(header, 4, 4),
    header[8],
    header[9],
  ];
  checkDecodedSize(width, height);
  const pixelBits = bits * CHANNELS_BY_COLOR_TYPE[colorType];
  if (!pixelBits || ![1, 2, 4, 8, 16].includes(bits)) throw damaged('its colour type is unknown');

  const passes = (header[12] ? PASSES : [[0, 0, 1, 1]])
    .filter(([left, top]) => left < width && top < height)
    .map(([left, top, across, down]) => {
      const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
      return { left, top, across, down, columns, rows, rowBytes: Math.ceil((columns * pixelBits) / 8) };
    });
  const length = passes.reduce((sum, { rows, rowBytes }) => sum + rows * (1 + rowBytes), 0);
  const bytes = inflateRows(concat(chunks.get('IDAT') ?? []), length);

  const bitmap = blankBitmap(width, height);
  const readRow = rowReader(bitmap, bits, colorType, chunks);
  let at = bytes.byteOffset;
  for (const { left, top, across, down, columns, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = top; y < height; y += down, at += 1 + rowBytes) {
      const row = new Uint8Array(bytes.buffer, at + 1, rowBytes);
      unfilter(bytes[at - bytes.byteOffset], row, above, Math.ceil(pixelBits / 8));
      readRow(row, columns, y * width + left, across);
      above = row;
    }
  }
  return bitmap;
}

function chunksOf(file: Uint8Array): Chunks {
  const chunks: Chunks = new Map(['IHDR', 'PLTE', 'tRNS', 'IDAT'].map((type) => [type, []]));
  for (let at = SIGNATURE_BYTES; at + CHUNK_OVERHEAD <= file.length; ) {
    const [length, type] = [readBigEndian(file, at, 4), textAt(file, at + 4, 4)];
    if (type === 'IEND') return chunks;
    chunks.get(type)?.push(file.subarray(at + 8, at + 8 + length));
    at += CHUNK_OVERHEAD + length;
  }
  throw endsTooEarly();
}

function rowReader({ width, pixels }: Bitmap, bits: number, colorType: number, chunks: Chunks): RowReader {
  const channels = CHANNELS_BY_COLOR_TYPE[colorType];
  const [transparency] = chunks.get('tRNS') ?? [];
  // Photos and screenshots are of this kind.
  if (bits === 8 && channels >= 3 && !transparency) {
    return (row, count, at, step) => {
      for (let i = 0; i < count * channels; i += channels, at += step) {
        const alpha = channels === 4 ? row[i + 3] : 255;
        pixels[at] = (alpha << 24) | (row[i] << 16) | (row[i + 1] << 8) | row[i + 2];
      }
    };
  }
  const samples = new Uint32Array(width * channels);
  const palette = colorType === PALETTE ? readPalette(chunks) : undefined;
  const colorAt = palette
    ? (i: number) => palette[samples[i]]
    : colorReader(samples, bits, channels, transparency);
  return (row, count, at, step) => {
    unpackSamples(row, 0, bits, samples.subarray(0, count * channels));
    for (let i = 0; i < count * channels; i += channels, at += step) pixels[at] = colorAt(i);
  };
}

function readPalette(chunks: Chunks): Int32Array {
  const [[colors], [alphas]] = [chunks.get('PLTE') ?? [], chunks.get('tRNS') ?? []];
  if (!colors) throw damaged('it has no colours');
  return new Int32Array(256).map((_, i) =>
    3 * i + 3 <= colors.length
      ? ((alphas?.[i] ?? 255) << 24) | readBigEndian(colors, 3 * i, 3)
      : OPAQUE_BLACK,
  );
}

/** Gives the pixel whose samples start at an index. A file with no alpha may name one colour as transparent. */
function colorReader(samples: Uint32Array, bits: number, channels: number, transparency?: Uint8Array) {
  const scale = 255 / (2 ** bits - 1);
  const level = (i: number) => (samples[i] * scale + 0.5) | 0;
  const [green, blue] = channels >= 3 ? [1, 2] : [0, 0];
  const key = [0, green, blue].map((i) =>
    transparency?.length === 2 * channels ? readBigEndian(transparency, 2 * i, 2) : -1,
  );
  return (i: number) => {
    const isKey = samples[i] === key[0] && samples[i + green] === key[1] && samples[i + blue] === key[2];
    const alpha = channels % 2 === 0 ? level(i + channels - 1) : isKey ? 0 : 255;
    return (alpha << 24) | (level(i) << 16) | (level(i + green) << 8) | level(i + blue);
  };
}

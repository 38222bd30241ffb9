import { readBigEndian, readLittleEndian } from '../../runtime/bytes.js';
import { checkDecodedSize } from '../bitmap.js';
import { damaged, endsTooEarly, unsupported } from '../errors.js';

/** The numbers of the fields that we read or write. */
export const TAGS = {
  width: 256,
  height: 257,
  bits: 258,
  compression: 259,
  photometric: 262,
  fillOrder: 266,
  stripOffsets: 273,
  channels: 277,
  rowsPerStrip: 278,
  stripLengths: 279,
  xResolution: 282,
  yResolution: 283,
  planar: 284,
  faxOptions: 292,
  resolutionUnit: 296,
  predictor: 317,
  palette: 320,
  tileWidth: 322,
  tileHeight: 323,
  tileOffsets: 324,
  tileLengths: 325,
  extraSamples: 338,
  sampleFormat: 339,
  jpegTables: 347,
  oldJpegOffset: 513,
  lumaWeights: 529,
  subsampling: 530,
  blackAndWhite: 532,
  profile: 34675,
} as const;

const ENTRY_BYTES = 12;
export const [SHORT, LONG, RATIONAL] = [3, 4, 5];
const BYTES_BY_TYPE = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8];
const MAX_CHANNELS = 8;

type Tag = keyof typeof TAGS;

/** The fields of a TIFF's first page. */
export class Directory {
  readonly isLittleEndian: boolean;
  readonly width: number;
  readonly height: number;
  readonly channels: number;
  /** Bits in a sample. */
  readonly bits: number;
  /** Where each tag's entry starts. */
  private readonly entries = new Map<number, number>();

  constructor(readonly file: Uint8Array) {
    this.isLittleEndian = file[0] === 0x49;
    const start = this.uint(4, 4);
    for (let i = 0; i < this.uint(start, 2); i++) {
      const at = start + 2 + i * ENTRY_BYTES;
      this.entries.set(this.uint(at, 2), at);
    }
    this.width = this.number('width', 0);
    this.height = this.number('height', 0);
    checkDecodedSize(this.width, this.height);
    this.channels = this.number('channels', 1);
    this.bits = this.number('bits', 1);
    if (this.channels < 1 || this.bits < 1) throw damaged('its pixels have no bits');
    if (this.channels > MAX_CHANNELS) throw unsupported(`a TIFF of ${this.channels} channels`);
    if (this.numbers('bits', this.channels).some((bits) => bits !== this.bits))
      throw unsupported('a TIFF whose channels differ in depth');
  }

  has(tag: Tag): boolean {
    return this.entries.has(TAGS[tag]);
  }

  /** A field's first value as a whole number, or the default. */
  number(tag: Tag, absent: number): number {
    return (this.numbers(tag, 1)[0] ?? absent) >>> 0;
  }

  /** A field's values, up to `most` of them. */
  numbers(tag: Tag, most: number): number[] {
    const { size, count, start } = this.field(tag);
    return Array.from({ length: Math.min(count, most) }, (_, i) => {
      const at = start + i * size;
      return size === 8 ? this.uint(at, 4) / this.uint(at + 4, 4) : this.uint(at, size);
    });
  }

  /** A field's bytes, which are none if it is absent. */
  bytes(tag: Tag): Uint8Array {
    const { size, count, start } = this.field(tag);
    return this.file.subarray(start, start + size * count);
  }

  private field(tag: Tag): { size: number; count: number; start: number } {
    const at = this.entries.get(TAGS[tag]);
    const size = at === undefined ? 0 : BYTES_BY_TYPE[this.uint(at + 2, 2)];
    if (at === undefined || !size) return { size: 0, count: 0, start: 0 };
    const count = this.uint(at + 4, 4);
    const start = size * count <= 4 ? at + 8 : this.uint(at + 8, 4);
    if (start + size * count > this.file.length) throw endsTooEarly();
    return { size, count, start };
  }

  private uint(at: number, size: number): number {
    return this.isLittleEndian ? readLittleEndian(this.file, at, size) : readBigEndian(this.file, at, size);
  }
}

// Reads what the bundled fonts need of the TrueType format. It never sees a user's file.

/** A point of an outline, in the font's units or in 64ths of a pixel. y goes up. */
export interface OutlinePoint {
  x: number;
  y: number;
  isOnCurve: boolean;
  endsContour: boolean;
}

/** Another glyph, as a part of this one. */
export interface Component {
  glyph: number;
  x: number;
  y: number;
  /** xx, xy, yx and yy. */
  matrix: number[];
  roundsToGrid: boolean;
  givesMetrics: boolean;
}

/** A glyph has either points or components. */
export interface GlyphData {
  points: OutlinePoint[];
  components: Component[];
  instructions: Uint8Array;
  /** Where the pen is, across the outline. */
  origin: number;
  advance: number;
}

const POINT = { onCurve: 1, shortX: 2, shortY: 4, repeats: 8, sameX: 16, sameY: 32 };
const COMPONENT = {
  hasWords: 1,
  roundsToGrid: 4,
  hasScale: 8,
  hasMore: 32,
  hasTwoScales: 64,
  hasMatrix: 128,
  hasInstructions: 256,
  givesMetrics: 512,
};

class Cursor {
  constructor(
    private readonly view: DataView,
    private at: number,
  ) {}

  uint8 = (): number => this.view.getUint8(this.skip(1));
  int8 = (): number => this.view.getInt8(this.skip(1));
  uint16 = (): number => this.view.getUint16(this.skip(2));
  int16 = (): number => this.view.getInt16(this.skip(2));
  uint32 = (): number => this.view.getUint32(this.skip(4));
  bytes = (count: number): Uint8Array =>
    new Uint8Array(this.view.buffer, this.view.byteOffset + this.skip(count), count);

  /** Returns where it was. */
  skip(count: number): number {
    this.at += count;
    return this.at - count;
  }
}

export class FontFile {
  readonly unitsPerEm: number;
  readonly ascender: number;
  readonly descender: number;
  private readonly view: DataView;
  private readonly tables = new Map<string, { start: number; length: number }>();

  constructor(file: Uint8Array) {
    this.view = new DataView(file.buffer, file.byteOffset, file.length);
    const directory = new Cursor(this.view, 12);
    for (let left = this.view.getUint16(4); left > 0; left--) {
      const name = String.fromCharCode(...directory.bytes(4));
      directory.skip(4);
      this.tables.set(name, { start: directory.uint32(), length: directory.uint32() });
    }
    this.unitsPerEm = this.read('head', 18).uint16();
    this.ascender = this.read('OS/2', 68).int16();
    this.descender = this.read('OS/2', 70).int16();
  }

  /** `fpgm` defines the font's functions, and `prep` sets a size up. */
  program(table: 'fpgm' | 'prep'): Uint8Array {
    return this.read(table).bytes(this.tables.get(table)?.length ?? 0);
  }

  /** The distances that letters share, such as the width of a stem. */
  controlValues(): number[] {
    return Array.from({ length: (this.tables.get('cvt ')?.length ?? 0) / 2 }, this.read('cvt ').int16);
  }

  /** A character's glyph, or 0 if there is none. */
  glyphOf(codePoint: number): number {
    for (let i = this.read('cmap', 2).uint16() - 1; i >= 0; i--) {
      const map = this.read('cmap', this.read('cmap', 8 + 8 * i).uint32());
      // This format lists ranges of characters, from all of Unicode.
      if (map.uint16() !== 12) continue;
      map.skip(10);
      for (let left = map.uint32(); left > 0; left--) {
        const [first, last, glyph] = [map.uint32(), map.uint32(), map.uint32()];
        if (codePoint <= last) return codePoint < first ? 0 : glyph + codePoint - first;
      }
    }
    return 0;
  }

  glyph(index: number): GlyphData {
    // The glyphs after these have the last one's advance.
    const measured = this.read('hhea', 34).uint16();
    const advance = this.read('hmtx', 4 * Math.min(index, measured - 1)).uint16();
    const bearing = this.read('hmtx', index < measured ? 4 * index + 2 : 2 * (measured + index)).int16();
    const blank = { points: [], components: [], instructions: new Uint8Array(), origin: 0, advance };
    if (this.startOf(index) === this.startOf(index + 1)) return blank;

    const data = this.read('glyf', this.startOf(index));
    const [contours, left] = [data.int16(), data.int16()];
    data.skip(6);
    const outline = contours < 0 ? readComponents(data) : readPoints(data, contours);
    return { ...blank, origin: left - bearing, ...outline };
  }

  private startOf(glyph: number): number {
    const isLong = this.read('head', 50).uint16() === 1;
    return isLong ? this.read('loca', 4 * glyph).uint32() : 2 * this.read('loca', 2 * glyph).uint16();
  }

  private read(table: string, offset = 0): Cursor {
    return new Cursor(this.view, (this.tables.get(table)?.start ?? 0) + offset);
  }
}

function readPoints(data: Cursor, contours: number): Partial<GlyphData> {
  const ends = Array.from({ length: contours }, data.uint16);
  const instructions = data.bytes(data.uint16());
  const flags: number[] = [];
  while (flags.length <= ends[contours - 1]) {
    const flag = data.uint8();
    for (let copies = flag & POINT.repeats ? data.uint8() : 0; copies >= 0; copies--) flags.push(flag);
  }
  function readAxis(short: number, same: number): number[] {
    let value = 0;
    return flags.map((flag) => {
      // For a short step, `same` is its sign.
      if (flag & short) value += flag & same ? data.uint8() : -data.uint8();
      else if (!(flag & same)) value += data.int16();
      return value;
    });
  }
  const [xs, ys] = [readAxis(POINT.shortX, POINT.sameX), readAxis(POINT.shortY, POINT.sameY)];
  const points = flags.map((flag, i) => ({
    x: xs[i],
    y: ys[i],
    isOnCurve: (flag & POINT.onCurve) > 0,
    endsContour: ends.includes(i),
  }));
  return { points, instructions };
}

function readComponents(data: Cursor): Partial<GlyphData> {
  const components: Component[] = [];
  const factor = () => data.int16() / 0x4000;
  let flags = 0;
  const has = (name: keyof typeof COMPONENT) => (flags & COMPONENT[name]) > 0;
  do {
    flags = data.uint16();
    const glyph = data.uint16();
    const offset = has('hasWords') ? data.int16 : data.int8;
    const [x, y] = [offset(), offset()];
    const matrix = has('hasMatrix') ? [factor(), factor(), factor(), factor()] : [1, 0, 0, 1];
    if (has('hasScale')) matrix[0] = matrix[3] = factor();
    if (has('hasTwoScales')) [matrix[0], matrix[3]] = [factor(), factor()];
    components.push({
      glyph,
      x,
      y,
      matrix,
      roundsToGrid: has('roundsToGrid'),
      givesMetrics: has('givesMetrics'),
    });
  } while (has('hasMore'));
  return { components, instructions: data.bytes(has('hasInstructions') ? data.uint16() : 0) };
}

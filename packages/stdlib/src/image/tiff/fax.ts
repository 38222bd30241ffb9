// The compressions of black-and-white scans: ITU-T T.4 and T.6.
import { undecodable } from '../errors.js';

// The standard's codes for runs of 0 to 63 pixels, then of 64, 128, 192 and so on. Each is in hex, after a leading 1 bit.
const WHITE_CODES = `135 47 17 18 1b 1c 1e 1f 33 34 27 28 48 43 74 75 6a 6b a7 8c 88 97 83 84 a8 ab 93 a4 98 102 103
  11a 11b 112 113 114 115 116 117 128 129 12a 12b 12c 12d 104 105 10a 10b 152 153 154 155 124 125
  158 159 15a 15b 14a 14b 132 133 134 3b 32 57 b7 136 137 164 165 168 167 2cc 2cd 2d2 2d3 2d4 2d5
  2d6 2d7 2d8 2d9 2da 2db 298 299 29a 58 29b`;
const BLACK_CODES = `437 a 7 6 b 13 12 23 45 44 84 85 87 104 107 218 417 418 408 867 868 86c 837 828 817 818 10ca
  10cb 10cc 10cd 1068 1069 106a 106b 10d2 10d3 10d4 10d5 10d6 10d7 106c 106d 10da 10db 1054 1055
  1056 1057 1064 1065 1052 1053 1024 1037 1038 1027 1028 1058 1059 102b 102c 105a 1066 1067 40f
  10c8 10c9 105b 1033 1034 1035 206c 206d 204a 204b 204c 204d 2072 2073 2074 2075 2076 2077 2052
  2053 2054 2055 205a 205b 2064 2065`;
const LONG_CODES = '808 80c 80d 1012 1013 1014 1015 1016 1017 101c 101d 101e 101f';
/** A change of colour that lies from 3 pixels left to 3 right of one in the row above; then the two other modes. */
const MODE_CODES = '82 42 a 3 b 43 83 11 9';
const [STRAIGHT_BELOW, PASS, TWO_RUNS] = [3, 7, 8];
const LONGEST_CODE = 13;
const END_OF_LINE_ZEROS = 11;
const MOST_SPOILED_SHARE = 0.1;

/**
 * How rows are coded: as runs that start at whole bytes; as runs after end-of-line codes; as changes from the row
 * above; or either of the last two, as a bit after each end-of-line code says.
 */
type Coding = 'runs' | 'lines' | 'changes' | 'mixed';

/** By code, its place in its list. */
type CodeTable = Map<number, number>;
let tables: CodeTable[] | undefined;

/** Expands to rows of one bit a pixel, in which white is 0. */
export function expandFax(packed: Uint8Array, width: number, rows: number, coding: Coding): Uint8Array {
  const reader = new FaxReader(packed, width);
  const rowBytes = Math.ceil(width / 8);
  const output = new Uint8Array(rows * rowBytes);
  let changes: number[] = [];
  for (let y = 0, spoiled = 0; y < rows; y++) {
    try {
      changes = reader.row(coding, changes);
    } catch (error) {
      // Noise on a telephone line spoils a row here and there, which then repeats the one above.
      const hasEndsOfLines = coding === 'lines' || coding === 'mixed';
      if (!hasEndsOfLines || ++spoiled > rows * MOST_SPOILED_SHARE) throw error;
      reader.findEndOfLine();
    }
    for (let i = 0; i < changes.length; i += 2) {
      const end = Math.min(changes[i + 1] ?? width, width);
      for (let x = changes[i]; x < end; x++) output[y * rowBytes + (x >> 3)] |= 0x80 >> (x & 7);
    }
  }
  return output;
}

/** Reads each row as the columns at which its colour changes, starting from white. */
class FaxReader {
  private position = 0;
  private rowStart = 0;
  /** For white runs, black runs and modes. */
  private readonly tables: CodeTable[];

  constructor(
    private readonly bytes: Uint8Array,
    private readonly width: number,
  ) {
    tables ??= [`${WHITE_CODES} ${LONG_CODES}`, `${BLACK_CODES} ${LONG_CODES}`, MODE_CODES].map(
      (codes) => new Map(codes.split(/\s+/).map((code, index) => [Number.parseInt(code, 16), index])),
    );
    this.tables = tables;
  }

  row(coding: Coding, above: number[]): number[] {
    if (coding === 'runs') this.position = 8 * Math.ceil(this.position / 8);
    else if (coding !== 'changes') this.skipEndOfLine();
    this.rowStart = this.position;
    const isRelative = coding === 'changes' || (coding === 'mixed' && this.bit() === 0);
    return isRelative ? this.relativeRow(above) : this.rowOfRuns();
  }

  /** Moves to the first end-of-line code after the start of the row, or to the end. */
  findEndOfLine(): void {
    this.position = this.rowStart;
    for (let zeros = 0; this.position < 8 * this.bytes.length; ) {
      zeros = this.bit() ? 0 : zeros + 1;
      if (zeros < END_OF_LINE_ZEROS) continue;
      this.position -= zeros;
      return;
    }
  }

  /** Skips an end-of-line code and its padding, if one is next. */
  private skipEndOfLine(): void {
    const start = this.position;
    while (this.bit() === 0);
    if (this.position - start <= END_OF_LINE_ZEROS) this.position = start;
  }

  private bit(): number {
    const at = Math.floor(this.position / 8);
    if (at >= this.bytes.length) throw undecodable();
    return (this.bytes[at] >> (7 - (this.position++ % 8))) & 1;
  }

  private rowOfRuns(): number[] {
    const changes: number[] = [];
    for (let x = 0; x < this.width; ) x = this.addChange(changes, x + this.run(changes));
    return changes;
  }

  private relativeRow(above: number[]): number[] {
    const changes: number[] = [];
    for (let x = -1, next = 0; x < this.width; ) {
      // The first change above that is to the right of x, and is to the other colour.
      while (next > 0 && (above[next - 1] ?? this.width) > x) next--;
      while (above[next] <= x || next % 2 !== changes.length % 2) next++;
      const mode = this.code(this.tables[2]);
      if (mode === PASS) x = above[next + 1] ?? this.width;
      else if (mode === TWO_RUNS) {
        x = this.addChange(changes, Math.max(x, 0) + this.run(changes));
        x = this.addChange(changes, x + this.run(changes));
      } else x = this.addChange(changes, (above[next] ?? this.width) + mode - STRAIGHT_BELOW);
    }
    return changes;
  }

  private addChange(changes: number[], x: number): number {
    if (x < (changes.at(-1) ?? 0) || changes.length > 2 * this.width + 2) throw undecodable();
    changes.push(x);
    return x;
  }

  /** The length of a run of the colour that follows these changes. */
  private run(changes: number[]): number {
    for (let length = 0; ; ) {
      const index = this.code(this.tables[changes.length % 2]);
      if (index < 64) return length + index;
      length += 64 * (index - 63);
    }
  }

  private code(table: CodeTable): number {
    for (let code = 1; code < 1 << LONGEST_CODE; ) {
      code = (code << 1) | this.bit();
      const index = table.get(code);
      if (index !== undefined) return index;
    }
    throw undecodable();
  }
}

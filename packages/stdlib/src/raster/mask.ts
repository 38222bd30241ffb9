/** The shape of a small mark, less than 1,024 pixels a side: its runs of wholly covered pixels, and its partly covered ones. */
export class Mask {
  width = 0;
  height = 0;
  /** Each entry packs y, x and a length, in 10 bits each. */
  readonly runs: Int32Array;
  runCount = 0;
  /** Each entry packs y, x and a coverage out of 255, in 10 bits each. */
  readonly edges: Int32Array;
  edgeCount = 0;

  /** Makes room for so many runs, and as many edge pixels. */
  constructor(capacity: number) {
    this.runs = new Int32Array(capacity);
    this.edges = new Int32Array(capacity);
  }

  /** Empties the mask, and gives it a size. */
  reset(width: number, height: number): void {
    this.width = width;
    this.height = height;
    this.runCount = this.edgeCount = 0;
  }

  addRun(x: number, y: number, length: number): void {
    this.runs[this.runCount++] = (y << 20) | (x << 10) | length;
  }

  addEdge(x: number, y: number, coverage: number): void {
    this.edges[this.edgeCount++] = (y << 20) | (x << 10) | coverage;
  }
}

/** The row of a run or an edge pixel. */
export function yOf(entry: number): number {
  return entry >> 20;
}

/** Its column. */
export function xOf(entry: number): number {
  return (entry >> 10) & 1023;
}

/** A run's length, or an edge pixel's coverage. */
export function amountOf(entry: number): number {
  return entry & 1023;
}

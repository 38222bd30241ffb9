export const LARGEST_MASK_SIDE = 404;

/** The shape of a small mark: row by row, how much of each pixel it covers, out of 255. */
export interface Mask {
  /** A multiple of 4, since pixels are inked in fours. */
  width: number;
  height: number;
  coverage: Uint8Array;
}

/** An empty mask of at least this width. If `storage` is given, the mask lives there. */
export function blankMask(leastWidth: number, height: number, storage?: Uint8Array): Mask {
  const width = (leastWidth + 3) & ~3;
  return {
    width,
    height,
    coverage: storage?.subarray(0, width * height).fill(0) ?? new Uint8Array(width * height),
  };
}

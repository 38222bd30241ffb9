/** Replaces an 8-by-8 block by 8 times its cosine transform, with the rounding of libjpeg's accurate integer method. */
export function cosineTransform(block: Int32Array): void {
  for (let row = 0; row < 8; row++) transformLine(block, 8 * row, 1, 11);
  for (let column = 0; column < 8; column++) transformLine(block, column, 8, 15);
}

/** The factors are 8192 √2 cos(kπ/16), give or take 1. Even frequencies see only sums of mirrored samples, and odd ones differences. */
function transformLine(block: Int32Array, at: number, step: number, shift: number): void {
  const s0 = block[at] + block[at + 7 * step];
  const s1 = block[at + step] + block[at + 6 * step];
  const s2 = block[at + 2 * step] + block[at + 5 * step];
  const s3 = block[at + 3 * step] + block[at + 4 * step];
  const d0 = 2 * block[at] - s0;
  const d1 = 2 * block[at + step] - s1;
  const d2 = 2 * block[at + 2 * step] - s2;
  const d3 = 2 * block[at + 3 * step] - s3;
  const half = 1 << (shift - 1);
  block[at] = (8192 * (s0 + s1 + s2 + s3) + half) >> shift;
  block[at + step] = (11363 * d0 + 9633 * d1 + 6437 * d2 + 2260 * d3 + half) >> shift;
  block[at + 2 * step] = (10703 * (s0 - s3) + 4433 * (s1 - s2) + half) >> shift;
  block[at + 3 * step] = (9633 * d0 - 2259 * d1 - 11362 * d2 - 6436 * d3 + half) >> shift;
  block[at + 4 * step] = (8192 * (s0 - s1 - s2 + s3) + half) >> shift;
  block[at + 5 * step] = (6437 * d0 - 11362 * d1 + 2261 * d2 + 9633 * d3 + half) >> shift;
  block[at + 6 * step] = (4433 * (s0 - s3) - 10704 * (s1 - s2) + half) >> shift;
  block[at + 7 * step] = (2260 * d0 - 6436 * d1 + 9633 * d2 - 11363 * d3 + half) >> shift;
}

// The bits that store floats and doubles. As in Java, every NaN has the same ones.

const view = new DataView(new ArrayBuffer(8));

/** The 32 bits of a float. */
export function floatToBits(value: number): number {
  if (Number.isNaN(value)) return 0x7fc00000;
  view.setFloat32(0, value);
  return view.getInt32(0);
}

/** The float that 32 bits store. */
export function bitsToFloat(bits: number): number {
  view.setInt32(0, bits);
  return view.getFloat32(0);
}

/** The 64 bits of a double. */
export function doubleToBits(value: number): bigint {
  if (Number.isNaN(value)) return 0x7ff8000000000000n;
  view.setFloat64(0, value);
  return view.getBigInt64(0);
}

/** The double that 64 bits store. */
export function bitsToDouble(bits: bigint): number {
  view.setBigInt64(0, bits);
  return view.getFloat64(0);
}

/** The two halves of a double's bits, combined with `^`. */
export function hashOfDouble(value: number): number {
  if (Number.isNaN(value)) return 0x7ff80000;
  view.setFloat64(0, value);
  return view.getInt32(0) ^ view.getInt32(4);
}

/** The two halves of a long, combined with `^`. */
export function hashOfLong(value: bigint): number {
  view.setBigInt64(0, value);
  return view.getInt32(0) ^ view.getInt32(4);
}

// The two telephone encodings of ITU-T G.711: a sign, three bits of exponent and four of fraction.

function fromMuLaw(byte: number): number {
  const code = ~byte;
  const size = ((2 * (code & 15) + 33) << ((code >> 4) & 7)) - 33;
  return code & 128 ? -4 * size : 4 * size;
}

function fromALaw(byte: number): number {
  const code = byte ^ 0x55;
  const exponent = (code >> 4) & 7;
  const size = exponent === 0 ? 2 * (code & 15) + 1 : (2 * (code & 15) + 33) << (exponent - 1);
  return code & 128 ? 8 * size : -8 * size;
}

/** The 16-bit value of each byte. */
export function expansionTable(encoding: 'µ-law' | 'A-law'): Int16Array {
  const expand = encoding === 'µ-law' ? fromMuLaw : fromALaw;
  return Int16Array.from({ length: 256 }, (_, byte) => expand(byte));
}

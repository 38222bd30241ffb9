// Java has FreeType hint letters both ways. By default FreeType hints only up and down, and the setting for that is an
// environment variable, which on Windows an addon cannot be given. But a font may ask for full hinting itself.

const FIRST_TABLE_ENTRY = 12;
const TABLE_ENTRY_BYTES = 16;
/** The TrueType instructions PUSHB 4 3 and INSTCTRL, by which a font waives backward compatibility. */
const ASK_FOR_FULL_HINTING = [0xb1, 4, 3, 0x8e];

/** A copy of a TrueType font whose set-up program, the table `prep`, starts by asking for full hinting. */
export function withFullHinting(font: Buffer): Buffer {
  const entries = font.subarray(0, FIRST_TABLE_ENTRY + TABLE_ENTRY_BYTES * font.readUInt16BE(4));
  const entry = entries.indexOf('prep');
  const [offset, length] = [font.readUInt32BE(entry + 8), font.readUInt32BE(entry + 12)];
  const copy = Buffer.concat([
    font,
    Buffer.from(ASK_FOR_FULL_HINTING),
    font.subarray(offset, offset + length),
  ]);
  copy.writeUInt32BE(font.length, entry + 8);
  copy.writeUInt32BE(ASK_FOR_FULL_HINTING.length + length, entry + 12);
  return copy;
}

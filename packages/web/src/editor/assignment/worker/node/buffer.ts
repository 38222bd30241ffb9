/** Bytes that can be made from text, compared, and turned into text. */
class Bytes extends Uint8Array {
  override toString(encoding = 'utf8'): string {
    if (/^utf-?8$/i.test(encoding)) return new TextDecoder('utf-8', { ignoreBOM: true }).decode(this);
    if (encoding === 'hex') return Array.from(this, (byte) => byte.toString(16).padStart(2, '0')).join('');
    const latin1 = Array.from(this, (byte) => String.fromCharCode(byte)).join('');
    return encoding === 'base64' ? btoa(latin1) : latin1;
  }

  equals(other: Uint8Array): boolean {
    return this.length === other.length && this.every((byte, i) => byte === other[i]);
  }

  writeInt32BE(value: number, at: number): void {
    for (let i = 0; i < 4; i++) this[at + i] = value >> (24 - 8 * i);
  }
}

const alloc = (length: number) => new Bytes(length);

export const Buffer = Object.assign(Bytes, {
  isBuffer: (value: unknown) => value instanceof Bytes,
  alloc,
  allocUnsafe: alloc,
  from: (data: string | ArrayLike<number>) =>
    new Bytes(typeof data === 'string' ? new TextEncoder().encode(data) : data),
  concat(pieces: Uint8Array[], length = pieces.reduce((sum, piece) => sum + piece.length, 0)) {
    const whole = alloc(length);
    let at = 0;
    for (const piece of pieces) {
      whole.set(piece.subarray(0, length - at), at);
      at = Math.min(length, at + piece.length);
    }
    return whole;
  },
});

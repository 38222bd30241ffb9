import { Color, Font } from '@course/stdlib';

const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);

/** A checksum of the calls that the trace has no room for. harness/Digest.java computes the same. */
export class Digest {
  calls = 0;
  sum = 0;

  add(name: string, args: unknown[]): void {
    this.calls++;
    this.#mixText(name);
    for (const value of args) {
      if (typeof value === 'number' || typeof value === 'bigint') this.#mixNumber(Number(value));
      else if (typeof value === 'string' || typeof value === 'boolean') this.#mixText(`${value}`);
      else if (value instanceof Color) this.#mix(value.getRGB());
      else if (value instanceof Font)
        this.#mixText(`${value.getName()}${value.getStyle()},${value.getSize()}`);
      else for (const number of Array.from(Object(value), Number)) this.#mixNumber(number);
    }
  }

  /** Only a float's worth counts, since the last bits of a sine may differ. */
  #mixNumber(number: number): void {
    float[0] = Math.abs(number) > 1e-9 ? number : 0;
    this.#mix(floatBits[0]);
  }

  /** As Java's String.hashCode. */
  #mixText(text: string): void {
    let hash = 0;
    for (let i = 0; i < text.length; i++) hash = (Math.imul(31, hash) + text.charCodeAt(i)) | 0;
    this.#mix(hash);
  }

  #mix(value: number): void {
    const mixed = this.sum ^ value;
    this.sum = Math.imul((mixed << 13) | (mixed >>> 19), 0x9e3779b1);
  }
}

import { IllegalArgumentException } from '../java/exceptions.js';
import { Long } from '../java/numbers/long.js';
import { notNull } from '../java/runtime-checks.js';

const DIGITS_OF_PARTS = [8, 4, 4, 4, 12];

/** An identifier of 128 bits, such as `123e4567-e89b-42d3-a456-426614174000`, as `java.util.UUID`. */
export class UUID {
  /** Its name in Java. */
  static readonly javaName = 'java.util.UUID';
  readonly #high: bigint;
  readonly #low: bigint;

  /** Takes its two halves, as longs. */
  constructor(high: number | bigint, low: number | bigint) {
    [this.#high, this.#low] = [high, low].map((half) => BigInt.asIntN(64, BigInt(half)));
  }

  /** A new one, from the system's own source of chance. */
  static randomUUID(): UUID {
    const [high, low] = crypto.getRandomValues(new BigUint64Array(2));
    return new UUID((high & ~0xf000n) | 0x4000n, (low >> 2n) | (1n << 63n));
  }

  /**
   * The one that prints as this text.
   * @throws IllegalArgumentException if the text is not five hexadecimal numbers with hyphens between them
   */
  static fromString(text: string): UUID {
    if (notNull(text).length > 36) throw new IllegalArgumentException('UUID string too large');
    const parts = text.split('-');
    if (parts.length !== DIGITS_OF_PARTS.length)
      throw new IllegalArgumentException(`Invalid UUID string: ${text}`);
    const bits = DIGITS_OF_PARTS.map((digits) => 4 * digits).reduce(
      (sum, width, i) => (sum << BigInt(width)) | BigInt.asUintN(width, Long.parseLong(parts[i], 16)),
      0n,
    );
    return new UUID(bits >> 64n, bits);
  }

  /** Its first half. */
  getMostSignificantBits(): bigint {
    return this.#high;
  }

  /** Its second half. */
  getLeastSignificantBits(): bigint {
    return this.#low;
  }

  /** Negative, zero or positive as it comes before, with or after the other. */
  compareTo(other: UUID): number {
    return Long.compare(this.#high, other.#high) || Long.compare(this.#low, other.#low);
  }

  /** Whether the other is the same identifier. */
  equals(other: unknown): boolean {
    return other instanceof UUID && this.compareTo(other) === 0;
  }

  /** A number that equal identifiers share. */
  hashCode(): number {
    return Long.hashCode(this.#high ^ this.#low);
  }

  /** Its 32 hexadecimal digits, in five parts. */
  toString(): string {
    const halves = [this.#high, this.#low].map((half) => Long.toHexString(half).padStart(16, '0'));
    return halves.join('').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  }
}

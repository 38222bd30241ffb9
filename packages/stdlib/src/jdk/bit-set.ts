import { checkInt } from '../java/checks.js';
import { IndexOutOfBoundsException, NegativeArraySizeException } from '../java/exceptions.js';
import { toLong } from '../java/numbers/arithmetic.js';
import { Long } from '../java/numbers/long.js';
import { notNull } from '../java/runtime-checks.js';

const WORD = 32;

/**
 * A row of bits that grows as it is needed, as `java.util.BitSet`. A range runs from `from` to just before `to`.
 * A negative index throws `IndexOutOfBoundsException`.
 *
 * ```ts
 * const seen = new BitSet();
 * seen.set(3);
 * StdOut.println(seen); // {3}
 * ```
 */
export class BitSet {
  /** Its name in Java. */
  static readonly javaName = 'java.util.BitSet';
  /** Not #private, so that a test's deep equality sees it. It never ends in a 0. */
  private words: number[] = [];

  /** Starts with every bit off. A number is Java's capacity, which is not needed. */
  constructor(capacity = 0) {
    if (capacity < 0) throw new NegativeArraySizeException(`nbits < 0: ${capacity}`);
  }

  /** Whether a bit is on. */
  get(index: number): boolean {
    checkAtLeast('bitIndex', index, 0);
    return index < WORD * this.words.length && ((this.words[index >>> 5] >>> index) & 1) === 1;
  }

  /** Turns on a bit or a range, or turns it off if the last argument is false. */
  set(from: number, toOrValue?: number | boolean, value = true): void {
    const [to, isOn] = typeof toOrValue === 'boolean' ? [undefined, toOrValue] : [toOrValue, value];
    this.#change(from, to, (word, mask) => (isOn ? word | mask : word & ~mask));
  }

  /** Turns off a bit, a range or everything. */
  clear(from?: number, to?: number): void {
    if (from === undefined) this.words = [];
    else this.set(from, to, false);
  }

  /** Turns over a bit or a range. */
  flip(from: number, to?: number): void {
    this.#change(from, to, (word, mask) => word ^ mask);
  }

  /** The index of the first bit that is on, from an index up, or -1. */
  nextSetBit(from: number): number {
    checkAtLeast('fromIndex', from, 0);
    for (let index = from; index < WORD * this.words.length; index++) if (this.get(index)) return index;
    return -1;
  }

  /** The index of the first bit that is off, from an index up. */
  nextClearBit(from: number): number {
    checkAtLeast('fromIndex', from, 0);
    let index = from;
    while (this.get(index)) index++;
    return index;
  }

  /** The index of the first bit that is on, from an index down, or -1. */
  previousSetBit(from: number): number {
    checkAtLeast('fromIndex', from, -1);
    let index = Math.min(from, this.length() - 1);
    while (index >= 0 && !this.get(index)) index--;
    return index;
  }

  /** One more than the index of the last bit that is on. */
  length(): number {
    return WORD * this.words.length - Math.clz32(this.words.at(-1) ?? -1);
  }

  /** Whether every bit is off. */
  isEmpty(): boolean {
    return this.words.length === 0;
  }

  /** How many bits are on. */
  cardinality(): number {
    let count = 0;
    for (let word of this.words) for (; word !== 0; word &= word - 1) count++;
    return count;
  }

  /** Keeps only the bits that are also on in the other. */
  and(other: BitSet): void {
    this.#combine(other, (mine, theirs) => mine & theirs);
  }

  /** Turns on the bits that are on in the other. */
  or(other: BitSet): void {
    this.#combine(other, (mine, theirs) => mine | theirs);
  }

  /** Turns over the bits that are on in the other. */
  xor(other: BitSet): void {
    this.#combine(other, (mine, theirs) => mine ^ theirs);
  }

  /** Turns off the bits that are on in the other. */
  andNot(other: BitSet): void {
    this.#combine(other, (mine, theirs) => mine & ~theirs);
  }

  /** Whether any bit is on in both. */
  intersects(other: BitSet): boolean {
    return notNull(other).words.some((word, i) => (word & (this.words[i] ?? 0)) !== 0);
  }

  /** A copy. */
  clone(): BitSet {
    const copy = new BitSet();
    copy.or(this);
    return copy;
  }

  /** Whether the other has the same bits on. */
  equals(other: unknown): boolean {
    return other instanceof BitSet && String(this.words) === String(other.words);
  }

  /** A number that equal sets share. */
  hashCode(): number {
    let hash = 1234n;
    for (let i = 0; 2 * i < this.words.length; i++) {
      const long = (BigInt(this.words[2 * i + 1] ?? 0) << 32n) | BigInt(this.words[2 * i] >>> 0);
      hash ^= long * BigInt(i + 1);
    }
    return Long.hashCode(toLong(hash));
  }

  /** The indexes of the bits that are on: `{2, 3, 5}`. */
  toString(): string {
    const indexes: number[] = [];
    for (let i = this.nextSetBit(0); i >= 0; i = this.nextSetBit(i + 1)) indexes.push(i);
    return `{${indexes.join(', ')}}`;
  }

  #change(from: number, to: number | undefined, change: (word: number, mask: number) => number): void {
    checkAtLeast(to === undefined ? 'bitIndex' : 'fromIndex', from, 0);
    if (to !== undefined) checkAtLeast('toIndex', to, 0);
    const end = to ?? from + 1;
    if (from > end) throw new IndexOutOfBoundsException(`fromIndex: ${from} > toIndex: ${end}`);
    // Turning bits off needs no more room.
    const last = change(0, -1) === 0 ? Math.min(end, WORD * this.words.length) : end;
    for (let index = from; index < last; ) {
      const [i, offset] = [index >>> 5, index & 31];
      const count = Math.min(WORD - offset, last - index);
      while (this.words.length <= i) this.words.push(0);
      this.words[i] = change(this.words[i], (-1 >>> (WORD - count)) << offset);
      index += count;
    }
    this.#trim();
  }

  #combine(other: BitSet, combine: (mine: number, theirs: number) => number): void {
    const length = Math.max(this.words.length, notNull(other).words.length);
    this.words = Array.from({ length }, (_, i) => combine(this.words[i] ?? 0, other.words[i] ?? 0));
    this.#trim();
  }

  #trim(): void {
    while (this.words.at(-1) === 0) this.words.pop();
  }
}

function checkAtLeast(name: string, index: number, least: number): void {
  checkInt('BitSet', name, index);
  if (index < least) throw new IndexOutOfBoundsException(`${name} < ${least}: ${index}`);
}

// Java makes these for threads. Programs with one thread use them as counters that a lambda can change.
import { checkedLong, checkInt } from '../java/checks.js';
import { toFloat, toInt, toLong } from '../java/numbers/arithmetic.js';
import { AbstractNumber } from './numbers.js';

/** What {@link AtomicInteger} and {@link AtomicLong} share. */
export abstract class AtomicNumber<T extends number | bigint> extends AbstractNumber {
  #value: T;

  /** Starts at a value, or at 0. */
  constructor(value: T | number = 0) {
    super();
    this.#value = this.checked(value);
  }

  /** Its value. */
  get(): T {
    return this.#value;
  }

  /** Changes its value. */
  set(value: T | number): void {
    this.#value = this.checked(value);
  }

  /** Changes its value, and returns the old one. */
  getAndSet(value: T | number): T {
    return this.getAndUpdate(() => this.checked(value));
  }

  /** Changes its value if that is now `expected`, and says whether it did. */
  compareAndSet(expected: T | number, value: T | number): boolean {
    const isExpected = this.#value === this.checked(expected);
    if (isExpected) this.set(value);
    return isExpected;
  }

  /** Changes its value by a function, and returns the old one. */
  getAndUpdate(change: (value: T) => T): T {
    const old = this.#value;
    this.set(change(old));
    return old;
  }

  /** Changes its value by a function, and returns the new one. */
  updateAndGet(change: (value: T) => T): T {
    this.getAndUpdate(change);
    return this.#value;
  }

  /** Adds to it, and returns the old value. */
  getAndAdd(amount: T | number): T {
    return this.getAndUpdate((value) => this.sum(value, this.checked(amount)));
  }

  /** Adds to it, and returns the new value. */
  addAndGet(amount: T | number): T {
    this.getAndAdd(amount);
    return this.#value;
  }

  /** As `n++`. */
  getAndIncrement(): T {
    return this.getAndAdd(1);
  }

  /** As `n--`. */
  getAndDecrement(): T {
    return this.getAndAdd(-1);
  }

  /** As `++n`. */
  incrementAndGet(): T {
    return this.addAndGet(1);
  }

  /** As `--n`. */
  decrementAndGet(): T {
    return this.addAndGet(-1);
  }

  intValue(): number {
    return toInt(this.#value);
  }

  longValue(): bigint {
    return BigInt(this.#value);
  }

  floatValue(): number {
    return toFloat(this.#value);
  }

  doubleValue(): number {
    return Number(this.#value);
  }

  /** Its value's digits. */
  override toString(): string {
    return String(this.#value);
  }

  /** @internal */
  protected abstract checked(value: T | number): T;
  /** @internal */
  protected abstract sum(a: T, b: T): T;
}

/** An int that can be changed in place, as `java.util.concurrent.atomic.AtomicInteger`. */
export class AtomicInteger extends AtomicNumber<number> {
  /** Its name in Java. */
  static override readonly javaName = 'java.util.concurrent.atomic.AtomicInteger';

  /** @internal */
  protected checked(value: number): number {
    checkInt('AtomicInteger', 'its value', value);
    return value | 0;
  }

  /** @internal */
  protected sum(a: number, b: number): number {
    return (a + b) | 0;
  }
}

/** A long that can be changed in place, as `java.util.concurrent.atomic.AtomicLong`. */
export class AtomicLong extends AtomicNumber<bigint> {
  /** Its name in Java. */
  static override readonly javaName = 'java.util.concurrent.atomic.AtomicLong';

  /** @internal */
  protected checked(value: number | bigint): bigint {
    return checkedLong('AtomicLong', 'its value', value);
  }

  /** @internal */
  protected sum(a: bigint, b: bigint): bigint {
    return toLong(a + b);
  }
}

import { hashAs, matches, type NumberKind } from '../../java/equality.js';
import { NoSuchElementException } from '../../java/exceptions.js';
import { displayAs } from '../../java/inspect.js';
import { withJavaMessage } from '../../java/java-message.js';
import { requireFunction } from '../../java/null-checks.js';
import { notNull } from '../../java/runtime-checks.js';
import { Strings } from '../../java/text/strings.js';
import { checkedKind, methodOf } from '../../java/util/container.js';

/** What {@link Optional}, {@link OptionalInt}, {@link OptionalLong} and {@link OptionalDouble} share. */
export abstract class BaseOptional<T> {
  /** @internal It is not #private, so that a test's deep equality sees it. */
  protected readonly value: T | null;
  readonly #kind: NumberKind | null;

  static {
    displayAs(BaseOptional, ({ value }) => (value === null ? {} : { value }));
  }

  /** @internal Undefined makes an empty one, and null is refused. */
  constructor(value: T | undefined, kind: NumberKind | null = null) {
    this.value = value === undefined ? null : notNull(value);
    this.#kind = kind;
  }

  /** Whether there is a value. */
  isPresent(): boolean {
    return this.value !== null;
  }

  /** Whether there is no value. */
  isEmpty(): boolean {
    return this.value === null;
  }

  /** Calls a function with the value, if there is one. */
  ifPresent(action: (value: T) => void): void {
    if (this.value !== null) notNull(action)(this.value);
  }

  /** Calls one function with the value if there is one, and another if there is none. */
  ifPresentOrElse(action: (value: T) => void, otherwise: () => void): void {
    if (this.value === null) notNull(otherwise)();
    else notNull(action)(this.value);
  }

  /** The value, or `fallback` if there is none. */
  orElse<D = T>(fallback: D): T | D {
    return this.value ?? fallback;
  }

  /** The value, or what a function makes if there is none. */
  orElseGet(make: () => T): T {
    return this.value ?? notNull(make)();
  }

  /**
   * The value. If there is none, it throws what a function makes.
   * @throws NoSuchElementException if there is neither a value nor a function
   */
  orElseThrow(makeError?: () => Error): T {
    if (this.value !== null) return this.value;
    if (makeError !== undefined) throw notNull(notNull(makeError)());
    const problem = `This ${this.constructor.name} has no value. Check isPresent() first, or use orElse.`;
    throw withJavaMessage(new NoSuchElementException(problem), 'No value present');
  }

  /** Whether the other is of the same class, and both are empty or have equal values. */
  equals(other: unknown): boolean {
    return (
      other instanceof BaseOptional &&
      other.constructor === this.constructor &&
      matches(this.value, other.value, this.#kind)
    );
  }

  /** The value's hash code, or 0. */
  hashCode(): number {
    return hashAs(this.value, this.#kind);
  }

  /** As Java prints it: `Optional[7]` or `Optional.empty`. */
  toString(): string {
    const { name } = this.constructor;
    return this.value === null ? `${name}.empty` : `${name}[${Strings.valueOf(this.value, this.#kind)}]`;
  }
}

/**
 * A value that may be missing, as `java.util.Optional`.
 *
 * ```ts
 * const long = Stream.of('fig', 'plum').filter((word) => word.length > 5).findFirst();
 * StdOut.println(long.orElse('none'));
 * ```
 */
export class Optional<T> extends BaseOptional<T> {
  /**
   * One with a value.
   * @throws NullPointerException if the value is null
   */
  static of<T>(value: T): Optional<NonNullable<T>> {
    return new Optional(notNull(value) as NonNullable<T>);
  }

  /** One with a value, or an empty one for null. */
  static ofNullable<T>(value: T | null): Optional<T> {
    return new Optional<T>(value ?? undefined);
  }

  /** One with no value. */
  static empty<T>(): Optional<T> {
    return new Optional<T>(undefined);
  }

  /**
   * The value.
   * @throws NoSuchElementException if there is none
   */
  get(): T {
    return this.orElseThrow();
  }

  /** This one if its value passes a test, and otherwise an empty one. */
  filter(test: (value: T) => boolean): Optional<T> {
    requireFunction(methodOf(this, 'filter'), 'test', test);
    return this.value === null || test(this.value) ? this : Optional.empty();
  }

  /** What a function makes of the value. It is empty if this one is, or if the function gives null. */
  map<R>(change: (value: T) => R | null): Optional<R> {
    requireFunction(methodOf(this, 'map'), 'change', change);
    return Optional.ofNullable(this.value === null ? null : change(this.value));
  }

  /** The Optional that a function makes of the value, or an empty one. */
  flatMap<R>(change: (value: T) => Optional<R>): Optional<R> {
    requireFunction(methodOf(this, 'flatMap'), 'change', change);
    return this.value === null ? Optional.empty() : notNull(change(this.value));
  }

  /** This one if it has a value, and otherwise the one that a function makes. */
  or(make: () => Optional<T>): Optional<T> {
    requireFunction(methodOf(this, 'or'), 'make', make);
    return this.value === null ? notNull(make()) : this;
  }

  /** The same value as a kind of number, so that 2 prints as `2.0`. */
  holding(kind: NumberKind | null): Optional<T> {
    return new Optional<T>(this.value ?? undefined, checkedKind(kind));
  }
}

/** An int that may be missing, as `java.util.OptionalInt`. */
export class OptionalInt extends BaseOptional<number> {
  /** One with a value. */
  static of(value: number): OptionalInt {
    return new OptionalInt(value);
  }

  /** One with no value. */
  static empty(): OptionalInt {
    return new OptionalInt(undefined);
  }

  /**
   * The value.
   * @throws NoSuchElementException if there is none
   */
  getAsInt(): number {
    return this.orElseThrow();
  }
}

/** A long that may be missing, as `java.util.OptionalLong`. */
export class OptionalLong extends BaseOptional<bigint> {
  /** One with a value. */
  static of(value: bigint): OptionalLong {
    return new OptionalLong(value);
  }

  /** One with no value. */
  static empty(): OptionalLong {
    return new OptionalLong(undefined);
  }

  /**
   * The value.
   * @throws NoSuchElementException if there is none
   */
  getAsLong(): bigint {
    return this.orElseThrow();
  }
}

/** A double that may be missing, as `java.util.OptionalDouble`. */
export class OptionalDouble extends BaseOptional<number> {
  /** One with a value. */
  static of(value: number): OptionalDouble {
    return new OptionalDouble(value, 'double');
  }

  /** One with no value. */
  static empty(): OptionalDouble {
    return new OptionalDouble(undefined);
  }

  /**
   * The value.
   * @throws NoSuchElementException if there is none
   */
  getAsDouble(): number {
    return this.orElseThrow();
  }
}

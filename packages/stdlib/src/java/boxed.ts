// In TypeScript 2.0 is 2, and 'a' is "a". Where a program can tell the two apart, the less usual one goes in a box.
import { doubleToString, floatToString } from './decimal.js';
import { compare, compareDoubles, hashAs } from './equality.js';
import { notNull } from './runtime-checks.js';

/** The Java type of what is in a box. An `int` or a `String` is boxed only to be given to a format. */
export type BoxKind = 'double' | 'float' | 'short' | 'byte' | 'char' | 'int' | 'String';

/** A value that knows its Java type, as a `Double` does in a `List<Object>`. Make one with {@link boxed}. */
export class Boxed<T extends number | string = number> {
  /** The number or the character. */
  readonly value: T;
  /** Its type in Java. */
  readonly kind: BoxKind;

  /** Puts a value in a box. */
  constructor(value: T, kind: BoxKind) {
    this.value = value;
    this.kind = kind;
  }

  /** Whether the other is a box with the same value, of the same type. */
  equals(other: unknown): boolean {
    return other instanceof Boxed && other.kind === this.kind && Object.is(other.value, this.value);
  }

  /** Java's hash code for the value. */
  hashCode(): number {
    return hashAs(this.value, this.kind === 'double' || this.kind === 'float' ? this.kind : null);
  }

  /**
   * Negative, zero or positive as this value is below, at or above the other.
   * @throws ClassCastException if the other is of another type
   */
  compareTo(other: Boxed<T>): number {
    if (notNull(other).kind !== this.kind) return compare(this.value, other);
    const [a, b]: unknown[] = [this.value, other.value];
    if (typeof a !== 'number' || typeof b !== 'number') return compare(a, b);
    return this.kind === 'short' || this.kind === 'byte' ? a - b : compareDoubles(a, b);
  }

  /** The value as Java prints it, such as `2.0`. */
  toString(): string {
    if (this.kind === 'double') return doubleToString(this.value as number);
    return this.kind === 'float' ? floatToString(this.value as number) : String(this.value);
  }
}

/**
 * A number in a box, so that it prints, hashes and compares as its Java type does.
 *
 * ```ts
 * StdOut.println(List.of<unknown>(3, boxed(2, 'double'))); // [3, 2.0]
 * ```
 */
export function boxed(value: number, kind: BoxKind): Boxed;
/** A character in a box, so that it does not equal a string. */
export function boxed(value: string, kind: BoxKind): Boxed<string>;
export function boxed(value: number | string, kind: BoxKind): Boxed<number | string> {
  return new Boxed(value, kind);
}

const BOX_NAMES: Record<string, string> = {
  number: 'Integer',
  int: 'Integer',
  bigint: 'Long',
  string: 'String',
  String: 'String',
  boolean: 'Boolean',
  char: 'Character',
  byte: 'Byte',
  short: 'Short',
  float: 'Float',
  double: 'Double',
};

/** The name of a value's class, if it is a string or one of Java's boxes. */
export function boxNameOf(value: unknown): string | undefined {
  return BOX_NAMES[value instanceof Boxed ? value.kind : typeof value];
}

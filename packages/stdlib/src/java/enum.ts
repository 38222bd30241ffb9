import { declaredJavaName } from './class-name.js';
import { IllegalArgumentException } from './exceptions.js';
import { notNull } from './runtime-checks.js';

/** Not a #private field, since a test's deep equality would then take all constants for equal. */
const ORDINAL: unique symbol = Symbol('ordinal');

/** A class whose constants are instances of `E`. */
interface EnumClass<E> {
  prototype: E;
  name: string;
}

/**
 * What a Java `enum` extends. Its constants are static fields, and they know their own names and order.
 *
 * ```ts
 * class Suit extends Enum {
 *   static readonly CLUBS = new Suit();
 *   static readonly HEARTS = new Suit();
 * }
 * StdOut.println(Suit.values()[1]); // HEARTS
 * ```
 */
export abstract class Enum {
  readonly #enumClass: object;
  /** @internal */
  readonly [ORDINAL]: number;

  /** Adds a constant to its class. */
  constructor() {
    // A constant with a body of its own is made from a subclass.
    let enumClass: object = new.target;
    while (Object.getPrototypeOf(enumClass) !== Enum) enumClass = Object.getPrototypeOf(enumClass);
    this.#enumClass = enumClass;
    this[ORDINAL] = constantsOf(enumClass).length;
  }

  /** The constants, in the order in which they are declared. */
  static values<E>(this: EnumClass<E>): E[] {
    // biome-ignore lint/complexity/noThisInStatic: it is the subclass that is asked
    return constantsOf(this) as E[];
  }

  /**
   * The constant with this name.
   * @throws IllegalArgumentException if there is none
   */
  static valueOf<E>(this: EnumClass<E>, name: string): E {
    // biome-ignore lint/complexity/noThisInStatic: it is the subclass that is asked
    const [constants, className] = [constantsOf(this), fullNameOf(this)];
    notNull(name);
    const found = constants.find((constant) => constant.name() === name);
    if (!found) throw new IllegalArgumentException(`No enum constant ${className}.${name}`);
    return found as E;
  }

  /** The name of its static field. A class whose constructor needs the names lists them in a static `javaNames`. */
  name(): string {
    const listed: string[] | undefined = Reflect.get(this.#enumClass, 'javaNames');
    if (listed) return listed[this[ORDINAL]];
    return Object.entries(this.#enumClass).find(([, value]) => value === this)?.[0] ?? '';
  }

  /** Its position among the constants, from 0. */
  ordinal(): number {
    return this[ORDINAL];
  }

  /** Negative, zero or positive as it is declared before, with or after the other. */
  compareTo(other: Enum): number {
    return this[ORDINAL] - other[ORDINAL];
  }

  /** Whether the other is this very constant. */
  equals(other: unknown): boolean {
    return this === other;
  }

  /** Its name. */
  toString(): string {
    return this.name();
  }
}

/** A later field may hold a constant again, as `DEFAULT = Suit.CLUBS` does. */
function constantsOf(enumClass: object): Enum[] {
  return [...new Set(Object.values(enumClass))].filter(
    (value) => value instanceof (enumClass as typeof Enum),
  );
}

function fullNameOf(enumClass: { name: string }): string {
  const name = declaredJavaName(enumClass) ?? enumClass.name;
  // One that is declared in a method has no such name in Java.
  return /\$\d/.test(name) ? 'null' : name.replaceAll('$', '.');
}

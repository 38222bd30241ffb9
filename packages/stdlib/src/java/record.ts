import { declaredJavaName } from './class-name.js';
import { hashAs, matches, type NumberKind } from './equality.js';
import { Strings } from './text/strings.js';

/**
 * What a Java `record` extends. It is compared, hashed and printed by its fields.
 *
 * ```ts
 * class Spot extends JavaRecord {
 *   readonly x: number;
 *   constructor(x: number) {
 *     super({ x: 'double' });
 *     this.x = x;
 *   }
 * }
 * StdOut.println(new Spot(2)); // Spot[x=2.0]
 * ```
 */
export abstract class JavaRecord {
  readonly #kinds: Record<string, NumberKind>;

  /** `kinds` names the fields that are doubles or floats in Java, and so print as `2.0`. */
  constructor(kinds: Record<string, NumberKind> = {}) {
    this.#kinds = kinds;
  }

  /** Whether the other is of the same class, with equal fields. */
  equals(other: unknown): boolean {
    if (!(other instanceof JavaRecord) || other.constructor !== this.constructor) return false;
    const theirs = Object.values(other);
    return this.#fields().every(({ value, kind }, i) => matches(value, theirs[i], kind));
  }

  /** A number that is the same for equal records. */
  hashCode(): number {
    return this.#fields().reduce(
      (hash, { value, kind }) => (Math.imul(31, hash) + hashAs(value, kind)) | 0,
      0,
    );
  }

  /** Its class and fields, as in `Point[x=2.0, y=3.0]`. A field's leading `_` is left out. */
  toString(): string {
    const fields = this.#fields().map(
      ({ name, value, kind }) => `${name.replace(/^_/, '')}=${Strings.valueOf(value, kind ?? undefined)}`,
    );
    const name = declaredJavaName(this.constructor)?.replace(/^.*(\.|\$\d*)/, '') ?? this.constructor.name;
    return `${name}[${fields.join(', ')}]`;
  }

  #fields(): { name: string; value: unknown; kind: NumberKind | null }[] {
    return Object.entries(this).map(([name, value]) => ({
      name,
      value,
      kind: Object.hasOwn(this.#kinds, name) ? this.#kinds[name] : null,
    }));
  }
}

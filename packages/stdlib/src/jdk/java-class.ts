// Java's getClass, for a class's name and for telling whether two objects are of one class.
import { boxNameOf } from '../java/boxed.js';
import { declaredJavaName } from '../java/class-name.js';
import { Color } from '../java/color.js';
import { javaNameOfException, Throwable } from '../java/exceptions.js';
import { Font } from '../java/font.js';
import { BigDecimal } from '../java/numbers/big-decimal.js';
import { BigInteger } from '../java/numbers/big-integer.js';
import { Random } from '../java/random.js';
import { notNull } from '../java/runtime-checks.js';
import { StringBuilder } from '../java/text/string-builder.js';
import { StringJoiner } from '../java/text/string-joiner.js';
import * as util from '../java/util/index.js';

function nameOf(type: { name: string; prototype: unknown }): string {
  if (type === Throwable || type.prototype instanceof Throwable) return javaNameOfException(type);
  const packages: Record<string, unknown[]> = {
    'java.lang.': [Object, StringBuilder],
    'java.util.': [...Object.values(util), Random, StringJoiner],
    'java.math.': [BigDecimal, BigInteger],
    'java.awt.': [Color, Font],
  };
  const home = Object.keys(packages).find((name) => packages[name].includes(type));
  return home ? home + type.name.replace(/^Java/, '') : (declaredJavaName(type) ?? type.name);
}

/** What Java's `getClass()` gives. There is one for each class, so `===` compares them. */
export class JavaClass {
  static readonly #known = new Map<unknown, JavaClass>();
  readonly #name: string;
  /** A string or a box has none. */
  readonly #prototype: object | undefined;

  private constructor(name: string, prototype?: unknown) {
    this.#name = name;
    this.#prototype = prototype as object | undefined;
  }

  /** Java's `Dog.class`. A string or a box is given by its name, as in `JavaClass.of('Integer')`. */
  static of(type: string | { name: string; prototype: unknown }): JavaClass {
    const found =
      JavaClass.#known.get(type) ??
      (typeof type === 'string'
        ? new JavaClass(`java.lang.${type}`)
        : new JavaClass(nameOf(type), type.prototype));
    JavaClass.#known.set(type, found);
    return found;
  }

  /** The class's full name, such as `java.lang.String` or `Oven$TooHot`. */
  getName(): string {
    return this.#name;
  }

  /** The name without its package or the class around it. */
  getSimpleName(): string {
    return this.#name.replace(/^.*(\.|\$\d*)/, '');
  }

  /** Whether the other is this class, or extends it. */
  isAssignableFrom(other: JavaClass): boolean {
    const [ours, theirs] = [this.#prototype, other.#prototype ?? {}];
    return this === other || (!!ours && Object.prototype.isPrototypeOf.call(ours, theirs));
  }

  /** The class as Java prints it: `class java.lang.String`. */
  toString(): string {
    return `class ${this.#name}`;
  }
}

/**
 * Java's `value.getClass()`.
 * @throws NullPointerException if the value is null
 */
export function classOf(value: unknown): JavaClass {
  return JavaClass.of(boxNameOf(value) ?? (notNull(value) as object).constructor);
}

import { checkBoolean, checkString } from './checks.js';
import { hashCode } from './equality.js';

/** The methods of `java.lang.Boolean`. JavaScript's own `Boolean('false')` is true. */
export class JavaBoolean {
  /** `true`. */
  static readonly TRUE: boolean = true;
  /** `false`. */
  static readonly FALSE: boolean = false;

  private constructor() {}

  /** Whether a string is `true`, in any letter case. Any other string is false, and so is null. */
  static parseBoolean(s: string | null): boolean {
    if (s !== null) checkString('JavaBoolean.parseBoolean', 's', s);
    return s?.toLowerCase() === 'true';
  }

  /** A boolean as it is, or a string as `parseBoolean` reads it. */
  static valueOf(value: boolean | string | null): boolean {
    return typeof value === 'boolean' ? value : JavaBoolean.parseBoolean(value);
  }

  /** `'true'` or `'false'`. */
  static toString(b: boolean): string {
    checkBoolean('JavaBoolean.toString', 'b', b);
    return String(b);
  }

  /** -1, 0 or 1, for sorting false before true. */
  static compare(a: boolean, b: boolean): number {
    checkBoolean('JavaBoolean.compare', 'a', a);
    checkBoolean('JavaBoolean.compare', 'b', b);
    return Number(a) - Number(b);
  }

  /** 1231 for true and 1237 for false. */
  static hashCode(b: boolean): number {
    checkBoolean('JavaBoolean.hashCode', 'b', b);
    return hashCode(b);
  }
}

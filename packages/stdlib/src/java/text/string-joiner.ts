import { requireString } from '../null-checks.js';
import { Strings } from './strings.js';

/**
 * Collects strings with a separator between them, as `java.util.StringJoiner`.
 *
 * ```ts
 * StdOut.println(new StringJoiner(', ', '(', ')').add('a').add('b')); // (a, b)
 * ```
 */
export class StringJoiner {
  private readonly items: string[] = [];
  private readonly separator: string;
  private readonly prefix: string;
  private readonly suffix: string;
  private emptyValue: string;

  /** Starts empty, with the text that goes between the items, before them and after them. */
  constructor(separator: string, prefix = '', suffix = '') {
    for (const [name, value] of Object.entries({ separator, prefix, suffix }))
      requireString('new StringJoiner', name, value);
    this.separator = separator;
    this.prefix = prefix;
    this.suffix = suffix;
    this.emptyValue = prefix + suffix;
  }

  /** Adds an item. */
  add(item: string | null): this {
    this.items.push(Strings.valueOf(item));
    return this;
  }

  /** Sets the text for when nothing has been added. */
  setEmptyValue(text: string): this {
    requireString('StringJoiner.setEmptyValue', 'text', text);
    this.emptyValue = text;
    return this;
  }

  /** How many characters `toString` gives. */
  length(): number {
    return this.toString().length;
  }

  /** The items, joined. */
  toString(): string {
    return this.items.length === 0
      ? this.emptyValue
      : this.prefix + this.items.join(this.separator) + this.suffix;
  }
}

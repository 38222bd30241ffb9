import type { NumberKind } from '../java/equality.js';
import { CONTENTS } from '../java/inspect.js';
import { SortedTable } from '../java/storage/sorted-table.js';
import { defaultText } from '../java/to-text.js';
import { checkDefined } from '../java/util/container.js';
import { iterate } from '../java/util/iterators.js';
import { type JavaSet, KeySet } from '../java/util/set.js';
import { checkStartsEmpty } from './arguments.js';
import { checkedKey, SortedKeys } from './sorted-keys.js';

/**
 * A symbol table: values by key, with the keys in natural order. Each call takes logarithmic time.
 *
 * ```ts
 * const counts = new ST<string, number>();
 * for (const word of ['to', 'be', 'to']) counts.put(word, (counts.get(word) ?? 0) + 1);
 * for (const word of counts.keys()) StdOut.println(`${word} ${counts.get(word)}`); // be 1, then to 2
 * ```
 */
export class ST<K, V> extends SortedKeys<K> {
  readonly #table: SortedTable<K, V>;

  /** Starts empty. */
  constructor(...none: []) {
    const table = new SortedTable<K, V>('ST');
    super(table);
    this.#table = table;
    checkStartsEmpty('ST', 'put', none);
  }

  /** The value of a key, or null if the key is absent. */
  get(key: K): V | null {
    return this.#table.find(checkedKey(this, 'get', key))?.value ?? null;
  }

  /** Sets the value of a key. A value of null deletes the key. */
  put(key: K, value: V | null): void {
    checkedKey(this, 'put', key);
    checkDefined(this, 'put', 'value', value);
    if (value === null) this.delete(key);
    else this.#table.findOrAdd(key).value = value;
  }

  /** A live view of the keys, in ascending order. It prints as `[a, b]`. */
  keys(): JavaSet<K> {
    return new KeySet(this.#table, true);
  }

  /** Says what kind the numbers among the keys are, so that 2 prints as `2.0`. The values' kind makes no difference. */
  override holding(keys: NumberKind | null, _values?: NumberKind | null): this {
    return super.holding(keys);
  }

  /** As in Java, only the class and a number. `console.log(st)` shows the keys and values. */
  override toString(): string {
    return defaultText(this);
  }

  /** @internal */
  override [CONTENTS](): unknown {
    return new Map(iterate(this.#table.iterator((slot): [K, V] => [slot.key, slot.value])));
  }
}

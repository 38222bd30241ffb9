// Sets and maps of an enum's constants.
import { Enum } from '../java/enum.js';
import { IllegalArgumentException } from '../java/exceptions.js';
import { rejectObject } from '../java/null-checks.js';
import { notNull } from '../java/runtime-checks.js';
import { type Slot, Table } from '../java/storage/table.js';
import { type RemovingIterator, refuseNext, refuseWithoutNext } from '../java/util/iterators.js';
import { inheritKinds, JavaMap, type Pairs } from '../java/util/map.js';
import { KeySet } from '../java/util/set.js';

/** An enum's class, such as `Suit`. */
export interface EnumType<E> {
  /** What its constants are. */
  prototype: E;
  /** Its constants. */
  values(): unknown[];
}

class EnumTable<K, V> extends Table<K, V> {
  readonly #slots: Array<Slot<K, V> | undefined> = [];
  #changes = 0;

  size(): number {
    return this.#slots.filter(Boolean).length;
  }

  changes(): number {
    return this.#changes;
  }

  find(key: unknown): Slot<K, V> | null {
    const slot = key instanceof Enum ? this.#slots[key.ordinal()] : undefined;
    return slot && slot.key === key ? slot : null;
  }

  findOrAdd(key: K): Slot<K, V> {
    const ordinal = ordinalOf(key);
    if (!this.#slots[ordinal]) this.#changes++;
    this.#slots[ordinal] ??= { key, value: undefined as V };
    return this.#slots[ordinal];
  }

  delete({ key }: Slot<K, V>): void {
    this.#slots[ordinalOf(key)] = undefined;
    this.#changes++;
  }

  clear(): void {
    this.#slots.length = 0;
    this.#changes++;
  }

  first(): Slot<K, V> | null {
    return this.#slots.find(Boolean) ?? null;
  }

  after({ key }: Slot<K, V>): Slot<K, V> | null {
    return this.#slots.slice(ordinalOf(key) + 1).find(Boolean) ?? null;
  }

  /** As in Java, a change during a loop is no mistake. */
  override iterator<T>(part: (slot: Slot<K, V>) => T): RemovingIterator<T> {
    let [last, canRemove]: [Slot<K, V> | null, boolean] = [null, false];
    const upcoming = () => (last ? this.after(last) : this.first());
    return {
      hasNext: () => upcoming() !== null,
      next: () => {
        [last, canRemove] = [upcoming() ?? refuseNext(), true];
        return part(last);
      },
      remove: () => {
        this.delete((canRemove && last) || refuseWithoutNext('remove'));
        canRemove = false;
      },
    };
  }
}

function ordinalOf(constant: unknown): number {
  if (constant instanceof Enum) return constant.ordinal();
  return rejectObject('An EnumSet or EnumMap', 'each key', constant, "be one of an enum's constants");
}

/** A constant with a body of its own is made from a subclass. */
function typeOf<E>(constant: E): EnumType<E> {
  ordinalOf(constant);
  let type = (constant as object).constructor;
  while (Object.getPrototypeOf(type) !== Enum) type = Object.getPrototypeOf(type);
  return type as unknown as EnumType<E>;
}

/**
 * Some of an enum's constants, in the order in which they are declared, as `java.util.EnumSet`.
 * Java's `EnumSet.allOf(Suit.class)` is `EnumSet.allOf(Suit)`.
 */
export class EnumSet<E> extends KeySet<E> {
  /** Its name in Java. */
  static readonly javaName = 'java.util.RegularEnumSet';
  readonly #type: EnumType<E>;

  private constructor(type: EnumType<E>, constants: Iterable<E>) {
    super(new EnumTable());
    this.#type = type;
    this.addAll(constants);
  }

  /** An empty set for an enum's constants. */
  static noneOf<E>(type: EnumType<E>): EnumSet<E> {
    return new EnumSet(notNull(type), []);
  }

  /** All of an enum's constants. */
  static allOf<E>(type: EnumType<E>): EnumSet<E> {
    return new EnumSet(type, type.values() as E[]);
  }

  /** These constants, of which there must be at least one. */
  static override of<E>(...constants: E[]): EnumSet<E> {
    return EnumSet.copyOf(constants);
  }

  /**
   * A copy of some constants.
   * @throws IllegalArgumentException if there are none, unless they are an `EnumSet`
   */
  static override copyOf<E>(constants: Iterable<E>): EnumSet<E> {
    if (constants instanceof EnumSet) return constants.clone();
    const all = [...notNull(constants)];
    if (all.length === 0) throw new IllegalArgumentException('Collection is empty');
    return new EnumSet(typeOf(all[0]), all);
  }

  /**
   * The constants from one to another, with both of those.
   * @throws IllegalArgumentException if `from` is declared after `to`
   */
  static range<E>(from: E, to: E): EnumSet<E> {
    const [first, last] = [from, to].map(ordinalOf);
    if (first > last) throw new IllegalArgumentException(`${from} > ${to}`);
    return EnumSet.copyOf((typeOf(from).values() as E[]).slice(first, last + 1));
  }

  /** The constants that are not in a set. */
  static complementOf<E>(set: EnumSet<E>): EnumSet<E> {
    const others = EnumSet.allOf(set.#type);
    others.removeAll(set);
    return others;
  }

  /** A copy. */
  clone(): EnumSet<E> {
    return new EnumSet(this.#type, this);
  }
}

/** A map whose keys are an enum's constants, in the order in which they are declared, as `java.util.EnumMap`. */
export class EnumMap<K, V> extends JavaMap<K, V> {
  /** Its name in Java. */
  static readonly javaName = 'java.util.EnumMap';

  /**
   * Starts empty, as in `new EnumMap<Suit, number>(Suit)`, or with a copy of another map.
   * @throws IllegalArgumentException if that map is empty, unless it is an `EnumMap`
   */
  constructor(start: EnumType<K> | Pairs<K, V>) {
    super(new EnumTable());
    if (typeof start === 'function') return;
    inheritKinds(this, start as Pairs<K, V>);
    this.putAll(start as Pairs<K, V>);
    if (this.isEmpty() && !(start instanceof EnumMap))
      throw new IllegalArgumentException('Specified map is empty');
  }
}

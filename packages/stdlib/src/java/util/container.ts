import { reject, UNDEFINED_ADVICE } from '../checks.js';
import type { NumberKind } from '../equality.js';
import { NoSuchElementException } from '../exceptions.js';
import { CONTENTS, displayContents, exposeContents } from '../inspect.js';
import { withJavaMessage } from '../java-message.js';
import { requireFunction } from '../null-checks.js';
import type { SharedKind } from '../storage/kinds.js';
import { kindIn } from '../to-text.js';
import { iterate, type RemovingIterator } from './iterators.js';

/** The key of a collection's kind of number. A symbol cannot clash with the members of a student's subclass. */
export const KIND: unique symbol = Symbol('kind');

/** What every collection of items can do, from `Stack` to `ArrayList`. A `for…of` loop goes through its items. */
export abstract class Container<T> implements Iterable<T> {
  readonly #cell: SharedKind;

  static {
    displayContents(Container);
  }

  /** @internal A view shares the cell of what it shows. */
  constructor(cell: SharedKind = { kind: null }) {
    this.#cell = cell;
    exposeContents(this);
  }

  /** How many items there are. */
  abstract size(): number;

  /** Java's way to step through the items. */
  abstract iterator(): RemovingIterator<T>;

  /** Whether there are no items. */
  isEmpty(): boolean {
    return this.size() === 0;
  }

  /** Calls a function with each item in turn. */
  forEach(action: (item: T) => void): void {
    requireFunction('forEach', 'action', action);
    for (const item of this) action(item);
  }

  /** Says what kind the numbers are, so that 2 prints as `2.0` and hashes as a double. Call it before adding any. */
  holding(kind: NumberKind | null): this {
    this.#cell.kind = checkedKind(kind);
    return this;
  }

  /** Lets `for…of` and `[...items]` go through the items. */
  [Symbol.iterator](): Iterator<T> {
    return iterate(this.iterator());
  }

  /** @internal */
  get [KIND](): NumberKind | null {
    return this.#cell.kind;
  }

  /** @internal */
  [CONTENTS](): unknown {
    return [...this];
  }
}

/** Refuses what is not a kind of number. */
export function checkedKind(kind: unknown): NumberKind | null {
  if (kind === null || kind === 'double' || kind === 'float' || kind === 'long') return kind;
  return reject('holding', 'kind', kind, "be 'double', 'float', 'long' or null");
}

/** The kind of number that a collection or an array holds, if it says. */
export function kindOf(items: unknown): NumberKind | null {
  return items instanceof Container ? items[KIND] : kindIn(items, null);
}

/** The name that the student wrote: `ArrayList.add`. */
export function methodOf(owner: object, name: string): string {
  return `${owner.constructor.name}.${name}`;
}

/** Refuses undefined, which is always a mistake: Java's "nothing" is null. */
export function checkDefined(owner: object, name: string, parameter: string, value: unknown): void {
  if (value === undefined) reject(methodOf(owner, name), parameter, value, 'be a value', UNDEFINED_ADVICE);
}

/** Throws for taking from an empty collection. */
export function refuseEmpty(owner: object, name: string, javaText: string | null = null): never {
  const problem = `${methodOf(owner, name)}: the ${owner.constructor.name} is empty. Check isEmpty() first.`;
  throw withJavaMessage(new NoSuchElementException(problem), javaText);
}

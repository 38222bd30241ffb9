// Mends two ways in which `toEqual` and its kin mislead a student.
import { privateFieldsOf } from '#process';
import { CONTENTS } from '../java/inspect.js';
import { MapEntry } from '../java/util/map-entry.js';

interface Comparing {
  equals(a: unknown, b: unknown, testers: unknown[]): boolean;
}

/** The hook by which vitest prints an object in the first line of a failure. */
const INSPECT = Symbol.for('chai/inspect');
/** The pairs whose fields are being compared, since a field may lead back to its owner. */
const inProgress = new Map<object, Set<object>>();

/** Adds the testers below under vitest and Jest. */
export function compareCollectionsByContents(): void {
  // Where expect.addEqualityTesters keeps them. The library cannot import the runner to call that.
  const testers = Reflect.get(globalThis, Symbol.for('$$jest-matchers-object'))?.customEqualityTesters;
  testers?.push(sameContents, samePrivateFields);
}

/** Left alone, a runner compares any iterable in the order of its loop, and two equal hash sets can loop in different orders. */
function sameContents(this: Comparing, a: object, b: object, testers: unknown[]): boolean | undefined {
  if (!(CONTENTS in Object(a) && CONTENTS in Object(b))) return undefined;
  return a.constructor === b.constructor && this.equals({ ...a }, { ...b }, testers);
}

/** Node's own classes keep caches in such fields, and a map's entry keeps its map. */
function mayHavePrivateState(value: unknown): value is object {
  if (typeof value !== 'object' || value === null || value instanceof MapEntry) return false;
  for (let type = value.constructor; typeof type === 'function'; type = Object.getPrototypeOf(type)) {
    if (Reflect.get(globalThis, type.name) !== type && String(type).includes('#')) return true;
  }
  return false;
}

/** Left alone, a runner cannot see #private fields, and so takes `new Money(2)` for equal to `new Money(8)`. */
function samePrivateFields(this: Comparing, a: unknown, b: unknown, testers: unknown[]): false | undefined {
  if (a === b || !mayHavePrivateState(a) || !mayHavePrivateState(b)) return undefined;
  const partners = inProgress.get(a) ?? new Set();
  if (partners.has(b)) return undefined;
  inProgress.set(a, partners.add(b));
  try {
    if (this.equals(privateFieldsOf(a), privateFieldsOf(b), testers)) return undefined;
  } finally {
    partners.delete(b);
    if (partners.size === 0) inProgress.delete(a);
  }
  for (const object of [a, b]) {
    Reflect.defineProperty(Object.getPrototypeOf(object), INSPECT, { value: showFields, configurable: true });
  }
  return false;
}

/** Such as `Money{ #cents: 2 }`, without which a failure would show two objects that look the same. */
function showFields(this: object): string {
  const shown = (value: unknown) => {
    if (typeof value === 'string') return `'${value}'`;
    if (Array.isArray(value))
      return value.some((item) => item === Object(item)) ? '[…]' : `[${value.join(', ')}]`;
    return value === Object(value) ? '…' : String(value);
  };
  const fields = [...Object.entries(this), ...privateFieldsOf(this)];
  return `${this.constructor.name}{ ${fields.map(([name, value]) => `${name}: ${shown(value)}`).join(', ')} }`;
}

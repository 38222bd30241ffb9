import { CONTENTS } from '../java/inspect.js';

interface Comparing {
  equals(a: unknown, b: unknown, testers: unknown[]): boolean;
}

/**
 * Under vitest and Jest, makes `toEqual` compare the library's collections by their contents. Left alone, it compares
 * any iterable in the order of its loop, and two equal hash sets can loop in different orders.
 */
export function compareCollectionsByContents(): void {
  // Where expect.addEqualityTesters keeps them. The library cannot import the runner to call that.
  Reflect.get(globalThis, Symbol.for('$$jest-matchers-object'))?.customEqualityTesters?.push(sameContents);
}

function sameContents(this: Comparing, a: object, b: object, testers: unknown[]): boolean | undefined {
  if (!(CONTENTS in Object(a) && CONTENTS in Object(b))) return undefined;
  return a.constructor === b.constructor && this.equals({ ...a }, { ...b }, testers);
}

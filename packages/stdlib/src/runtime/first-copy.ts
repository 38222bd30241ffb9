// A process can load the library twice: once for a module and once for a CommonJS file, or from two node_modules.
// It has only one input, canvas and clock, so every copy exports the classes of the one that came first.

/** What a copy exports to programs, and to testing/ and tools/. */
export interface Copy {
  api: object;
  internals: object;
}

const KEY = Symbol.for('@course/stdlib');

/** The copy that this thread uses, once one has loaded. */
export function firstCopy(): Copy | undefined {
  return Reflect.get(globalThis, KEY);
}

/** Offers a copy, and gives the one to use. A newer copy keeps whatever an older first one lacks. */
export function share(own: Copy): Copy {
  const first = firstCopy();
  const shared = first
    ? { api: { ...own.api, ...first.api }, internals: { ...own.internals, ...first.internals } }
    : own;
  Object.defineProperty(globalThis, KEY, { value: shared, configurable: true });
  return shared;
}

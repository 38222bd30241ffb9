// How the library's objects look to console.log and to a test runner, which both ignore toString and #private fields.

type Inspect = (value: unknown, options: object) => string;
type Fields = Record<string, unknown>;

const INSPECT = Symbol.for('nodejs.util.inspect.custom');

/** The key of the method that gives what `exposeContents` shows. */
export const CONTENTS: unique symbol = Symbol('contents');

/** An object whose state is private. */
interface HasContents {
  [CONTENTS](): unknown;
}

/**
 * Makes console.log and a failed test show a class's instances as their name and some fields:
 * `Color { red: 255, green: 0, blue: 0 }`. A test runner calls `fields` on a copy, which has no #private members.
 */
export function displayAs<T extends object>(type: { prototype: T }, fields: (object: T) => Fields): void {
  function view(this: T): object {
    // A stand-in of the same name, without these hooks. The runner's printer takes it from toJSON.
    const { name } = this.constructor;
    return Object.assign(new { [name]: class {} }[name](), fields(this));
  }
  defineHook(type, INSPECT, view);
  defineHook(type, 'toJSON', view);
}

/** Makes console.log show a container as its name and contents: `Stack(2) [ 'b', 'a' ]`, `ST(1) { 'a' => 1 }`. */
export function displayContents(type: { prototype: HasContents }): void {
  const inProgress = new Set<object>();
  defineHook(type, INSPECT, function (this: Fields, depth: number | null, options: object, inspect: Inspect) {
    const { name } = this.constructor;
    if (inProgress.has(this)) return '[Circular]';
    if (depth !== null && depth < 0) return `[${name}]`;
    const contents = this.contents as unknown[] | Set<unknown> | Map<unknown, unknown>;
    inProgress.add(this);
    try {
      const count = Array.isArray(contents) ? contents.length : contents.size;
      return `${name}(${count}) ${inspect(contents, { ...options, depth }).replace(/^(Map|Set) ?(\(\d+\) )?/, '')}`;
    } finally {
      inProgress.delete(this);
    }
  });
}

/**
 * Gives an object one enumerable property, `contents`, computed on demand. Deep equality then compares what two
 * objects hold and not how they came to hold it, and the report of a failure lists it.
 */
export function exposeContents(object: HasContents): void {
  Object.defineProperty(object, 'contents', { get: contents, enumerable: true, configurable: true });
}

function contents(this: HasContents): unknown {
  return this[CONTENTS]();
}

function defineHook(type: { prototype: object }, key: PropertyKey, value: unknown): void {
  Object.defineProperty(type.prototype, key, { value, writable: true, configurable: true });
}

/** Ties an object's methods to it, so that they work on their own as static methods do: `list.forEach(StdOut.println)`. */
export function withBoundMethods<T extends object>(object: T): T {
  let methods = Object.getPrototypeOf(object);
  for (; methods !== Object.prototype; methods = Object.getPrototypeOf(methods)) {
    for (const name of Object.getOwnPropertyNames(methods)) {
      if (name === 'constructor' || Object.hasOwn(object, name)) continue;
      Reflect.set(object, name, methods[name].bind(object));
    }
  }
  return object;
}

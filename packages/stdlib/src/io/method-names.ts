/** The name that a student wrote for each method, such as `BinaryIn.readInt`. */
export type MethodNames<T> = Record<keyof T, string>;

/** Joins the names once, which would be too slow to do for each bit. */
export function methodNames<T extends object>(owner: string, prototype: T): MethodNames<T> {
  const pairs = Object.getOwnPropertyNames(prototype).map((name) => [name, `${owner}.${name}`]);
  return Object.fromEntries(pairs);
}

/**
 * Whether the arguments after `value` are the index and the collection that `map` and `forEach` add,
 * as in `args.map(Integer.parseInt)`. They are not the student's, so a method ignores them.
 */
export function areCallbackArguments(value: unknown, extras: unknown[]): boolean {
  const [key, collection] = extras;
  if (extras.length !== 2 || typeof collection !== 'object' || collection === null) return false;
  if (collection instanceof Map || collection instanceof Set) return collection.has(key);
  return typeof key === 'number' && Object.is((collection as unknown[])[key], value);
}

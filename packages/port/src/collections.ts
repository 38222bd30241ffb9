export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** Some nodes of a graph, and then all that can be reached from them. */
export function reachable<T>(start: Iterable<T>, next: (node: T) => Iterable<T> | undefined): Set<T> {
  const all = new Set(start);
  for (const node of all) for (const other of next(node) ?? []) all.add(other);
  return all;
}

const MOST_KEPT = 256;
const LONGEST_KEPT = 10_000;

/**
 * Remembers what `parse` makes of each short text, such as a format. When it is full it forgets them all, since keeping
 * an order of use, as LruCache does, would cost more for each call than the look-up itself. `extra` must not affect the result.
 */
export function memoize<T, Extra = void>(
  parse: (text: string, extra: Extra) => T,
): (text: string, extra: Extra) => T {
  const kept = new Map<string, T>();
  return (text, extra) => {
    const known = kept.get(text);
    if (known !== undefined) return known;
    const value = parse(text, extra);
    if (kept.size >= MOST_KEPT) kept.clear();
    if (text.length <= LONGEST_KEPT) kept.set(text, value);
    return value;
  };
}

/** Choices that depend only on a seed. */
export function randomFrom(seed) {
  let state = seed | 0;
  const fraction = () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((again ^ (again >>> 16)) >>> 0) / 2 ** 32;
  };
  const between = (low, high) => low + Math.floor(fraction() * (high - low + 1));
  const pick = (list) => list[between(0, list.length - 1)];
  const chance = (probability) => fraction() < probability;
  return {
    between,
    pick,
    chance,
    /** Calls one of the functions. Anything false among them is passed over. */
    oneOf: (...makers) => pick(makers.filter(Boolean))(),
    /** Usually the right choice, and otherwise a near miss. */
    near: (right, ...misses) => (chance(0.2) ? pick(misses) : right),
    times: (low, high, make) => Array.from({ length: between(low, high) }, (_, i) => make(i)),
    /** A few of a list's items, each at most once, in any order. */
    some(low, high, list) {
      const left = [...list];
      const length = Math.min(between(low, high), left.length);
      return Array.from({ length }, () => left.splice(between(0, left.length - 1), 1)[0]);
    },
  };
}

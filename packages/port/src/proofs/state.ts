// What is known of the variables at one point of a program. The fields of `this` and static fields count too.
import type { Sym } from '../javac/tree.js';
import { allBounds, type Bounds, isUnchanged, join, shifted, type Value, widened } from './value.js';

/** Code that cannot be reached has no state. */
export type State = ReadonlyMap<Sym, Value> | undefined;

export function joinStates(a: State, b: State): State {
  if (!a || !b || a === b) return a ?? b;
  const joined = new Map<Sym, Value>();
  for (const [symbol, value] of a) {
    const other = b.get(symbol);
    if (other) joined.set(symbol, join(value, other));
  }
  return joined;
}

/** The state at a loop's head after one more round, or nothing if that round brought nothing new. */
export function nextHead(head: State, afterRound: State, isInHurry: boolean): State {
  const joined = joinStates(head, afterRound);
  if (!head || !joined) return undefined;
  const before = (symbol: Sym) => head.get(symbol) as Value;
  if (joined.size === head.size && [...joined].every(([symbol, value]) => isUnchanged(before(symbol), value)))
    return undefined;
  return new Map(
    [...joined].map(([symbol, value]) => [symbol, widened(before(symbol), value, symbol.type, isInHurry)]),
  );
}

export function forgetIn(value: Value, isGone: (symbol: Sym) => boolean): Value {
  const kept = (bounds: Bounds) =>
    [...bounds.keys()].some(isGone) ? new Map([...bounds].filter(([term]) => !isGone(term))) : bounds;
  const [atLeast, atMost] = [kept(value.atLeast), kept(value.atMost)];
  return atLeast === value.atLeast && atMost === value.atMost ? value : { ...value, atLeast, atMost };
}

/** Forgets some variables, and all that was known in terms of them. */
export function forget(state: State, isGone: (symbol: Sym) => boolean): Map<Sym, Value> | undefined {
  if (!state) return undefined;
  const kept = new Map<Sym, Value>();
  for (const [symbol, value] of state) if (!isGone(symbol)) kept.set(symbol, forgetIn(value, isGone));
  return kept;
}

export function assigned(state: State, symbol: Sym, given: Value): State {
  const isGone = (other: Sym) => other === symbol;
  const value = forgetIn(given, isGone);
  const next = forget(state, isGone)?.set(symbol, value);
  // If the variable now equals another, that one equals it.
  for (const [term, offset] of value.atMost) {
    const other = next?.get(term);
    if (!other || value.atLeast.get(term) !== offset) continue;
    const equal = new Map([[symbol, 0 - offset]]);
    next?.set(term, {
      ...other,
      atLeast: allBounds(other.atLeast, equal, Math.max),
      atMost: allBounds(other.atMost, equal, Math.min),
    });
  }
  return next;
}

/** A variable's value, which is bounded by the variable itself, and by whatever bounds its bounds. */
export function withOwnBounds(state: State, symbol: Sym, value: Value): Value {
  const itself = new Map([[symbol, 0]]);
  const onward = (side: 'atLeast' | 'atMost', tighter: (x: number, y: number) => number) =>
    [...value[side]].reduce(
      (bounds, [term, offset]) =>
        allBounds(bounds, shifted(state?.get(term)?.[side] ?? new Map(), offset), tighter),
      allBounds(value[side], itself, tighter),
    );
  return { ...value, atLeast: onward('atLeast', Math.max), atMost: onward('atMost', Math.min) };
}

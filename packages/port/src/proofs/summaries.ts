// What holds across methods: of fields, parameters, results and the elements of arrays. It only ever grows.
import type { ArrayGroup, Flows } from '../analysis/flows.js';
import type { Sym, Type } from '../javac/tree.js';
import { isPrimitive, isString, isVague, nameOf, primitiveOf } from '../javac/types.js';
import { anyOf, isUnchanged, join, NOTHING, type Value, widened, withoutBounds } from './value.js';

/** A summary is taken as it comes this many times, and then it leaps. */
const PATIENCE = 3;
const ANY = 'any';

export class Summaries {
  /** How often any has grown. */
  changes = 0;
  readonly #values = new Map<Sym | ArrayGroup, { value: Value; lastRound: number; rounds: number }>();
  /** The sorts of value that can be null in the library's collections, or on the way to or from a lambda. */
  readonly #nullable = new Set<string>();
  #round = 0;

  constructor(readonly flows: Flows) {}

  startRound(): void {
    this.#round++;
  }

  /** A field's or a parameter's value, or a method's result. */
  of(symbol: Sym): Value {
    return this.#values.get(this.flows.program.slotOf(symbol))?.value ?? NOTHING;
  }

  add(symbol: Sym, value: Value): void {
    const type = symbol.type.kind === 'method' ? symbol.type.returns : symbol.type;
    const steps = symbol.kind === 'FIELD' ? value.steps : [];
    this.#grow(this.flows.program.slotOf(symbol), { ...value, steps }, type);
  }

  elementOf(group: ArrayGroup, type: Type): Value {
    return this.flows.isTracked(group) ? (this.#values.get(group)?.value ?? NOTHING) : anyOf(type, true);
  }

  addElement(group: ArrayGroup, value: Value, type: Type): void {
    this.#grow(group, value, type);
  }

  /** Some arrays come from elsewhere, and may hold anything but null. */
  addUnknownElements(group: ArrayGroup, type: Type): void {
    if (type.kind !== 'array') return;
    this.addElement(group, anyOf(type.element), type.element);
    this.addUnknownElements(group.rows, type.element);
  }

  /** A value goes where the analysis cannot follow it. */
  release(value: Value, type: Type): void {
    if (!value.mayBeNull || this.#nullable.has(sortOf(type))) return;
    this.#nullable.add(sortOf(type));
    this.changes++;
  }

  /** A value comes from there. */
  receive(type: Type): Value {
    const sorts = this.#nullable;
    return anyOf(type, sorts.has(ANY) || sorts.has(sortOf(type)) || (sortOf(type) === ANY && sorts.size > 0));
  }

  #grow(key: Sym | ArrayGroup, given: Value, type: Type): void {
    const { value, lastRound, rounds } = this.#values.get(key) ?? { value: NOTHING, lastRound: 0, rounds: 0 };
    const joined = join(value, { ...withoutBounds(given), classes: [] });
    if (isUnchanged(value, joined)) return;
    const count = rounds + (lastRound === this.#round ? 0 : 1);
    // Within one round it can grow only as often as a loop's analysis goes round.
    const next = count > PATIENCE ? widened(value, joined, type, false) : joined;
    this.#values.set(key, { value: next, lastRound: this.#round, rounds: count });
    this.changes++;
  }
}

function sortOf(type: Type): string {
  if (isVague(type) || type.kind === 'null' || nameOf(type) === 'java.lang.CharSequence') return ANY;
  return isPrimitive(type) || primitiveOf(type)
    ? (primitiveOf(type) as string)
    : isString(type)
      ? 'string'
      : 'object';
}

// What a checking build calls. Each probe gives Java's result, and notes its place if plain code would not have.
import { appendFileSync } from 'node:fs';
import { checkIndex, intDiv, intRem, toInt, toLong } from '@course/stdlib';
import { type Hazard, hazardAt, PLACES_VARIABLE } from './hazards.js';

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);
const seen = new Set<string>();

/** Written at once, since the run may be stopped at any time. */
function note(place: string, hazard: Hazard): void {
  const line = hazardAt(place, hazard);
  if (seen.has(line)) return;
  seen.add(line);
  const file = process.env[PLACES_VARIABLE];
  if (file) appendFileSync(file, `${line}\n`);
}

/** -0 is let through, for `zero` to find. */
function either(place: string, plain: number, exact: number): number {
  if (plain === exact) return plain;
  note(place, 'wrap');
  return exact;
}

export function int(place: string, value: number): number {
  return either(place, value, value | 0);
}

export function lowBits(place: string, value: bigint): number {
  return either(place, Number(value), toInt(value));
}

export function product(place: string, a: number, b: number): number {
  return either(place, a * b, Math.imul(a, b));
}

export function truncated(place: string, value: number): number {
  return either(place, Math.trunc(value), toInt(value));
}

export function long(place: string, value: bigint): bigint {
  if (value <= SAFE && value >= -SAFE) return value;
  note(place, 'big');
  const wrapped = toLong(value);
  if (wrapped !== value) note(place, 'wrap');
  return wrapped;
}

/** A double on its way to becoming a long. If it would round to -0, that too takes a bigint. */
export function real(place: string, value: number): number {
  if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER) || Object.is(Math.trunc(value), -0)) note(place, 'big');
  return value;
}

export function zero(place: string, value: number): number {
  if (!Object.is(value, -0)) return value;
  note(place, 'zero');
  return 0;
}

export function divisor<Whole extends number | bigint>(place: string, value: Whole): Whole {
  if (!value) note(place, 'divide');
  return value;
}

export function quotient(place: string, a: number, b: number): number {
  return either(place, Math.trunc(a / b), intDiv(a, divisor(place, b)));
}

export function remainder(place: string, a: number, b: number): number {
  return either(place, a % b, intRem(a, divisor(place, b)));
}

export function index(place: string, array: unknown[], i: number): number {
  if (array && !(i >= 0 && i < array.length)) note(place, 'index');
  return checkIndex(array, i);
}

export function load(place: string, array: unknown[], i: number): unknown {
  return array[index(place, array, i)];
}

export function store(place: string, array: unknown[], i: number, value: unknown): unknown {
  array[index(place, array, i)] = value;
  return value;
}

/** Notes the hazard if an exact spelling throws. */
export function guarded<Result>(place: string, hazard: Hazard, exact: () => Result): Result {
  try {
    return exact();
  } catch (error) {
    note(place, hazard);
    throw error;
  }
}

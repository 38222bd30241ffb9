// StdRandom's stream, and the checked samples that more than one of its methods share.
import {
  checkArray,
  checkedLong,
  checkInt,
  checkNumber,
  reject,
  rejectArgumentCount,
} from '../java/checks.js';
import { IllegalArgumentException } from '../java/exceptions.js';
import { Generator } from '../java/generator.js';
import { perRun } from '../runtime/per-run.js';
import { settings } from '../runtime/settings.js';

const MAX_INT = 0x7fffffff;
const SUM_TOLERANCE = 1e-14;

/** The stream, which starts from STDLIB_SEED or else the time. */
export const generator = perRun(() => new Generator(settings().seed ?? BigInt(Date.now())));

/** From 0 up to 1. */
export function nextDouble(): number {
  return generator().double();
}

/** From 0 up to `n`. */
export function intBelow(n: number): number {
  return generator().intBelow(n);
}

/** An int for the arguments (n) or (a, b). */
export function sampleInt(method: string, args: unknown[]): number {
  if (args.length > 2) rejectArgumentCount(method, args.length, '(n) or (a, b)');
  const a = args[0];
  if (args.length < 2) {
    checkInt(method, 'n', a, 1);
    return intBelow(a);
  }
  const b = args[1];
  checkInt(method, 'a', a);
  checkInt(method, 'b', b);
  if (b <= a) reject(method, 'b', b, `be greater than a (${a})`);
  if (b - a >= MAX_INT) reject(method, 'b - a', b - a, `be less than ${MAX_INT}`);
  return a + intBelow(b - a);
}

/** A long below `n`. */
export function sampleLong(method: string, n: unknown): bigint {
  const bound = checkedLong(method, 'n', n);
  if (bound < 1n) reject(method, 'n', n, 'be at least 1');
  return generator().between(0n, bound, 64);
}

/** A double for the arguments () or (a, b). */
export function sampleDouble(method: string, args: unknown[]): number {
  if (args.length === 0) return nextDouble();
  if (args.length !== 2) rejectArgumentCount(method, args.length, '() or (a, b)');
  const [a, b] = args;
  checkNumber(method, 'a', a);
  checkNumber(method, 'b', b);
  if (!(a < b)) reject(method, 'b', b, `be greater than a (${a})`);
  return a + nextDouble() * (b - a);
}

/** A waiting time at the rate `lambda`. */
export function sampleExponential(method: string, lambda: number): number {
  checkPositive(method, 'lambda', lambda);
  return -Math.log(1 - nextDouble()) / lambda;
}

/** An index, weighted by probabilities or, if they are all whole, by frequencies. */
export function sampleIndex(method: string, weights: ArrayLike<number>): number {
  checkArray(method, 'a', weights);
  let total = 0;
  let frequencies = !(weights instanceof Float64Array);
  for (let i = 0; i < weights.length; i++) {
    const weight = weights[i];
    if (typeof weight !== 'number' || !(weight >= 0))
      reject(method, `a[${i}]`, weight, 'be a number, 0 or more');
    frequencies &&= Number.isInteger(weight);
    total += weight;
  }
  if (frequencies ? total < 1 || total >= MAX_INT : total > 1 + SUM_TOLERANCE || total < 1 - SUM_TOLERANCE) {
    const rule = frequencies
      ? `frequencies must add up to between 1 and ${MAX_INT - 1}`
      : 'probabilities must add up to 1';
    throw new IllegalArgumentException(`${method}: the ${rule}, but those in a add up to ${total}.`);
  }
  // Probabilities may add up to a hair under 1, and a draw above their sum is taken again.
  for (;;) {
    const draw = frequencies ? intBelow(total) : nextDouble();
    for (let i = 0, sum = 0; i < weights.length; i++) {
      sum += weights[i];
      if (sum > draw) return i;
    }
  }
}

/** A number above 0. */
export function checkPositive(method: string, name: string, value: number): void {
  checkNumber(method, name, value);
  if (!(value > 0)) reject(method, name, value, 'be greater than 0');
}

/** A number from 0 to 1. */
export function checkProbability(method: string, p: number): void {
  checkNumber(method, 'p', p);
  if (!(p >= 0 && p <= 1)) reject(method, 'p', p, 'be a probability, from 0 to 1');
}

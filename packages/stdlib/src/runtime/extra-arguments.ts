// Java would not compile a call with an argument too many, and plain tsx ignores it. The methods that beginners give
// one to, such as `StdIn.readInt('Age? ')`, count their arguments and call this.
import { placeOfCall } from '#process';
import { perRun } from './per-run.js';
import { notice } from './standard-streams.js';

/** Looking at the stack is slow, and `Array.from({ length: n }, StdIn.readInt)` comes here for each number. */
const MOST_STACK_READS = 20;
const stackReads = perRun(() => new Map<string, number>());

/**
 * Says that a call had more than `most` arguments, unless it was a callback's: `forEach` adds an index and the array.
 * @param owner the object whose class goes before `method`, unless that is a whole name such as `StdIn.readInt`
 * @param via the function that the public method called, if it did not call this one itself
 */
export function warnOfExtraArguments(
  most: number,
  method: string,
  owner?: object,
  via: (...args: never[]) => unknown = warnOfExtraArguments,
): void {
  const count = stackReads().get(method) ?? 0;
  if (count >= MOST_STACK_READS) return;
  stackReads().set(method, count + 1);
  const place = placeOfCall(via);
  if (!place) return;
  const name = owner ? `${owner.constructor.name}.${method}` : method;
  const takes = ['no arguments', 'only 1 argument'][most] ?? `only ${most} arguments`;
  const advice = most === 0 && /\.(read|next[A-Z])/.test(name) ? ' To ask a question, print it first.' : '';
  notice(`${name} takes ${takes}, but ${place} gives it more. What is extra is ignored.${advice}`);
}

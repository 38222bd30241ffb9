// Java would not compile a call with an argument too many. The build makes each public method call this for one.
import { firstCopy } from './first-copy.js';
import { perRun } from './per-run.js';
import { placeOfCall } from './stack.js';
import { notice } from './standard-streams.js';

/** Looking at the stack is slow, and `words.map(Double.parseDouble)` comes here for each word. */
const MOST_STACK_READS = 20;
const stackReads = perRun(() => new Map<string, number>());

/** `StdIn` for the instance behind StdIn, and otherwise the object's class. */
function ownerName(owner: object, method: string): string {
  const isBoundAs = (value: object) =>
    Object.hasOwn(owner, method) && Reflect.get(value, method) === Reflect.get(owner, method);
  const exported = Object.entries(firstCopy()?.api ?? {}).find(([, value]) => isBoundAs(value));
  return exported?.[0] ?? owner.constructor.name;
}

/**
 * Says that a call had more than `most` arguments, unless it was a callback's: `forEach` adds an index and the array.
 * @param via the function that the public method called
 */
export function warnOfSurplus(
  most: number,
  method: string,
  owner?: object,
  via: (...args: never[]) => void = warnOfSurplus,
): void {
  const count = stackReads().get(method) ?? 0;
  if (count >= MOST_STACK_READS) return;
  stackReads().set(method, count + 1);
  const place = placeOfCall(via);
  if (!place) return;
  const name = owner ? `${ownerName(owner, method)}.${method}` : method;
  const takes = ['no arguments', 'only 1 argument'][most] ?? `only ${most} arguments`;
  const advice = most === 0 && /^(read|next[A-Z])/.test(method) ? ' To ask a question, print it first.' : '';
  notice(`${name} takes ${takes}, but ${place} gives it more. What is extra is ignored.${advice}`);
}

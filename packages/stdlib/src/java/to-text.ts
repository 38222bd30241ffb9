// How a value prints, for print, println, %s and Arrays.toString.
import { reject } from './checks.js';
import { doubleToString } from './decimal.js';

/** What `println` and `%n` end a line with. */
export let LINE_END = process.platform === 'win32' ? '\r\n' : '\n';

/** Lets the testing module give the same output on every system. Returns the line end that it replaces. */
export function setLineEnd(lineEnd: string): string {
  const before = LINE_END;
  LINE_END = lineEnd;
  return before;
}

/** A value as Java would print its counterpart. `name` is the parameter that held it. */
export function toText(method: string, name: string, value: unknown, parents?: unknown[]): string {
  switch (typeof value) {
    case 'string':
      return value;
    case 'number':
      return Number.isSafeInteger(value) ? String(value) : doubleToString(value);
    case 'undefined':
    case 'function': {
      const advice = value ? '' : 'Look for a variable with no value, or an index past the end of an array.';
      return reject(method, name, value, 'be a value to print', advice);
    }
    case 'object':
      return value === null ? 'null' : objectToText(method, name, value, parents ?? []);
    default:
      return String(value);
  }
}

/** The elements of a list, as `[1, 2, 3]`. A slot that was never filled is null, as in Java. */
export function listToText(
  method: string,
  name: string,
  list: ArrayLike<unknown> | Iterable<unknown>,
  parents: unknown[] = [],
): string {
  const holdsFractions = list instanceof Float64Array || list instanceof Float32Array;
  const ancestors = [...parents, list];
  const elements = Array.from(list, (element) =>
    holdsFractions
      ? doubleToString(element as number)
      : toText(method, `each element of ${name}`, element ?? null, ancestors),
  );
  return `[${elements.join(', ')}]`;
}

function objectToText(method: string, name: string, value: object, parents: unknown[]): string {
  if (parents.includes(value)) return '[...]';
  if (value.toString === Array.prototype.toString)
    return listToText(method, name, value as unknown[], parents);
  if (typeof value.toString === 'function' && value.toString !== Object.prototype.toString)
    return String(value);
  if (value instanceof Set) return listToText(method, name, value, parents);
  if (!(value instanceof Map)) return Object.prototype.toString.call(value);
  const show = (part: unknown) => toText(method, `each entry of ${name}`, part ?? null, [...parents, value]);
  return `{${Array.from(value, (entry) => entry.map(show).join('=')).join(', ')}}`;
}

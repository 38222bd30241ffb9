// How a value prints, for print, println, %s and Arrays.toString.
import { reject, UNDEFINED_ADVICE } from './checks.js';
import { declaredJavaName } from './class-name.js';
import { doubleToString, floatToString } from './decimal.js';
import { hashCode, type NumberKind } from './equality.js';

/** What `println` and `%n` end a line with. */
export let LINE_END = '\n';

/** Sets Windows' line end, or lets the testing module give the same output on every system. Returns the line end that it replaces. */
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
      const advice = value ? '' : UNDEFINED_ADVICE;
      return reject(method, name, value, 'be a value to print', advice);
    }
    case 'object':
      return value === null ? 'null' : objectToText(method, name, value, parents ?? []);
    default:
      return String(value);
  }
}

/** A value that, if it is a number, stands for a Java number of some kind. */
export function textAs(method: string, value: unknown, kind: NumberKind | null): string {
  if (typeof value !== 'number' || kind === null || kind === 'long')
    return toText(method, 'each element', value);
  return kind === 'float' ? floatToString(value) : doubleToString(value);
}

/** The kind of an array's numbers: that of a typed array of fractions, or else the one given. */
export function kindIn(array: unknown, given: NumberKind | null): NumberKind | null {
  return array instanceof Float64Array ? 'double' : array instanceof Float32Array ? 'float' : given;
}

/** What Java prints for an object with no `toString` of its own: `Bag@1b6d3586`. */
export function defaultText(object: object): string {
  const name = declaredJavaName(object.constructor) ?? object.constructor?.name ?? 'Object';
  return `${name}@${(hashCode(object) >>> 0).toString(16)}`;
}

/** The elements of a list, as `[1, 2, 3]`. A slot that was never filled is null, as in Java. */
export function listToText(
  method: string,
  name: string,
  list: ArrayLike<unknown> | Iterable<unknown>,
  parents: unknown[] = [],
  kind: NumberKind | null = null,
): string {
  const ancestors = [...parents, list];
  const elements = Array.from(list, (element) => {
    if (typeof element === 'number') return textAs(method, element, kindIn(list, kind));
    return kind && Array.isArray(element) && !ancestors.includes(element)
      ? listToText(method, name, element, ancestors, kind)
      : toText(method, `each element of ${name}`, element ?? null, ancestors);
  });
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

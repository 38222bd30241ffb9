// Throws where Java would, and JavaScript would give undefined, an empty string or a longer array.
import { ArrayIndexOutOfBoundsException, StringIndexOutOfBoundsException } from '@course/stdlib';
import { explained } from './explained.js';

type Sequence = string | ArrayLike<unknown>;

const WHOLE_NUMBERS =
  'An index must be a whole number. 7 / 2 is 3.5 here, so write Math.trunc(7 / 2) to get 3.';

const isSequence = (value: unknown): value is Sequence =>
  typeof value === 'string' || Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

function badIndex(sequence: Sequence, key: unknown, isStored: boolean): Error {
  const { length } = sequence;
  const isText = typeof sequence === 'string';
  const Exception = isText ? StringIndexOutOfBoundsException : ArrayIndexOutOfBoundsException;
  // A port leaves a sum such as i + 1 unwrapped, where Java's would have wrapped to another bad index.
  const error = new Exception(
    `Index ${Number.isInteger(key) ? Number(key) | 0 : key} out of bounds for length ${length}`,
  );
  const what = `${isText ? 'a string' : 'an array'} of length ${length}`;
  if (typeof key !== 'number' || Number.isNaN(key)) {
    return explained(
      error,
      `The index is ${key}, which is not a number.`,
      'Look at where the index gets its value.',
    );
  }
  if (!Number.isInteger(key))
    return explained(error, `The index ${key} is not a whole number.`, WHOLE_NUMBERS);
  if (key < 0) {
    const advice = 'Indexes start at 0. Look for an i - 1 when i is 0, or an indexOf that found nothing.';
    return explained(error, `Index ${key} is before the start of ${what}.`, advice);
  }
  return explained(error, `Index ${key} is past the end of ${what}.`, adviceForEnd(sequence, key, isStored));
}

function adviceForEnd(sequence: Sequence, key: number, isStored: boolean): string {
  const { length } = sequence;
  const last = length === 0 ? 'It is empty.' : `Its last index is ${length - 1}.`;
  if (isStored && Array.isArray(sequence)) {
    return `${last} To make an array longer, use push, or make it long enough at first with newArray(0, n).`;
  }
  if (length === 0) return `${last} Check its length before you take anything from it.`;
  return key === length
    ? `${last} In a loop, use < and not <= before the length.`
    : `${last} Check how the index is worked out.`;
}

function checked<Key>(target: unknown, key: Key, isStored: boolean): Key {
  // A string names a member, or comes from for…in.
  if (!isSequence(target) || typeof key === 'string' || typeof key === 'symbol') return key;
  if (Number.isInteger(key) && Number(key) >= 0 && Number(key) < target.length) return key;
  throw badIndex(target, key, isStored);
}

const isWithin = (key: unknown, length: number) =>
  typeof key === 'number' && key >>> 0 === key && key < length;

/** Gives back a key, unless it is a bad index into an array or a string. */
export function index<Key>(target: unknown, length: number, key: Key): Key {
  return isWithin(key, length) ? key : checked(target, key, false);
}

/** The same, for the left of an assignment. */
export function storedIndex<Key>(target: unknown, length: number, key: Key): Key {
  return isWithin(key, length) ? key : checked(target, key, true);
}

/** The same, where working out the key may have changed the length. */
export function lateIndex<Key>(target: Sequence, key: Key): Key {
  return isWithin(key, target?.length) ? key : checked(target, key, false);
}

/** `target[key] = value`. */
export function store<T>(target: T[], key: number, value: T): T {
  target[isWithin(key, target?.length) ? key : checked(target, key, true)] = value;
  return value;
}

/** Gives back the arguments of `substring`, unless they lie outside the string. */
export function range(text: unknown, ...bounds: [begin: number, end?: number]): unknown[] {
  if (typeof text !== 'string') return bounds;
  const { length } = text;
  const [begin, end = length] = bounds;
  if (isWithin(end, length + 1) && isWithin(begin, end + 1)) return bounds;
  const error = new StringIndexOutOfBoundsException(
    `Range [${begin}, ${end}) out of bounds for length ${length}`,
  );
  const advice =
    Number.isInteger(begin) && Number.isInteger(end)
      ? 'It needs 0 <= begin <= end <= length. To take whatever is there, use slice.'
      : WHOLE_NUMBERS;
  throw explained(
    error,
    `A substring from ${begin} to ${end} does not fit a string of length ${length}.`,
    advice,
  );
}

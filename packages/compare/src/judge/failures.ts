// Whether two programs fail in the same way.
import * as library from '@course/stdlib';
import { type Both, both, type Ending, type Run } from '../model.js';

type Failure = NonNullable<Ending['error']>;

/** JavaScript's own errors, by their text, and what Java throws for the same mistake. */
const NATIVE: Array<[text: RegExp, javaClasses: string[]]> = [
  // A misspelt field gives a TypeError too, but about undefined. Of a null that is walked or called, V8 names only its variable.
  [
    /^TypeError: (.*\bnull\b|.* is not iterable|(this\.#?)?[\w$]+ is not a function)/,
    ['NullPointerException'],
  ],
  [/^RangeError: Maximum call stack/, ['StackOverflowError']],
  [/^RangeError: Division by zero/, ['ArithmeticException']],
  [/^RangeError: Invalid (typed )?array length/, ['NegativeArraySizeException', 'OutOfMemoryError']],
  [/^RangeError: (Invalid string length|Array buffer allocation failed)/, ['OutOfMemoryError']],
];
/** Classes that say nothing of what went wrong, and for which a port may throw a plain Error. */
const GENERAL = ['Throwable', 'Exception', 'RuntimeException', 'Error'];
/** The JVM throws these from the program's own lines too, in words of its own. */
const OF_THE_JVM =
  /^(NullPointer|ArrayIndexOutOfBounds|Arithmetic|ClassCast|NegativeArraySize|ArrayStore|Match)Exception$|^(StackOverflow|OutOfMemory)Error$/;

/** Java's class for what a program threw. */
function classesOf({ text, classes }: Failure): string[] {
  const native = NATIVE.find(([pattern]) => pattern.test(text))?.[1];
  return native ?? [classes[0] === 'JavaError' ? 'Error' : classes[0]];
}

/** Whether a program's stack overflowed. */
export function overflowed({ ending: { error } }: Run): boolean {
  return !!error && classesOf(error).includes('StackOverflowError');
}

/** Whether a program ran out of stack or of memory. */
export function ranOutOfRoom({ ending: { error } }: Run): boolean {
  return (
    !!error && classesOf(error).some((name) => ['StackOverflowError', 'OutOfMemoryError'].includes(name))
  );
}

/** Whether both programs threw the same exception, and with the same message if that is the program's own. */
export function failAlike(runs: Both<Run>): boolean {
  const { java, ts } = both((side) => runs[side].ending.error);
  if (!java || !ts || !haveOneClass(java, ts)) return false;
  return (
    java.thrower !== 'program' ||
    OF_THE_JVM.test(java.classes[0]) ||
    (java.message ?? '') === (ts.message ?? '')
  );
}

function haveOneClass(java: Failure, ts: Failure): boolean {
  const thrown = classesOf(ts);
  if (thrown.includes(java.classes[0])) return true;
  if (ts.classes[0] === 'Error') return GENERAL.includes(java.classes[0]);
  if (java.thrower === 'program' && !OF_THE_JVM.test(java.classes[0])) return false;
  // The library has only some of the JDK's exceptions, and throws the nearest parent in place of another.
  const nearest = ({ classes }: Failure) =>
    classes.find((name) => name in library && !GENERAL.includes(name));
  if (nearest(java) && nearest(java) === nearest(ts)) return true;
  // Java's library hands a negative size to `new`, where ours refuses it in words.
  if (java.thrower === 'library' && java.classes[0] === 'NegativeArraySizeException')
    return ts.classes.includes('IllegalArgumentException');
  // Which of them Java's library throws for a bad index is an accident of its code.
  const isOfIndex = ({ classes }: Failure) => classes.includes('IndexOutOfBoundsException');
  return java.thrower === 'library' && isOfIndex(java) && isOfIndex(ts);
}

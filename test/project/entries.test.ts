import { execFileSync } from 'node:child_process';
import * as library from '@course/stdlib';
import * as jdk from '@course/stdlib/jdk';
import { expect, test } from 'vitest';
import { REPO } from '../support/programs.js';

/** Programs import these from the main entry. More of the JDK, and helpers for ports, go in @course/stdlib/jdk. */
const MAIN_ENTRY = `
  ArithmeticException ArrayDeque ArrayIndexOutOfBoundsException ArrayList Arrays AssertionError Bag
  BigDecimal BigInteger BinaryIn BinaryOut BinaryStdIn BinaryStdOut BufferedReader Byte Character
  ClassCastException CloneNotSupportedException Collection Collections Color Comparator
  ConcurrentModificationException Double Draw EmptyStackException Enum Exception FileNotFoundException Float
  Font GrayscalePicture HashMap HashSet IOException IllegalArgumentException IllegalFormatException
  IllegalStateException In IndexOutOfBoundsException InputMismatchException Integer InterruptedException
  JavaBoolean JavaError JavaFile JavaMap JavaMath JavaRecord JavaSet JavaStack KeyEvent LinkedHashMap
  LinkedHashSet LinkedList List ListIterator Long MapEntry Matcher MaxPQ MinPQ NegativeArraySizeException
  NoSuchElementException NullPointerException NumberFormatException Objects Out OutOfMemoryError Pattern
  PatternSyntaxException Picture PrintWriter PriorityQueue Queue Random RoundingMode RuntimeException SET ST
  Scanner Short Stack StackOverflowError StdArrayIO StdAudio StdAudioStereo StdDraw StdIn StdOut StdPicture
  StdRandom StdStats Stopwatch StopwatchCPU StringBuilder StringIndexOutOfBoundsException StringJoiner
  Strings System Thread Throwable TreeMap TreeSet UnsupportedOperationException at cast checkIndex compare
  equals format hashCode intDiv intRem isMain iterate iteratorOf longDiv longRem longShiftLeft longShiftRight
  longShiftRightUnsigned newArray notNull setAt toByte toChar toDegrees toFloat toInt toLong toRadians
  toShort toThrowable`;

test('the main entry neither loses a name nor gains one', () => {
  expect(Object.keys(library).sort()).toEqual(MAIN_ENTRY.trim().split(/\s+/));
});

test('each name has one home', () => {
  expect(Object.keys(jdk).filter((name) => name in library)).toEqual([]);
});

test('importing only @course/stdlib/jdk sets the library up', () => {
  const code = "import '@course/stdlib/jdk'; console.log(String(Error.stackTraceLimit));";
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', code], { cwd: REPO });
  expect(Number(printed)).toBeGreaterThanOrEqual(30);
});

test('the bundles are strict code, as the source is', () => {
  // Only a function that is not strict has a `caller` of its own.
  expect(Object.hasOwn(library.intDiv, 'caller')).toBe(false);
});

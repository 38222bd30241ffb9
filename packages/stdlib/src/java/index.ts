export { JavaBoolean } from './boolean.js';
export { Color } from './color.js';
export { Enum } from './enum.js';
export { type Comparable, compare, equals, hashCode, type NumberKind, type Ordered } from './equality.js';
export {
  ArithmeticException,
  ArrayIndexOutOfBoundsException,
  AssertionError,
  ClassCastException,
  CloneNotSupportedException,
  ConcurrentModificationException,
  EmptyStackException,
  Exception,
  FileNotFoundException,
  IllegalArgumentException,
  IllegalFormatException,
  IllegalStateException,
  IndexOutOfBoundsException,
  InputMismatchException,
  InterruptedException,
  IOException,
  JavaError,
  NegativeArraySizeException,
  NoSuchElementException,
  NullPointerException,
  NumberFormatException,
  OutOfMemoryError,
  PatternSyntaxException,
  RuntimeException,
  StackOverflowError,
  StringIndexOutOfBoundsException,
  Throwable,
  toThrowable,
  UnsupportedOperationException,
} from './exceptions.js';
export { Font } from './font.js';
export { format } from './format/format.js';
export { KeyEvent } from './key-event.js';
export { toDegrees, toRadians } from './numbers/angles.js';
export {
  intDiv,
  intRem,
  longDiv,
  longRem,
  longShiftLeft,
  longShiftRight,
  longShiftRightUnsigned,
  toByte,
  toChar,
  toFloat,
  toInt,
  toLong,
  toShort,
} from './numbers/arithmetic.js';
export { BigDecimal, RoundingMode } from './numbers/big-decimal.js';
export { BigInteger } from './numbers/big-integer.js';
export { Double } from './numbers/double.js';
export { Float } from './numbers/float.js';
export { Integer } from './numbers/integer.js';
export { Long } from './numbers/long.js';
export { JavaMath, type Widest } from './numbers/math.js';
export { Byte, Short } from './numbers/short-and-byte.js';
export { Random } from './random.js';
export { JavaRecord } from './record.js';
export { at, cast, checkIndex, newArray, notNull, setAt, type WritableArray } from './runtime-checks.js';
export { type Char, Character } from './text/character.js';
export { Matcher, Pattern } from './text/pattern.js';
export { StringBuilder } from './text/string-builder.js';
export { StringJoiner } from './text/string-joiner.js';
export { Strings } from './text/strings.js';
export * from './util/index.js';

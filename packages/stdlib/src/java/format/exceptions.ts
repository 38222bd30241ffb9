// The ways in which a format can be wrong. Most programs catch only their superclass, IllegalFormatException.
import { IllegalFormatException } from '../exceptions.js';

/** A format has a `%` that no known letter follows, as in `%q`. */
export class UnknownFormatConversionException extends IllegalFormatException {
  /** Its name in Java. */
  static readonly javaName = 'java.util.UnknownFormatConversionException';
}

/** A value is of the wrong type for its place in a format, such as 2.5 for `%d`. */
export class IllegalFormatConversionException extends IllegalFormatException {
  /** Its name in Java. */
  static readonly javaName = 'java.util.IllegalFormatConversionException';
}

/** A format needs more values than it was given. */
export class MissingFormatArgumentException extends IllegalFormatException {
  /** Its name in Java. */
  static readonly javaName = 'java.util.MissingFormatArgumentException';
}

/** A format names a value that cannot exist, as in `%0$d`. */
export class IllegalFormatArgumentIndexException extends IllegalFormatException {
  /** Its name in Java. */
  static readonly javaName = 'java.util.IllegalFormatArgumentIndexException';
}

/** A flag needs a width, as in `%-d`. */
export class MissingFormatWidthException extends IllegalFormatException {
  /** Its name in Java. */
  static readonly javaName = 'java.util.MissingFormatWidthException';
}

/** A width is not allowed, as in `%5n`. */
export class IllegalFormatWidthException extends IllegalFormatException {
  /** Its name in Java. */
  static readonly javaName = 'java.util.IllegalFormatWidthException';
}

/** A precision is not allowed, as in `%.2d`. */
export class IllegalFormatPrecisionException extends IllegalFormatException {
  /** Its name in Java. */
  static readonly javaName = 'java.util.IllegalFormatPrecisionException';
}

/** A flag is repeated, as in `%--5d`. */
export class DuplicateFormatFlagsException extends IllegalFormatException {
  /** Its name in Java. */
  static readonly javaName = 'java.util.DuplicateFormatFlagsException';
}

/** Two flags contradict each other, as in `%-05d`. */
export class IllegalFormatFlagsException extends IllegalFormatException {
  /** Its name in Java. */
  static readonly javaName = 'java.util.IllegalFormatFlagsException';
}

/** A flag does not go with its letter, as in `%+s`. */
export class FormatFlagsConversionMismatchException extends IllegalFormatException {
  /** Its name in Java. */
  static readonly javaName = 'java.util.FormatFlagsConversionMismatchException';
}

/** The number for a `%c` is no character's code. */
export class IllegalFormatCodePointException extends IllegalFormatException {
  /** Its name in Java. */
  static readonly javaName = 'java.util.IllegalFormatCodePointException';
}

// The JDK's rarer exceptions.
import { Exception, IOException, RuntimeException } from '../java/exceptions.js';

/** An object does not fit the type of the array that it was to be stored in. */
export class ArrayStoreException extends RuntimeException {
  /** Its name in Java. */
  static readonly javaName = 'java.lang.ArrayStoreException';
}

/** No case of a switch matches its value. */
export class MatchException extends RuntimeException {
  /** Its name in Java. */
  static readonly javaName = 'java.lang.MatchException';
}

/** Something may not be used from here. Nothing in the library throws it. */
export class IllegalAccessException extends Exception {
  /** Its name in Java. */
  static readonly javaName = 'java.lang.IllegalAccessException';
}

/** Something is not permitted. Nothing in the library throws it. */
export class SecurityException extends RuntimeException {
  /** Its name in Java. */
  static readonly javaName = 'java.lang.SecurityException';
}

/** The input ended too soon. */
export class EOFException extends IOException {
  /** Its name in Java. */
  static readonly javaName = 'java.io.EOFException';
}

/** A string is too long for `writeUTF`, or some bytes are not what it writes. */
export class UTFDataFormatException extends IOException {
  /** Its name in Java. */
  static readonly javaName = 'java.io.UTFDataFormatException';
}

/** There is no encoding of that name. Nothing in the library throws it. */
export class UnsupportedEncodingException extends IOException {
  /** Its name in Java. */
  static readonly javaName = 'java.io.UnsupportedEncodingException';
}

/** Carries an {@link IOException}, as its cause, out of a method that may not throw one. */
export class UncheckedIOException extends RuntimeException {
  /** Its name in Java. */
  static readonly javaName = 'java.io.UncheckedIOException';
}

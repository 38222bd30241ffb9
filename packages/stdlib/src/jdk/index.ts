/**
 * What translated programs need to behave as Java does, and the JDK's classes beyond the everyday ones.
 * @module jdk
 */

import '../index.js';

export { Boxed, type BoxKind, boxed } from '../java/boxed.js';
export * from '../java/format/exceptions.js';
export { MathContext } from '../java/numbers/math-context.js';
export { intProduct } from './arithmetic.js';
export * from './atomics.js';
export { BitSet } from './bit-set.js';
export { bind, deferNull, isEqual, toStringOf } from './calls.js';
export { checked, checkedArray, withRows } from './checked-arrays.js';
export * from './dates/index.js';
export * from './enum-collections.js';
export * from './enumeration.js';
export * from './exceptions.js';
export * from './files/index.js';
export { newFlags } from './flags.js';
export * from './formats/index.js';
export * from './geometry.js';
export { Hashtable } from './hashtable.js';
export { forEach, forEachRemaining, removeFrom } from './iteration.js';
export { classOf, JavaClass } from './java-class.js';
export * from './junit/index.js';
export { AbstractNumber, type JavaNumber, numberIn, typed } from './numbers.js';
export * from './observable.js';
export { Resource } from './resource.js';
export { SecureRandom } from './secure-random.js';
export {
  ExceptionInInitializerError,
  NoClassDefFoundError,
  staticInitializer,
} from './static-initializer.js';
export * from './streams/index.js';
export { StringTokenizer } from './string-tokenizer.js';
export { characterOf, textOfBytes, textOfChars, textOfCodePoint, textOfCodePoints } from './text.js';
export { ThreadLocalRandom } from './thread-local-random.js';
export * from './time/index.js';
export { castTo, implement, isInstance } from './type-tests.js';
export { UUID } from './uuid.js';

import { checkInt } from '../checks.js';
import { StringIndexOutOfBoundsException } from '../exceptions.js';
import { withJavaMessage } from '../java-message.js';
import { outOfBounds } from '../runtime-checks.js';

/** Refuses an index that is no character's. */
export function checkCharIndex(method: string, index: number, length: number): void {
  if (index >>> 0 === index && index < length) return;
  checkInt(method, 'index', index);
  refuse(method, outOfBounds(index, length));
}

/** Refuses a range that does not lie within a text. */
export function checkCharRange(method: string, begin: number, end: number, length: number): void {
  checkInt(method, 'begin', begin);
  checkInt(method, 'end', end);
  if (begin < 0 || begin > end || end > length)
    refuse(method, `Range [${begin}, ${end}) out of bounds for length ${length}`);
}

function refuse(method: string, problem: string): never {
  throw withJavaMessage(new StringIndexOutOfBoundsException(`${method}: ${problem}.`), problem);
}

import type { Node } from './javac/tree.js';

/**
 * How plain TypeScript can part from Java at one place:
 * - `wrap`: a whole number overflows, or a cast saturates
 * - `big`: a long passes 2⁵³
 * - `zero`: an int that plain code holds as -0 becomes a double
 * - `divide`: a whole number is divided by zero
 * - `index`: an index or a size is out of range
 * - `null`: null is unboxed or switched on
 * - `cast`: an object is cast to a class that it is not of
 */
export type Hazard = 'wrap' | 'big' | 'zero' | 'divide' | 'index' | 'null' | 'cast';

/** Names a hazard at one expression. It holds for as long as the Java file is unchanged. */
export function placeOf(node: Node): string {
  return `${node.file.name}:${node.start}-${node.end}`;
}

export function hazardAt(place: string, hazard: Hazard): string {
  return `${place}:${hazard}`;
}

/** Names the file to which a checking build adds a line for each hazard that it meets. */
export const PLACES_VARIABLE = 'STDLIB_PORT_PLACES';

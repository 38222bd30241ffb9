import type { NumberKind } from '../equality.js';

/** Holds the kind of a collection's numbers, so that the collection, its storage and its views can share it. */
export interface SharedKind {
  kind: NumberKind | null;
}

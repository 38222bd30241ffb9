import type { Node, SourceFile } from 'typescript-7/ast';
import { type Checker, type Type, TypeFlags } from 'typescript-7/sync';
import type { Explanation } from '../mistake.js';

/** A file under inspection. */
export interface Inspection {
  file: SourceFile;
  /** All of its nodes, in the order of the text. */
  nodes: Node[];
  checker: Checker;
}

export interface Finding extends Explanation {
  node: Node;
}

/** Finds one kind of mistake that Java refuses to compile, and that TypeScript allows. */
export type Rule = (inspection: Inspection) => Iterable<Finding>;

/** Each node with its type. One question for all is much quicker than one for each. */
export function withTypes<T extends Node>(checker: Checker, nodes: T[]): [T, Type][] {
  const types = nodes.length > 0 ? checker.getTypeAtLocation(nodes) : [];
  return nodes.map((node, i) => [node, types[i]]);
}

/** Whether a type, or any of its alternatives, has one of some flags. */
export function mayBe(type: Type, flags: TypeFlags): boolean {
  return type.isUnionType() ? type.getTypes().some((part) => mayBe(part, flags)) : (type.flags & flags) !== 0;
}

/** Whether a type is that of numbers, strings or booleans, and of nothing else. */
export function isPrimitive(type: Type): boolean {
  if (type.isUnionType()) return type.getTypes().every(isPrimitive);
  return mayBe(
    type,
    TypeFlags.NumberLike | TypeFlags.StringLike | TypeFlags.BooleanLike | TypeFlags.BigIntLike,
  );
}

// What the files of this folder share. They call each other through it, since Java's constructs nest in any order.
import type { Facts } from '../analysis/facts.js';
import type * as Java from '../javac/tree.js';
import type { Expression, Node, Statement } from '../tree/nodes.js';
import type { CommentSource } from './comments.js';

export interface Builder extends Facts {
  comments: CommentSource;
  /** The variables of patterns, each with what makes a use of it. */
  bindings: Map<Java.Sym, () => Expression>;
  /** For each class, the variable by which the classes in its current method know its `this`. */
  aliases: Map<Java.Sym, Java.Sym>;
  /** `wanted` is the type that the value is about to be given, which a raw `new` takes as its own. */
  expression(node: Java.Node, wanted?: Java.Type): Expression;
  statement(node: Java.Node): Statement;
  /** Statements, with the comments that lie among them between two offsets. */
  block(statements: Java.Node[], from: number, to: number): Node<'Block'>;
  class(node: Java.Of<'Class'>): Node<'Class'>;
}

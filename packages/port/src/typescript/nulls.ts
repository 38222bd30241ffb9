// Where JavaScript would carry on with null, Java throws.
import { callLibrary } from '../tree/make.js';
import type { Expression, Node } from '../tree/nodes.js';
import { isNeverNull } from '../tree/queries.js';

function guarded(guard: string, node: Expression): Expression {
  node.isAsserted = false;
  return { ...callLibrary(guard, node), type: node.type, origin: node.origin };
}

/** An expression that throws if it is null. */
export function required(node: Expression): Expression {
  return isNeverNull(node) ? node : guarded('notNull', node);
}

/** A call's receiver, to be followed by a dot. */
export function receiverOf({ receiver, defersNull }: Node<'Call'>): Expression {
  return defersNull ? guarded('deferNull', receiver as Expression) : (receiver as Expression);
}

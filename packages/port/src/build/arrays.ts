// The making of arrays.
import type * as Java from '../javac/tree.js';
import { elementOf, INT, innermost, isRaw, isVague, partsOf } from '../javac/types.js';
import type { Expression } from '../tree/nodes.js';
import type { Builder } from './builder.js';
import { value } from './conversions.js';
import { lineStarts } from './operators.js';

/** Java cannot make a generic array, so it makes a raw one and casts it. `wanted` tells what was meant. */
function meantType(node: Java.Of<'NewArray'>, wanted: Java.Type | undefined): Java.Type {
  const held = innermost(node.type);
  const isGeneric = (part: Java.Type) =>
    part.kind === 'variable' || (part.kind === 'class' && part.arguments.length > 0);
  const isStandIn = isRaw(held) || isVague(held);
  return isStandIn && wanted?.kind === 'array' && partsOf(wanted).some(isGeneric) ? wanted : node.type;
}

export function newArray(b: Builder, node: Java.Of<'NewArray'>, wanted?: Java.Type): Expression {
  const type = meantType(node, wanted);
  const { initializers, dimensions } = node;
  if (!initializers) return { kind: 'NewArray', sizes: dimensions.map((size) => value(b, size, INT)), type };
  const { each, closing } = b.comments.around(initializers, node.start, node.end);
  const items = initializers.map((item, i) => {
    const { leading, trailing } = each[i];
    return Object.assign(value(b, item, elementOf(type)), { leading: leading?.filter(Boolean), trailing });
  });
  return {
    kind: 'ArrayLiteral',
    items,
    breaks: lineStarts(initializers),
    closing: closing.filter(Boolean),
    type,
  };
}

// Makes Java's conversions explicit: promotion, boxing, unboxing and casts.
import type * as Java from '../javac/tree.js';
import {
  ancestors,
  BOOLEAN,
  BOXES,
  erasure,
  isObject,
  isPrimitive,
  isSubtype,
  langType,
  nameOf,
  primitiveOf,
} from '../javac/types.js';
import type { Expression } from '../tree/nodes.js';
import { isNull } from '../tree/queries.js';
import type { Builder } from './builder.js';

/** The primitive that a type is or boxes, if only by the bound of a type variable. */
export function unboxedType(type: Java.Type): Java.Primitive | undefined {
  return primitiveOf(type) ?? ancestors(type).map(primitiveOf).find(Boolean);
}

/** The type in which arithmetic on some types is done. */
export function promoted(...types: Java.Type[]): Java.Type {
  const kinds = types.map(unboxedType);
  return { kind: (['double', 'float', 'long'] as const).find((kind) => kinds.includes(kind)) ?? 'int' };
}

/** A value as one of another type, as an assignment or a cast would make it. */
export function convert(operand: Expression, type: Java.Type): Expression {
  const { type: from, origin } = operand;
  if (type.kind === 'void' || from === type) return operand;
  if (isPrimitive(type)) {
    if (isPrimitive(from))
      return from.kind === type.kind ? operand : { kind: 'Conversion', operand, type, origin };
    const held = unboxedType(from);
    if (held) return convert({ kind: 'Unbox', operand, type: { kind: held }, origin }, type);
    return convert(
      { kind: 'Cast', operand, type: langType(BOXES[type.kind as Java.Primitive]), origin },
      type,
    );
  }
  if (isPrimitive(from)) {
    const kind = primitiveOf(type) ?? (from.kind as Java.Primitive);
    const box = primitiveOf(type) ? type : langType(BOXES[kind]);
    return convert({ kind: 'Box', operand: convert(operand, { kind }), type: box, origin }, type);
  }
  if (isNull(operand)) return { ...operand, type };
  const isSame = from.kind === 'class' && type.kind === 'class' && type.symbol.typeParameters.length === 0;
  return isSame &&
    nameOf(from) !== '' &&
    nameOf(from) === nameOf(type) &&
    from.symbol.file === type.symbol.file
    ? operand
    : { kind: 'Upcast', operand, type, origin };
}

/** An expression whose TypeScript type does not include null. */
export function nonNull(b: Builder, node: Java.Node, wanted?: Java.Type): Expression {
  const built = b.expression(node, wanted);
  if (b.nulls.mayBeNull(node)) built.isAsserted = true;
  return built;
}

/** An expression as it is assigned, passed or returned. */
export function value(b: Builder, node: Java.Node, type: Java.Type, takesNull = false): Expression {
  return convert(takesNull || isObject(type) ? b.expression(node, type) : nonNull(b, node, type), type);
}

/** An expression as it is stored in a variable, or returned by a method. */
export function valueFor(
  b: Builder,
  node: Java.Node,
  slot: Java.Sym | undefined,
  type: Java.Type,
): Expression {
  return value(b, node, type, b.nulls.isNullable(slot));
}

export function condition(b: Builder, node: Java.Node): Expression {
  return value(b, node, BOOLEAN);
}

export function cast(b: Builder, { type, expression: inner }: Java.Of<'TypeCast'>): Expression {
  if (isPrimitive(type) || isPrimitive(inner.type) || inner.type.kind === 'null')
    return value(b, inner, type);
  const isMadeFor =
    inner.kind === 'NewArray' ? isSubtype(inner.type, erasure(type)) : /^(Lambda|MemberRef)/.test(inner.kind);
  if (isMadeFor) return value(b, inner, type);
  return { kind: 'Cast', operand: nonNull(b, inner), type };
}

// Variables and fields, each with the object that it belongs to.
import { isLifted } from '../analysis/shapes.js';
import * as Java from '../javac/tree.js';
import { isLocal, isStatic, isTypeName, newSymbol } from '../javac/types.js';
import { property, self, sequence, superKeyword, variable } from '../tree/make.js';
import type { Expression } from '../tree/nodes.js';
import { isEffectFree } from '../tree/queries.js';
import type { Builder } from './builder.js';
import { nonNull } from './conversions.js';

type Named = Java.Of<'Identifier' | 'MemberSelect'>;

export function named(b: Builder, node: Named): Expression {
  const { symbol, type } = node;
  if (node.kind === 'Identifier') {
    if (Java.isKeyword(node, 'this')) return self(type);
    if (Java.isKeyword(node, 'super')) return superKeyword(type);
    if (isLocal(symbol)) return b.bindings.get(symbol)?.() ?? { ...variable(symbol), type };
  } else {
    const { identifier, expression } = node;
    if (identifier === 'super') return superKeyword(type);
    if (identifier === 'this') return enclosingInstance(b, node, Java.symbolOf(expression) as Java.Sym);
    if (identifier === 'class') return { kind: 'ClassLiteral', named: expression.type, type };
    if (expression.type.kind === 'array') return { kind: 'Length', array: nonNull(b, expression), type };
  }
  if (isStatic(symbol)) return afterQualifier(b, node, { kind: 'FieldAccess', symbol, type, origin: node });
  const object = objectOf(b, node);
  return { kind: 'FieldAccess', object: object.kind === 'Super' ? self(object.type) : object, symbol, type };
}

/** A static member that is named through an object. Java works that out, and throws it away. */
export function afterQualifier(b: Builder, node: Named, member: Expression): Expression {
  if (node.kind === 'Identifier' || isTypeName(node.expression)) return member;
  const qualifier = b.expression(node.expression);
  return isEffectFree(qualifier) ? member : sequence(qualifier, member);
}

/** The object whose member is used. */
export function objectOf(b: Builder, node: Named): Expression {
  if (node.kind === 'MemberSelect') return nonNull(b, node.expression);
  return enclosingInstance(b, node, b.shapes.outerReachedBy(node) as Java.Sym);
}

/** The instance of an enclosing class, as it is reached from a node. */
export function enclosingInstance(b: Builder, node: Java.Node, owner: Java.Sym): Expression {
  let within = Java.enclosing(node, 'Class');
  let instance = self(within?.symbol.type);
  for (; within && within.symbol !== owner; within = Java.enclosing(within, 'Class')) {
    const around = within.symbol.owner as Java.Sym;
    instance = isLifted(within.symbol) ? property(instance, 'outer') : variable(aliasOf(b, around));
    instance.type = around.type;
  }
  return instance;
}

function aliasOf(b: Builder, owner: Java.Sym): Java.Sym {
  const alias = b.aliases.get(owner) ?? newSymbol('THIS_VARIABLE', 'outer', owner.type, { owner });
  b.aliases.set(owner, alias);
  return alias;
}

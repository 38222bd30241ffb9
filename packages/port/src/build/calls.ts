// Calls and `new`, with the overload that javac chose and each argument converted.
import { chainedCall, constructorsOf } from '../analysis/initialization.js';
import { createdClass } from '../analysis/shapes.js';
import * as Java from '../javac/tree.js';
import { isObject, isOwn, isStatic, parameterType } from '../javac/types.js';
import { array, self, superKeyword } from '../tree/make.js';
import type { Expression, Node } from '../tree/nodes.js';
import type { Builder } from './builder.js';
import { nonNull, value } from './conversions.js';
import { afterQualifier, enclosingInstance, objectOf } from './members.js';

type Invocation = Pick<Node<'Call'>, 'method' | 'signature' | 'arguments' | 'passesArray'>;

/** One of the course's own methods gets its variable arguments as the array that Java makes of them. */
export function packed(invocation: Invocation): Invocation {
  const { method, signature, passesArray, arguments: all } = invocation;
  if (passesArray !== false || !isOwn(method)) return invocation;
  const fixed = signature.parameters.length - 1;
  const rest = { ...array(all.slice(fixed), signature.parameters[fixed]), isVarArgs: true };
  return { ...invocation, arguments: [...all.slice(0, fixed), rest] };
}

function invocation(b: Builder, node: Java.Call, method = node.symbol): Invocation {
  const parameters = b.program.parametersOf(method);
  const passesArray = node.passesArray ?? (method.isVarArgs ? true : undefined);
  const values = node.arguments.map((argument, i) => {
    const isFixed = passesArray !== false || i < parameters.length - 1;
    const built = value(b, argument, parameterType(node, i), isFixed && b.nulls.isNullable(parameters[i]));
    const isTypedByLibrary = !isOwn(method) && isObject(parameterType(node, i)) && method.name !== 'equals';
    if (isTypedByLibrary && /^(contains|get|remove|indexOf|lastIndexOf)/.test(method.name))
      built.isAsserted = b.nulls.mayBeNull(argument);
    built.leading = b.comments.within(node.arguments[i - 1]?.end ?? argument.start, argument.start);
    return built;
  });
  return packed({ method, signature: node.signature, arguments: values, passesArray });
}

export function call(b: Builder, node: Java.Of<'MethodInvocation'>): Expression {
  const { symbol, methodSelect, type } = node;
  if (isStatic(symbol))
    return afterQualifier(b, methodSelect, { kind: 'Call', ...invocation(b, node), type, origin: node });
  const receiver = objectOf(b, methodSelect);
  return componentRead(b, receiver, symbol, type) ?? { kind: 'Call', receiver, ...invocation(b, node), type };
}

/** A call of an accessor that a record does not write out, which only reads the field. */
export function componentRead(
  { program }: Builder,
  object: Expression,
  method: Java.Sym,
  type: Java.Type,
): Expression | undefined {
  if (method.owner?.kind !== 'RECORD' || program.declarationOf(method)) return undefined;
  const isField = (member: Java.Node) => member.kind === 'Variable' && member.name === method.name;
  const found = program.membersOf(method.owner).find(isField) as Java.Of<'Variable'> | undefined;
  return found && { kind: 'FieldAccess', object, symbol: found.symbol, type };
}

/** A constructor's `this(…)` or `super(…)`. */
export function chained(b: Builder, node: Java.Of<'MethodInvocation'>): Node<'Call'> {
  const receiver = Java.isKeyword(node.methodSelect, 'this') ? self() : superKeyword();
  return { kind: 'Call', receiver, ...invocation(b, node), type: node.type, origin: node };
}

/** A raw `new Queue()` takes its type arguments from the variable that it goes into. */
function createdType(type: Java.Type, wanted: Java.Type | undefined): Java.Type {
  if (type.kind !== 'class' || wanted?.kind !== 'class' || type.arguments.length > 0) return type;
  const count = type.symbol.typeParameters.length;
  return count > 0 && wanted.arguments.length === count ? { ...type, arguments: wanted.arguments } : type;
}

export function creation(b: Builder, node: Java.Of<'NewClass'>, wanted?: Java.Type): Node<'New'> {
  const { classBody } = node;
  const outer = outerArgument(b, node);
  if (!classBody) return { kind: 'New', outer, ...invocation(b, node), type: createdType(node.type, wanted) };
  const inherited = chainedCall(constructorsOf(classBody)[0])?.symbol;
  return { kind: 'New', outer, ...invocation(b, node, inherited), body: b.class(classBody), type: node.type };
}

function outerArgument(b: Builder, node: Java.Of<'NewClass'>): Expression | undefined {
  const hasOuter = b.shapes.hasOuter(createdClass(node));
  if (!node.enclosingExpression)
    return hasOuter ? enclosingInstance(b, node, b.shapes.outerReachedBy(node) as Java.Sym) : undefined;
  const operand = nonNull(b, node.enclosingExpression);
  return { kind: 'NotNull', operand, type: operand.type, origin: node };
}

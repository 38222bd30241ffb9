// Uses of fields, and of the course's own methods and classes.
import { createdClass } from '../../analysis/shapes.js';
import type { ClassType, Of, Sym } from '../../javac/tree.js';
import { BOXES, has, isInterface, isOwn, isStatic, isString, primitiveOf } from '../../javac/types.js';
import { Refusal } from '../../problems.js';
import { fieldsOf, hasMember, hasRunTimeClass } from '../../tables/classes.js';
import { FIELDS } from '../../tables/members.js';
import { outOfReach } from '../../tables/out-of-reach.js';
import { apply, callLibrary, construct, literal, property, reference, self } from '../../tree/make.js';
import type { Expression, Node } from '../../tree/nodes.js';
import { rewrite } from '../../tree/walk.js';
import { receiverOf } from '../../typescript/nulls.js';
import { classReference, typeArguments } from '../../typescript/types.js';
import { type Context, eachFile } from '../context.js';

export const lowerMembers = eachFile((file, cx) =>
  rewrite(file, {
    FieldAccess: (node) => (isOwn(node.symbol) ? member(cx, node.object, node.symbol) : libraryField(node)),
    Call: (node) => call(cx, node),
    New: (node) => creation(cx, node),
    ClassLiteral: classLiteral,
  }),
);

function member({ shapes, names }: Context, object: Expression | undefined, symbol: Sym): Expression {
  if (!object && shapes.isFreestanding(symbol)) return reference(symbol);
  return property(object ?? reference(symbol.owner as Sym), names.of(symbol));
}

function libraryField({ symbol, object, origin }: Node<'FieldAccess'>): Expression {
  const owner = symbol.owner as Sym;
  const special = FIELDS[`${owner.name}.${symbol.name}`];
  if (special) return special();
  if (isStatic(symbol) && hasMember(owner, symbol.name, true))
    return property(classReference(owner, origin), symbol.name);
  if (object && fieldsOf(owner).includes(symbol.name)) return property(object, symbol.name);
  throw outOfReach(origin, owner, symbol);
}

function call(cx: Context, node: Node<'Call'>): Expression {
  const { method, receiver } = node;
  const isOfInterface =
    receiver?.kind === 'Super' && receiver.type.kind === 'class' && isInterface(receiver.type.symbol);
  const isFunction = receiver && isInterface(method.owner) && (isOfInterface || has(method, 'private'));
  if (isFunction) return apply(reference(method), [isOfInterface ? self() : receiver, ...node.arguments]);
  return apply(member(cx, receiver && receiverOf(node), method), node.arguments);
}

function creation(cx: Context, node: Node<'New'>): Expression {
  const { body, outer, origin } = node;
  const type = node.type as ClassType;
  const created = body ? createdClass(origin as Of<'NewClass'>) : type.symbol;
  if (!isOwn(node.method) && !body) throw outOfReach(origin, created);
  const args = outer && cx.shapes.hasOuter(created) ? [outer, ...node.arguments] : node.arguments;
  if (body) return construct({ kind: 'ClassExpression', body, type }, args);
  return construct(reference(created), args, typeArguments(cx, type, origin));
}

function classLiteral({ named, origin }: Node<'ClassLiteral'>): Expression {
  const primitive = named.kind === 'class' ? primitiveOf(named) : undefined;
  if (primitive || isString(named))
    return callLibrary('JavaClass.of', literal(primitive ? BOXES[primitive] : 'String'));
  if (
    named.kind === 'class' &&
    !isInterface(named.symbol) &&
    (isOwn(named.symbol) || hasRunTimeClass(named.symbol))
  )
    return callLibrary('JavaClass.of', classReference(named.symbol, origin));
  throw new Refusal(
    origin,
    'The class of an interface, an array or a primitive type cannot be translated.',
    'Use instanceof.',
  );
}

// Casts between reference types, `instanceof`, and the tests for null that Java makes by itself.
import { isPlainValue } from '../../analysis/boxes.js';
import { makesArray } from '../../analysis/flows.js';
import type { ClassType, Type } from '../../javac/tree.js';
import {
  ancestors,
  erasure,
  isObject,
  isOwn,
  isRaw,
  isSubtype,
  isVague,
  nameOf,
  partsOf,
} from '../../javac/types.js';
import { Refusal } from '../../problems.js';
import { isFunctionType } from '../../tables/classes.js';
import { apply, as, infix, keyword, library, literal, prefix } from '../../tree/make.js';
import type { Expression, Node } from '../../tree/nodes.js';
import { isNeverNull, isNull } from '../../tree/queries.js';
import { retyped, rewrite } from '../../tree/walk.js';
import { asFunction } from '../../typescript/functions.js';
import { required } from '../../typescript/nulls.js';
import { testFor } from '../../typescript/type-tests.js';
import { areSameType, classReference, isMarker, isUnknown, typeNode } from '../../typescript/types.js';
import { type Context, eachFile } from '../context.js';

const TYPEOF: Record<string, string> = {
  'java.lang.String': 'string',
  'java.lang.Integer': 'number',
  'java.lang.Long': 'bigint',
  'java.lang.Boolean': 'boolean',
};

export const lowerCasts = eachFile((file, cx) =>
  rewrite(file, {
    Upcast: (node) => upcast(cx, node),
    Cast: (node) => {
      const value = cast(cx, node);
      // A `new` has yet to be lowered, by its own type.
      return value.kind === 'New' ? value : retyped(value, node);
    },
    InstanceOf: (node) => instanceTest(cx, node),
    NotNull: ({ operand }) => required(operand),
  }),
);

function upcast(cx: Context, { operand, type, origin }: Node<'Upcast'>): Expression {
  const from = operand.type;
  if (isNull(operand)) return operand;
  if (nameOf(from) === 'java.math.BigDecimal' && nameOf(type) === 'java.lang.Number')
    throw new Refusal(
      origin,
      'A BigDecimal that is held as a Number cannot be translated.',
      'Keep it as a BigDecimal.',
    );
  if (
    nameOf(from) === 'java.util.stream.Stream.Builder' &&
    type.kind === 'class' &&
    isFunctionType(type.symbol)
  )
    throw new Refusal(
      origin,
      'A Stream.Builder that is held as a Consumer cannot be translated.',
      'Write builder::add.',
    );
  if (type.kind === 'class' && isFunctionType(type.symbol) && from.kind === 'class' && isOwn(from.symbol)) {
    if (!isNeverNull(operand) && origin && cx.nulls.mayBeNull(origin))
      throw new Refusal(
        origin,
        `An object that may be null cannot be translated as a ${type.symbol.name}.`,
        'Write it as a lambda.',
      );
    return asFunction(cx, operand, ancestors(from).find(({ symbol }) => symbol === type.symbol) as ClassType);
  }
  // Java only warns where a raw type meets a generic one.
  const isGeneric = partsOf(type).some(
    (part) => part.kind === 'variable' || (part.kind === 'class' && part.arguments.length > 0),
  );
  const isUnchecked = isRaw(from) && !isRaw(type) && isGeneric && operand.kind !== 'Lambda';
  return isUnchecked ? asserted(cx, operand, type, origin) : operand;
}

/** `operand as Type`, by way of `unknown` where TypeScript would see no likeness. */
function asserted(cx: Context, operand: Expression, type: Type, at: Expression['origin']): Expression {
  const target = typeNode(cx, type, at);
  if (isUnknown(target) || areSameType(cx, operand.type, type, at)) return operand;
  const [ours, theirs] = [erasure(operand.type), erasure(type)];
  const areAlike = isVague(ours) || isSubtype(ours, theirs) || isSubtype(theirs, ours);
  const isOfOtherArguments =
    ours.kind === 'class' && ours.arguments.some((each) => !isVague(each) || each.kind === 'variable');
  return as(
    areAlike && !isOfOtherArguments ? { ...operand, isAsserted: false } : as(operand, keyword('unknown')),
    target,
  );
}

function cast(cx: Context, node: Node<'Cast'>): Expression {
  const { operand, type, known, origin } = node;
  if (known === 'narrowed' && isSubtype(operand.type, type)) return operand;
  if (known === 'narrowed' && type.kind === 'class' && type.arguments.length === 0) return operand;
  const checked = erasure(type);
  const isSure =
    known ||
    node.proof?.mayFail === false ||
    isSubtype(erasure(operand.type), checked) ||
    isMadeAs(cx, node, checked);
  if (isSure) return asserted(cx, operand, type, origin);
  const test = testFor(cx, operand.type, type, origin);
  const value = { ...operand, isAsserted: false };
  if (typeof test === 'string')
    return apply(library('castTo'), [value, literal(test)], [typeNode(cx, type, origin)]);
  const isGeneric = type.kind !== 'class' || type.arguments.length > 0;
  return apply(
    library('cast'),
    [value, classReference(test, origin)],
    isGeneric ? [typeNode(cx, type, origin)] : undefined,
  );
}

/** Whether every array that can come to a cast was made as one of the type. */
function isMadeAs({ flows, program }: Context, node: Node<'Cast'>, type: Type): boolean {
  if (type.kind !== 'array' || node.operand.type.kind !== 'array') return false;
  const made = flows.arrays.filter(
    (each) => flows.groupOf(each) === flows.groupOf(node) && makesArray(each, program),
  );
  return made.length > 0 && made.every((each) => isSubtype(erasure(each.origin?.type ?? each.type), type));
}

function instanceTest(cx: Context, { operand, from, tested, origin }: Node<'InstanceOf'>): Expression {
  if (isObject(tested) || (isSubtype(from, erasure(tested)) && (isMarker(tested) || !isVague(from))))
    return infix(operand, '!==', literal(null));
  const test = testFor(cx, from, tested, origin);
  if (typeof test !== 'string') {
    // TypeScript will not test a string or a number, so `(Object) s` keeps its cast.
    const written = [origin, origin?.parent].find((each) => each?.kind === 'InstanceOf')?.expression;
    const isWidened = written?.kind === 'TypeCast' && isPlainValue(written.expression.type);
    const value = isWidened ? as(operand, keyword('unknown')) : operand;
    return infix(value, 'instanceof', classReference(test, origin));
  }
  if (test in TYPEOF) return infix(prefix('typeof', operand), '===', literal(TYPEOF[test]));
  return apply(library('isInstance'), [operand, literal(test)], [typeNode(cx, tested, origin)]);
}

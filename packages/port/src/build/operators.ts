// Operators and assignments, with their operands promoted.

import * as Java from '../javac/tree.js';
import { isNullLiteral } from '../javac/tree.js';
import { BOOLEAN, INT, isPrimitive, isString, STRING } from '../javac/types.js';
import { assign, literal } from '../tree/make.js';
import type { Expression } from '../tree/nodes.js';
import type { Builder } from './builder.js';
import { convert, nonNull, promoted, unboxedType, value, valueFor } from './conversions.js';

const SIGNS: Record<string, string> = {
  PLUS: '+',
  MINUS: '-',
  MULTIPLY: '*',
  DIVIDE: '/',
  REMAINDER: '%',
  LEFT_SHIFT: '<<',
  RIGHT_SHIFT: '>>',
  UNSIGNED_RIGHT_SHIFT: '>>>',
  AND: '&',
  OR: '|',
  XOR: '^',
  LESS_THAN: '<',
  GREATER_THAN: '>',
  LESS_THAN_EQUAL: '<=',
  GREATER_THAN_EQUAL: '>=',
  EQUAL_TO: '==',
  NOT_EQUAL_TO: '!=',
  CONDITIONAL_AND: '&&',
  CONDITIONAL_OR: '||',
  LOGICAL_COMPLEMENT: '!',
  BITWISE_COMPLEMENT: '~',
  UNARY_MINUS: '-',
};
/** Past this width, a concatenation keeps the line breaks that it had. */
const ONE_LINE = 90;

function operation(operator: string, left: Expression, right: Expression, origin: Java.Node): Expression {
  const isComparison = /^([<>]=?|[=!]=)$/.test(operator);
  const binary = (type: Java.Type, rightType = type): Expression => ({
    kind: 'Binary',
    operator,
    left: convert(left, type),
    right: convert(right, rightType),
    type: isComparison ? BOOLEAN : type,
    origin,
  });
  const kinds = [left, right].map(({ type }) => unboxedType(type));
  if (/^(<<|>>)/.test(operator)) return binary(promoted(left.type), INT);
  if (kinds.includes('boolean')) return binary(BOOLEAN);
  if (isComparison && kinds.every((kind) => kind === 'char')) return binary({ kind: 'char' });
  return binary(promoted(left.type, right.type));
}

export function binary(b: Builder, node: Java.Of<'Binary'>): Expression {
  if (isString(node.type)) return concatenation(b, node);
  const operator = SIGNS[node.operator];
  const sides = [node.leftOperand, node.rightOperand];
  const isIdentity =
    /^[=!]=$/.test(operator) && (!sides.some(({ type }) => isPrimitive(type)) || sides.some(isNullLiteral));
  const [left, right] = sides.map((side) => (isIdentity ? b.expression(side) : nonNull(b, side)));
  const between = b.comments.within(node.leftOperand.end, node.rightOperand.start);
  if (between) right.leading = between;
  if (isIdentity) return { kind: 'Binary', operator, left, right, type: BOOLEAN };
  // An Object that meets a primitive is cast to its box.
  const typed = (side: Expression, other: Expression) =>
    unboxedType(side.type) ? side : convert(side, other.type);
  return operation(operator, typed(left, right), typed(right, left), node);
}

function piecesOf(node: Java.Node): Java.Node[] {
  const pieces = [];
  let rest = node;
  for (; rest.kind === 'Binary' && isString(rest.type); rest = rest.leftOperand)
    pieces.unshift(...piecesOf(rest.rightOperand));
  return [rest, ...pieces];
}

function concatenation(b: Builder, node: Java.Of<'Binary'>): Expression {
  const pieces = piecesOf(node);
  const isLong = Java.sourceOf(node).replace(/\s*\n\s*/g, ' ').length > ONE_LINE;
  const breaks = isLong ? lineStarts(pieces) : [];
  return { kind: 'Concatenation', parts: pieces.map((piece) => b.expression(piece)), breaks, type: STRING };
}

/** The positions of the nodes that start a line, but for the first. */
export function lineStarts(nodes: Java.Node[]): number[] {
  const startsLine = (i: number) =>
    i > 0 && nodes[i].file.text.slice(nodes[i - 1].end, nodes[i].start).includes('\n');
  return [...nodes.keys()].filter(startsLine);
}

export function unary(b: Builder, node: Java.Of<'Unary'>): Expression {
  if (Java.targetOf(node)) {
    const form = node.operator.startsWith('POST') ? 'postfix' : 'prefix';
    return update(b, node, node.expression, node.operator.includes('INC') ? '+' : '-', literal(1), form);
  }
  const operand = value(b, node.expression, node.type);
  if (node.operator === 'UNARY_PLUS') return operand;
  return { kind: 'Unary', operator: SIGNS[node.operator], operand, type: node.type };
}

export function assignment(b: Builder, { variable, expression }: Java.Of<'Assignment'>): Expression {
  return assign(b.expression(variable), valueFor(b, expression, Java.symbolOf(variable), variable.type));
}

export function compoundAssignment(b: Builder, node: Java.Of<'CompoundAssignment'>): Expression {
  const isText = !unboxedType(node.variable.type);
  const amount = isText ? b.expression(node.expression) : nonNull(b, node.expression);
  return update(b, node, node.variable, SIGNS[node.operator.replace('_ASSIGNMENT', '')], amount, 'compound');
}

function update(
  b: Builder,
  origin: Java.Node,
  changed: Java.Node,
  operator: string,
  amount: Expression,
  form: 'compound' | 'prefix' | 'postfix',
): Expression {
  const { type } = changed;
  const current: Expression = { kind: 'Current', type, origin: changed };
  current.isAsserted = b.nulls.mayBeNull(changed);
  const next: Expression = unboxedType(type)
    ? operation(operator, current, amount, origin)
    : { kind: 'Concatenation', parts: [current, amount], breaks: [], type: STRING, origin };
  return { kind: 'Update', target: b.expression(changed), value: convert(next, type), form, type };
}

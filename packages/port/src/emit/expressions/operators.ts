// Writes Java's operators, with its promotions, its whole-number division and, where needed, its overflow.

import { constantOf } from '../../analysis/constants.js';
import { isNarrowedAway } from '../../analysis/literal-narrowing.js';
import { isNullLiteral } from '../../analysis/nulls.js';
import { descendants, isPure, type Node, type Of, symbolOf } from '../../javac/tree.js';
import { isPrimitive, isString, primitiveOf } from '../../javac/types.js';
import type { Context } from '../context.js';
import { typeText } from '../types.js';
import { isReal, type Kind, kindOf, nullChecked, operand, value } from './conversions.js';
import { expression } from './expressions.js';
import { mayHaveLiteralType } from './literals.js';
import { concatenation } from './text.js';

export const SIGNS: Record<string, string> = {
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
  EQUAL_TO: '===',
  NOT_EQUAL_TO: '!==',
  CONDITIONAL_AND: '&&',
  CONDITIONAL_OR: '||',
};
const LONG_SHIFTS: Record<string, string> = {
  '<<': 'longShiftLeft',
  '>>': 'longShiftRight',
  '>>>': 'longShiftRightUnsigned',
};

/** One arithmetic step. Its operands have been converted to its kind, all but the distance of a long's shift. */
export interface Step {
  place: Node;
  sign: string;
  kind: Kind;
  left: string;
  right: string;
  /** The right operand's value, if it is a constant. */
  known: bigint | undefined;
  /** Whether to wrap an int, whatever the evidence. */
  mustWrap?: boolean;
}

export function promoted(a: Kind, b: Kind = 'int'): Kind {
  return (['double', 'float', 'long', 'small'] as const).find((kind) => kind === a || kind === b) ?? 'int';
}

export function isShift(sign: string): boolean {
  return sign in LONG_SHIFTS;
}

/** The right operand of a step of this kind. */
export function rightOperand(cx: Context, node: Node, sign: string, kind: Kind): string {
  if (!isShift(sign)) return operand(cx, node, kind);
  const own = promoted(kindOf(cx, node));
  return own === 'long' && kind !== 'long'
    ? `${cx.library('toInt')}(${operand(cx, node, own)})`
    : operand(cx, node, own);
}

export function arithmetic(cx: Context, step: Step): string {
  const plain = `(${step.left} ${step.sign} ${step.right})`;
  if (step.kind === 'double') return plain;
  if (step.kind === 'float') return `${cx.global('Math')}.fround${plain}`;
  if (step.sign === '/' || step.sign === '%') return division(cx, step);
  if (step.kind === 'small') return plain;
  return step.kind === 'long' ? longArithmetic(cx, step, plain) : intArithmetic(cx, step, plain);
}

function intArithmetic(
  cx: Context,
  { place, sign, left, right, known, mustWrap }: Step,
  plain: string,
): string {
  if (sign === '>>>') return known !== undefined && known % 32n !== 0n ? plain : `(${plain} | 0)`;
  if (!'+-*'.includes(sign)) return plain;
  if (cx.isChecking)
    return sign === '*' ? cx.probe('product', place, left, right) : cx.probe('int', place, plain);
  if (!mustWrap && !cx.needs(place, 'wrap')) return plain;
  if (sign === '*') return `${cx.global('Math')}.imul(${left}, ${right})`;
  return !mustWrap && isWrappedAnyway(cx, place) ? plain : `(${plain} | 0)`;
}

/** A sum that is part of a longer sum, or meets a bit operator, needs no wrapping of its own. */
function isWrappedAnyway(cx: Context, { parent, kind }: Node): boolean {
  if (kind !== 'Binary' || parent.kind !== 'Binary' || parent.type.kind !== 'int') return false;
  return /^(PLUS|MINUS|MULTIPLY)$/.test(parent.operator)
    ? cx.needs(parent, 'wrap')
    : !/DIVIDE|REMAINDER/.test(parent.operator);
}

function longArithmetic(cx: Context, { place, sign, left, right, known }: Step, plain: string): string {
  if (isShift(sign)) {
    if (known === undefined || sign === '>>>') return `${cx.library(LONG_SHIFTS[sign])}(${left}, ${right})`;
    const shifted = `(${left} ${sign} ${known & 63n}n)`;
    return sign === '>>' || (left === '1n' && (known & 63n) < 63n)
      ? shifted
      : `${cx.library('toLong')}${shifted}`;
  }
  return '+-*'.includes(sign) ? wrappedLong(cx, place, plain) : plain;
}

function wrappedLong(cx: Context, place: Node, plain: string): string {
  if (cx.isChecking) return cx.probe('long', place, plain);
  return cx.needs(place, 'wrap') ? `${cx.library('toLong')}${plain}` : plain;
}

function division(cx: Context, { place, sign, kind, left, right, known, mustWrap }: Step): string {
  const isSafe = known !== undefined && known !== 0n && known !== -1n;
  const name = `${kind === 'int' ? 'int' : 'long'}${sign === '/' ? 'Div' : 'Rem'}`;
  const call = (a: string, b: string) => `${cx.library(name)}(${a}, ${b})`;
  if (cx.isChecking) {
    const divisor = cx.probe('divisor', place, right);
    return kind === 'int'
      ? cx.probe(sign === '/' ? 'quotient' : 'remainder', place, left, right)
      : cx.probe('long', place, call(left, divisor));
  }
  if (!isSafe && (cx.needs(place, 'divide') || cx.facts.exactness.wasMet(place, 'wrap'))) {
    const big = (text: string) => `${cx.global('BigInt')}(${text})`;
    return kind === 'small' ? `${cx.global('Number')}(${call(big(left), big(right))})` : call(left, right);
  }
  const plain = `(${left} ${sign} ${right})`;
  if (kind === 'int' && (mustWrap || cx.facts.exactness.mode === 'exact')) return `(${plain} | 0)`;
  return sign === '%' || kind === 'long' ? plain : `${cx.global('Math')}.trunc${plain}`;
}

/** An int, written so that it cannot be -0. */
export function wrappedInt(cx: Context, node: Node): string {
  if (node.kind === 'Binary' && /DIVIDE|REMAINDER|MULTIPLY/.test(node.operator))
    return binary(cx, node, true);
  if (node.kind === 'TypeCast' && isReal(kindOf(cx, node.expression)))
    return `${cx.library('toInt')}(${nullChecked(cx, node.expression)})`;
  return `(${nullChecked(cx, node)} | 0)`;
}

export function binary(cx: Context, node: Of<'Binary'>, mustWrap = false): string {
  const { leftOperand: a, rightOperand: b } = node;
  const sign = SIGNS[node.operator];
  if (isString(node.type)) return concatenation(cx, node);
  if (sign.endsWith('==')) return equality(cx, node, sign);
  if (primitiveOf(a.type) === 'boolean')
    return logic(cx, sign, operand(cx, a, 'boolean'), b, cx.comments.inline(a.end, b.start));
  if (node.type.kind === 'boolean') {
    const kind = comparedKind(cx, a, b);
    return `(${operand(cx, a, kind)} ${sign} ${operand(cx, b, kind)})`;
  }
  const kind = kindOf(cx, node);
  const [left, right] = [
    operand(cx, a, kind),
    cx.comments.inline(a.end, b.start) + rightOperand(cx, b, sign, kind),
  ];
  return arithmetic(cx, { place: node, sign, kind, left, right, known: constantOf(b), mustWrap });
}

/** `&` and `|` work out their right side even when the left has settled the matter. */
export function logic(cx: Context, sign: string, left: string, node: Node, comments = ''): string {
  const right = operand(cx, node, 'boolean');
  if (sign === '^') return `(${mayHaveLiteralType(cx, node) ? `(${left} as boolean)` : left} !== ${right})`;
  if (sign.length === 2) return `(${left} ${sign} ${comments}${right})`;
  const mayFail = descendants(node).some(
    (part) =>
      cx.needs(part, 'index') &&
      (part.kind === 'ArrayAccess' ||
        part.kind === 'MethodInvocation' ||
        (part.kind === 'Binary' && /DIVIDE|REMAINDER/.test(part.operator))),
  );
  if (isPure(node) && !mayFail) return `(${left} ${sign}${sign} ${right})`;
  return `[${left}, ${right}].${sign === '&' ? 'every' : 'some'}(${cx.global('Boolean')})`;
}

function comparedKind(cx: Context, a: Node, b: Node): Kind {
  const [left, right] = [kindOf(cx, a), kindOf(cx, b)];
  return left === right ? left : promoted(left, right);
}

function equality(cx: Context, node: Of<'Binary'>, sign: string): string {
  const { leftOperand: a, rightOperand: b } = node;
  if (primitiveOf(a.type) && primitiveOf(b.type) && (isPrimitive(a.type) || isPrimitive(b.type))) {
    const [truth, other] = b.kind === 'Literal' ? [b, a] : [a, b];
    if (truth.kind === 'Literal' && truth.type.kind === 'boolean') {
      const text = operand(cx, other, 'boolean');
      return (truth.value === 'true') === (sign === '===') ? text : `(!${text})`;
    }
    const kind = comparedKind(cx, a, b);
    return compared(cx, a, operand(cx, a, kind), sign, b, operand(cx, b, kind), kind);
  }
  const isValue = (side: Node) =>
    isString(side.type) || /^(int|long|short|char|float|double)$/.test(primitiveOf(side.type) ?? '');
  if (isValue(a) && isValue(b)) {
    cx.caution(
      node,
      `In Java, == on two ${isString(a.type) ? 'strings' : 'boxed numbers'} asks whether they are one object, but === compares their values.`,
      'Use equals if that is what is meant.',
    );
  }
  const side = (each: Node) => (isPrimitive(each.type) ? value(cx, each, each.type) : expression(cx, each));
  return isNullLiteral(a) || isNullLiteral(b)
    ? `(${side(a)} ${sign} ${side(b)})`
    : compared(cx, a, side(a), sign, b, side(b));
}

/** TypeScript rejects `1 === 2`. A variable's declaration is given a type for this, and all else gets one here. */
export function compared(
  cx: Context,
  a: Node,
  left: string,
  sign: string,
  b: Node,
  right: string,
  kind?: Kind,
): string {
  const isDeclared = (side: Node) => side.type.kind !== 'boolean' && symbolOf(side) !== undefined;
  const [isLeftLiteral, isRightLiteral] = [mayHaveLiteralType(cx, a), mayHaveLiteralType(cx, b)];
  const clashes =
    (isLeftLiteral && isRightLiteral && !isDeclared(a) && !isDeclared(b)) ||
    (isRightLiteral && isNarrowedAway(a, b)) ||
    (isLeftLiteral && isNarrowedAway(b, a));
  if (!clashes) return `(${left} ${sign} ${right})`;
  const type = typeText(cx, kind ? { kind: kind === 'small' ? 'int' : kind } : a.type, a);
  return `((${left} as ${type}) ${sign} ${right})`;
}

/** `!`, `~`, `+` and `-`. */
export function unary(cx: Context, node: Of<'Unary'>): string {
  const kind = kindOf(cx, node);
  const inner = operand(cx, node.expression, kind);
  if (node.operator === 'LOGICAL_COMPLEMENT') {
    const isEquals = node.expression.kind === 'MethodInvocation' && /^\([\w.[\]]+ === [^=]*\)$/.test(inner);
    return isEquals ? inner.replace(' === ', ' !== ') : `(!${inner})`;
  }
  if (node.operator === 'BITWISE_COMPLEMENT') return `(~${inner})`;
  if (node.operator === 'UNARY_PLUS') return kind === 'long' ? inner : `(+${inner})`;
  const plain = `(-${inner})`;
  if (kind === 'long') return wrappedLong(cx, node, plain);
  if (kind !== 'int') return plain;
  if (cx.isChecking) return cx.probe('int', node, plain);
  return cx.needs(node, 'wrap') ? `(${plain} | 0)` : plain;
}

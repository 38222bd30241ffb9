// Writes `=`, `+=` and `++`, with the cast that Java implies in the last two.
import { constantOf } from '../../analysis/constants.js';
import { isPure, type Node, type Of, symbolOf } from '../../javac/tree.js';
import { isPrimitive, isStatic, isString, primitiveOf } from '../../javac/types.js';
import type { Context } from '../context.js';
import { typeText } from '../types.js';
import { checkedIndex, element, flag } from './arrays.js';
import { type Kind, kindOf, narrow, nonNull, operand, valueFor, widen } from './conversions.js';
import { expression } from './expressions.js';
import { arithmetic, isShift, logic, promoted, rightOperand, SIGNS } from './operators.js';
import { textOf, textPart } from './text.js';

export function assignment(cx: Context, node: Of<'Assignment'>): string {
  const { variable } = node;
  const isFlag = variable.kind === 'ArrayAccess' && cx.facts.flags.isPacked(variable.expression);
  const assigned = () =>
    isFlag ? flag(cx, node.expression) : valueFor(cx, node.expression, symbolOf(variable), variable.type);
  if (variable.kind !== 'ArrayAccess') return `(${expression(cx, variable)} = ${assigned()})`;
  if (!cx.needs(variable, 'index')) return `(${element(cx, variable)} = ${assigned()})`;
  const array = nonNull(cx, variable.expression);
  const index = operand(cx, variable.index, 'int');
  if (cx.isChecking) return cx.probe('store', variable, array, index, assigned());
  return `${cx.library('setAt')}(${array}, ${index}, ${assigned()})`;
}

/** A variable or an element, spelled for its first use and for a second. Only the first has side effects, as `a[i++]` has. */
function targetTexts(cx: Context, target: Node, isReadAgain: boolean): [first: string, again: string] {
  const hold = (node: Node, text: string, base: string, isNeeded: boolean) => {
    if (!isNeeded || isPure(node)) return [text, text];
    const name = cx.temporary(
      base,
      typeText(cx, node.type.kind === 'char' ? { kind: 'int' } : node.type, node),
    );
    return [`(${name} = ${text})`, name];
  };
  if (target.kind === 'ArrayAccess') {
    const isChecked = cx.needs(target, 'index');
    const array = hold(target.expression, nonNull(cx, target.expression), 'array', isReadAgain || isChecked);
    const index = hold(target.index, operand(cx, target.index, 'int'), 'index', isReadAgain);
    return [
      `${array[0]}[${isChecked ? checkedIndex(cx, target, array[1], index[0]) : index[0]}]`,
      `${array[1]}[${index[1]}]`,
    ];
  }
  if (target.kind === 'MemberSelect' && !isStatic(target.symbol) && !isPure(target.expression)) {
    const [first, again] = hold(target.expression, nonNull(cx, target.expression), 'object', isReadAgain);
    const name = cx.facts.names.of(target.symbol);
    return [`${first}.${name}`, `${again}.${name}`];
  }
  const text = expression(cx, target);
  return [text, text];
}

/** Stands for the old value while the new one is written. */
const OLD = '\0';

/** Writes `x = next`. If `next` is just `plain`, such as `x + 1`, it writes the `short` form, such as `x++`. */
function update(
  cx: Context,
  target: Node,
  next: string,
  plain: string,
  short: (text: string) => string,
): string {
  const mark = cx.facts.nulls.mayBeNull(target) ? '!' : '';
  if (next === plain) return `(${short(targetTexts(cx, target, false)[0] + mark)})`;
  const [first, again] = targetTexts(cx, target, true);
  return `(${first} = ${next.replace(OLD, () => again + mark)})`;
}

function nextValue(
  cx: Context,
  place: Node,
  target: Node,
  sign: string,
  kind: Kind,
  right: string,
  known?: bigint,
): string {
  const own = kindOf(cx, target);
  const left = widen(cx, target, OLD, own, kind);
  return narrow(cx, place, arithmetic(cx, { place, sign, kind, left, right, known }), kind, own);
}

export function compoundAssignment(cx: Context, node: Of<'CompoundAssignment'>): string {
  const { variable, expression: amount } = node;
  const sign = SIGNS[node.operator.replace('_ASSIGNMENT', '')];
  const own = primitiveOf(variable.type);
  if (!own) {
    // JavaScript's += makes text of the same things, but for arrays and objects with a valueOf.
    const isSimple = isPrimitive(amount.type) || isString(amount.type);
    const right = isSimple && !cx.facts.nulls.mayBeNull(variable) ? textPart(cx, amount) : textOf(cx, amount);
    const next = isString(variable.type) ? `(${OLD} + ${right})` : `(\`\${${OLD}}\` + ${right})`;
    return update(cx, variable, next, `(${OLD} + ${right})`, (text) => `${text} += ${right}`);
  }
  if (own === 'boolean') {
    const next = logic(cx, sign, OLD, amount);
    const right = next.slice(`(${OLD} && `.length, -1);
    return update(
      cx,
      variable,
      next,
      `(${OLD} ${sign}${sign} ${right})`,
      (text) => `${text} ${sign}${sign}= ${right}`,
    );
  }
  const kind = promoted(kindOf(cx, variable), isShift(sign) ? 'int' : kindOf(cx, amount));
  const right = rightOperand(cx, amount, sign, kind);
  const next = nextValue(cx, node, variable, sign, kind, right, constantOf(amount));
  return update(cx, variable, next, `(${OLD} ${sign} ${right})`, (text) => `${text} ${sign}= ${right}`);
}

export function increment(cx: Context, node: Of<'Unary'>): string {
  const target = node.expression;
  const sign = node.operator.includes('INC') ? '+' : '-';
  const kind = promoted(kindOf(cx, target));
  const one = kind === 'long' ? '1n' : '1';
  const isPostfix = node.operator.startsWith('POST');
  const next = nextValue(cx, node, target, sign, kind, one);
  const plain = `(${OLD} ${sign} ${one})`;
  const short = (text: string) => (isPostfix ? `${text}${sign}${sign}` : `${sign}${sign}${text}`);
  if (!isPostfix || next === plain || node.parent.kind === 'ExpressionStatement')
    return update(cx, target, next, plain, short);
  const old = cx.temporary(
    'old',
    kindOf(cx, target) === 'small' ? 'number' : typeText(cx, target.type, node),
  );
  return `(${update(cx, target, next.replace(OLD, `(${old} = ${OLD})`), plain, short)}, ${old})`;
}

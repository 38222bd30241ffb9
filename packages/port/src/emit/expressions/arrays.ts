// Writes the making of arrays, and their elements.
import {
  childrenOf,
  descendants,
  type Node,
  type Of,
  sourceOf,
  symbolOf,
  type Type,
} from '../../javac/tree.js';
import { elementOf, innermost, isObject, isPrimitive, isRaw, nameOf } from '../../javac/types.js';
import type { Context } from '../context.js';
import { defaultValue, typeText } from '../types.js';
import { nonNull, operand, value } from './conversions.js';

const ROW_WIDTH = 100;
/** An element that the formatter would leave as it is. */
const SIMPLE_ELEMENT = /^([\w.]+|\(-[\w.]+\)|'(\\.|[^'\\])*'|"(\\.|[^"\\])*")$/;

export function element(cx: Context, node: Of<'ArrayAccess'>): string {
  const [array, index] = [nonNull(cx, node.expression), operand(cx, node.index, 'int')];
  if (!cx.needs(node, 'index')) return `${array}[${index}]`;
  return cx.isChecking ? cx.probe('load', node, array, index) : `${cx.library('at')}(${array}, ${index})`;
}

export function checkedIndex(cx: Context, node: Node, array: string, index: string): string {
  return cx.isChecking
    ? cx.probe('index', node, array, index)
    : `${cx.library('checkIndex')}(${array}, ${index})`;
}

/** Java cannot make a generic array, so it makes a raw one and casts it. `wanted` tells what was meant. */
function meantType(node: Of<'NewArray'>, wanted: Type | undefined): Type {
  const inner = innermost(node.type);
  const isStandIn = isRaw(inner) || isObject(inner) || nameOf(inner) === 'java.lang.Comparable';
  return wanted?.kind === 'array' && (isStandIn || node.parent.kind === 'TypeCast') ? wanted : node.type;
}

export function newArray(cx: Context, node: Of<'NewArray'>, wanted?: Type): string {
  const type = meantType(node, wanted);
  if (node.initializers) return arrayLiteral(cx, node, node.initializers, elementOf(type));
  const sizes = node.dimensions.map((size) => operand(cx, size, 'int'));
  if (cx.facts.flags.isPacked(node)) return `(new ${cx.global('Uint8Array')}(${sizes[0]}))`;
  const held = sizes.reduce(elementOf, type);
  const name = typeText(cx, held, node);
  if (sizes.length === 1 && !cx.needs(node, 'index')) {
    const fill = !isPrimitive(held) && isFilledAtOnce(node) ? '' : `.fill(${defaultValue(held)})`;
    return `new ${cx.global('Array')}<${name}>(${sizes[0]})${fill}`;
  }
  const made = `${cx.library('newArray')}${isPrimitive(held) ? '' : `<${name}>`}(${defaultValue(held)}, ${sizes.join(', ')})`;
  return cx.guarded(node, 'index', made);
}

/** Whether the next statement to use the array is a loop that sets every element. */
function isFilledAtOnce(node: Of<'NewArray'>): boolean {
  const holder = node.parent.kind === 'TypeCast' ? node.parent.parent : node.parent;
  const symbol =
    holder.kind === 'Variable'
      ? holder.symbol
      : holder.kind === 'Assignment'
        ? symbolOf(holder.variable)
        : undefined;
  const statement = holder.kind === 'Variable' ? holder : holder.parent;
  if (!symbol || statement.parent.kind !== 'Block') return false;
  const mentions = (part: Node) => descendants(part).some((each) => symbolOf(each) === symbol);
  const loop = childrenOf(statement.parent).find((other) => other.start >= statement.end && mentions(other));
  if (loop?.kind !== 'ForLoop' || !loop.condition || loop.initializer[0]?.kind !== 'Variable') return false;
  const i = loop.initializer[0].name;
  const header = [loop.initializer[0], loop.condition, ...loop.update]
    .map(sourceOf)
    .join(';')
    .replace(/\s/g, '');
  const limits = [sourceOf(node.dimensions[0]).replace(/\s/g, ''), `${symbol.name}.length`];
  const steps = loop.statement.kind === 'Block' ? loop.statement.statements : [loop.statement];
  const first = steps.find(mentions);
  const step = first?.kind === 'ExpressionStatement' ? first.expression : undefined;
  return (
    limits.some((limit) => header === `int${i}=0;${i}<${limit};${i}++`) &&
    step?.kind === 'Assignment' &&
    sourceOf(step.variable).replace('this.', '') === `${symbol.name}[${i}]` &&
    !mentions(step.expression) &&
    !descendants(loop).some(({ kind }) => kind === 'Break' || kind === 'Continue')
  );
}

function arrayLiteral(cx: Context, node: Node, items: Node[], type: Type): string {
  const texts = items.map((item) => value(cx, item, type));
  const startsLine = (i: number) =>
    i > 0 && node.file.text.slice(items[i - 1].end, items[i].start).includes('\n');
  const isLong = texts.join(', ').length > ROW_WIDTH;
  const isTable =
    texts.every((text) => SIMPLE_ELEMENT.test(text)) && (isLong || items.some((_, i) => startsLine(i)));
  const gapBefore = (i: number) =>
    cx.comments.inline(items[i - 1]?.end ?? node.start, items[i]?.start ?? node.end);
  if (!isTable)
    return `[${texts.map((text, i) => `${gapBefore(i)}${text},`).join('')}${gapBefore(items.length)}]`;

  const rows: { before: string; texts: string[] }[] = [];
  for (const [i, text] of texts.entries()) {
    const before = gapBefore(i);
    const last = rows.at(-1);
    const bare = text.replace(/^\((.*)\)$/, '$1');
    if (last && !before && !startsLine(i) && [...last.texts, bare].join(', ').length <= ROW_WIDTH)
      last.texts.push(bare);
    else rows.push({ before, texts: [bare] });
  }
  const written = rows.map(
    (row, i) => `${row.before || (i > 0 ? cx.rows.lineBreak : '')}${cx.rows.hide(row.texts.join(', '))},`,
  );
  return `[${written.join('')}${gapBefore(items.length)}]`;
}

/** The value of an element. One of a Uint8Array is 0 or 1, which will do as it is for a condition. */
export function elementValue(cx: Context, node: Of<'ArrayAccess'>): string {
  const isTested = node.parent.kind === 'If' || node.parent.kind === 'Unary';
  return cx.facts.flags.isPacked(node.expression) && !isTested
    ? `(${element(cx, node)} === 1)`
    : element(cx, node);
}

/** A boolean as a Uint8Array holds it. */
export function flag(cx: Context, node: Node): string {
  if (node.kind === 'Literal') return node.value === 'true' ? '1' : '0';
  return `(${operand(cx, node, 'boolean')} ? 1 : 0)`;
}

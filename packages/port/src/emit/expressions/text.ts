// Writes values as the text that Java would make of them.

import { constantText, type Node, type Of, type Sym, sourceOf, type Type } from '../../javac/tree.js';
import { ancestors, isObject, isOwn, isString, nameOf, primitiveOf } from '../../javac/types.js';
import { Refusal } from '../../problems.js';
import { printsItself } from '../../tables/classes.js';
import type { Context } from '../context.js';
import { isReal, nonNull, value } from './conversions.js';
import { expression } from './expressions.js';
import { isText, quoted, templateText } from './literals.js';

/** Past this width, a concatenation keeps the line breaks that it had. */
const ONE_LINE = 90;

/** Which real type the numbers behind a generic expression are, if it can be told. */
export function realKindOf(cx: Context, node: Node): string | undefined {
  const kinds = cx.facts.numbers.kindsOf(node);
  const [real] = [...kinds].filter(isReal);
  if (!real || kinds.size === 1) return real;
  cx.caution(
    node,
    'This prints an Integer in one place and a Double in another, and both are a number in TypeScript, so 2.0 would print as 2.',
    'Make the Double a String before it is passed here.',
  );
  return undefined;
}

function hasToString(cx: Context, type: Type): boolean {
  const declares = (symbol: Sym) =>
    isOwn(symbol)
      ? cx.facts.program
          .membersOf(symbol)
          .some(
            (member) =>
              member.kind === 'Method' &&
              member.symbol.overrides.some(({ name }) => name === 'toString') &&
              member.body,
          )
      : printsItself(symbol);
  return ancestors(type).some(({ symbol }) => declares(symbol));
}

/** An expression that a template string, or the library's `print`, turns into Java's text. */
export function textPart(cx: Context, node: Node): string {
  const primitive = primitiveOf(node.type);
  const { type } = node;
  if (isReal(primitive)) {
    if (type.kind === 'class' && (cx.facts.nulls.mayBeNull(node) || cx.needs(node, 'null')))
      return `${cx.library('Strings')}.valueOf(${expression(cx, node)}, '${primitive}')`;
    return `${cx.library(primitive === 'double' ? 'Double' : 'Float')}.toString(${expression(cx, node)})`;
  }
  if (primitive || isString(type) || type.kind === 'null') return expression(cx, node);
  if (node.kind === 'ConditionalExpression') {
    return `(${value(cx, node.condition, { kind: 'boolean' })} ? ${textPart(cx, node.trueExpression)} : ${textPart(cx, node.falseExpression)})`;
  }
  if (hasToString(cx, type)) return expression(cx, node);
  const real = type.kind === 'array' ? undefined : realKindOf(cx, node);
  const isGeneric =
    type.kind === 'variable' || isObject(type) || (type.kind === 'class' && type.symbol.kind === 'INTERFACE');
  if (!real && isGeneric && cx.facts.exactness.mode === 'plain') return expression(cx, node);
  return `${cx.library('Strings')}.valueOf(${expression(cx, node)}${real ? `, '${real}'` : ''})`;
}

function isAlwaysText(cx: Context, node: Node): boolean {
  if (isReal(primitiveOf(node.type))) return true;
  return (isString(node.type) || node.type.kind === 'char') && !cx.facts.nulls.mayBeNull(node);
}

/** An expression of type string. */
export function textOf(cx: Context, node: Node): string {
  const part = textPart(cx, node);
  return isAlwaysText(cx, node) || /^\w*Strings\.valueOf\(/.test(part) ? part : `\`\${${part}}\``;
}

/** An int that stands for a character, as in `indexOf`. */
export function characterOf(cx: Context, node: Node): string {
  return primitiveOf(node.type) === 'char'
    ? nonNull(cx, node)
    : `${cx.global('String')}.fromCodePoint(${nonNull(cx, node)})`;
}

function piecesOf(node: Node): Node[] {
  return node.kind === 'Binary' && isString(node.type)
    ? [...piecesOf(node.leftOperand), ...piecesOf(node.rightOperand)]
    : [node];
}

export function concatenation(cx: Context, node: Of<'Binary'>): string {
  const pieces = piecesOf(node);
  const isEmpty = (piece: Node) => piece.kind === 'Literal' && piece.value === '';
  const full = pieces.filter((piece) => !isEmpty(piece));
  if (full.length === 1) return textOf(cx, full[0]);
  // Null joins a string as "null", so one sure string among the first two is enough.
  const isSure = (piece: Node) =>
    isString(piece.type) && (piece.kind !== 'ArrayAccess' || cx.facts.exactness.mode === 'plain');
  if (
    !pieces.some(isText) &&
    pieces.every((piece) => isAlwaysText(cx, piece)) &&
    pieces.slice(0, 2).some(isSure)
  ) {
    return `(${pieces.map((piece) => textPart(cx, piece)).join(' + ')})`;
  }
  const isLong = sourceOf(node).replace(/\s*\n\s*/g, ' ').length > ONE_LINE;
  const lines: Node[][] = [];
  for (const [i, piece] of full.entries()) {
    if (i === 0 || (isLong && node.file.text.slice(full[i - 1].end, piece.start).includes('\n')))
      lines.push([]);
    lines[lines.length - 1].push(piece);
  }
  return lines.length === 0 ? "''" : `(${lines.map((line) => template(cx, line)).join(' + ')})`;
}

function template(cx: Context, pieces: Node[]): string {
  const literals = pieces.filter((piece): piece is Of<'Literal'> => isText(piece));
  if (literals.length === pieces.length) {
    const source = pieces[0].file.text.slice(pieces[0].start, pieces[pieces.length - 1].end);
    return quoted(literals.map((piece) => piece.value).join(''), source);
  }
  const parts = pieces.map((piece) =>
    piece.kind === 'Literal' && isText(piece) ? templateText(piece) : `\${${textPart(cx, piece)}}`,
  );
  // "$" and "{" must not meet.
  const kept = parts.map((part, i) =>
    part.startsWith('{') && parts[i - 1]?.endsWith('$') ? `\\${part}` : part,
  );
  return `\`${kept.join('')}\``;
}

/** The arguments of `printf` or `format`. A double that meets `%s` is made text first. */
export function formatArguments(cx: Context, args: Node[], passesArray: boolean | undefined): string {
  const [format, ...values] = args;
  if (passesArray) return `${nonNull(cx, format)}, ...${nonNull(cx, values[0])}`;
  const known = piecesOf(format)
    .map((piece) => constantText(piece) ?? '1')
    .join('');
  const conversions: string[] = [];
  let [next, last] = [0, 0];
  for (const [, position, flags, letter] of known.matchAll(/%(?:(\d+)\$)?([-#+ 0,(<]*)[\d.]*([a-zA-Z%])/g)) {
    if (letter === '%' || letter === 'n') continue;
    last = position ? Number(position) - 1 : flags.includes('<') ? last : next++;
    conversions[last] = (conversions[last] ?? '') + letter.toLowerCase();
  }
  const written = values.map((each, i) => {
    if (/^s+$/.test(conversions[i] ?? '')) return textPart(cx, each);
    if (nameOf(each.type) === 'java.math.BigDecimal') {
      throw new Refusal(
        each,
        'A BigDecimal can be formatted only with %s.',
        'Round it with setScale, or format its doubleValue().',
      );
    }
    const bits = { byte: '0xff', short: '0xffff' }[primitiveOf(each.type) as string];
    if (/^[xo]+$/.test(conversions[i] ?? '') && bits) return `(${nonNull(cx, each)} & ${bits})`;
    return /[xoh]/.test(conversions[i] ?? '') ? value(cx, each, each.type, true) : expression(cx, each);
  });
  return [nonNull(cx, format), ...written].join(', ');
}

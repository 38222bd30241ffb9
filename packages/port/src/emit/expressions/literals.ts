// Writes literals as they were spelled, where TypeScript can.
import { type Node, type Of, sourceOf, symbolOf } from '../../javac/tree.js';
import { isString } from '../../javac/types.js';
import type { Context } from '../context.js';

const ESCAPES: Record<string, string> = {
  '\n': '\\n',
  '\t': '\\t',
  '\r': '\\r',
  '\b': '\\b',
  '\f': '\\f',
  '\\': '\\\\',
};

export function literal(cx: Context, node: Of<'Literal'>): string {
  const { type, value = 'null' } = node;
  if (isTextBlock(node)) return `\`${templateText(node)}\``;
  if (isText(node)) return quoted(value, sourceOf(node));
  if (type.kind === 'boolean' || type.kind === 'null') return value;
  const digits = numeral(node);
  if (type.kind === 'float')
    return Number(digits.replaceAll('_', '')) === Number(value)
      ? digits
      : `${cx.global('Math')}.fround(${digits})`;
  const isBig = type.kind === 'long' && !cx.facts.longs.isSmall(node);
  const text = isBig ? `${digits}n` : digits;
  if (text.startsWith('-')) return `(${text})`;
  // Such as 0xff000000, whose top bit is Java's sign.
  if (!value.startsWith('-')) return text;
  if (type.kind === 'int') return `(${text} | 0)`;
  return isBig ? `${cx.library('toLong')}(${text})` : `(${value})`;
}

function numeral(node: Of<'Literal'>): string {
  const source = sourceOf(node).replace(/_+/g, '_');
  const value = node.value as string;
  if (node.type.kind === 'float' || node.type.kind === 'double') {
    const digits = source.replace(/[fd]$/i, '');
    const isPlain =
      !/^0[\dx_]/i.test(digits) &&
      (node.type.kind === 'double' || Math.fround(Number(digits)) === Number(value));
    return isPlain ? digits : String(Number(value));
  }
  const digits = source.replace(/l$/i, '').replace(/^0_?(?=\d)/, '0o');
  return /^\d\w*$/.test(digits) ? digits : value;
}

export function isText(node: Node): boolean {
  return node.kind === 'Literal' && (node.type.kind === 'char' || isString(node.type));
}

function isTextBlock(node: Node): boolean {
  return node.file.text.startsWith('"""', node.start);
}

/** What cannot be seen is spelled out, and so is all beyond ASCII if the original did that. */
function escaped(text: string, source: string): string {
  const hidden = source.includes('\\u') ? /[^ -[\]-~]/g : /[\\\p{C}\p{Zl}\p{Zp}\u00a0]/gu;
  const spell = (unit: string) => ESCAPES[unit] ?? `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(hidden, (found) => found.split('').map(spell).join(''));
}

export function quoted(text: string, source = ''): string {
  if (text === '\0') return "'\\0'";
  const mark = text.split("'").length > text.split('"').length ? '"' : "'";
  return mark + escaped(text, source).replaceAll(mark, `\\${mark}`) + mark;
}

/** A string or a character, as part of a template string. */
export function templateText(node: Of<'Literal'>): string {
  const lines = isTextBlock(node) ? (node.value as string).split('\n') : [node.value as string];
  return lines.map((line) => escaped(line, sourceOf(node)).replace(/`|\$(?=\{)/g, '\\$&')).join('\n');
}

/** Whether TypeScript may type an expression as one value, such as `3`, and then forbid comparing it with another. */
export function mayHaveLiteralType(cx: Context, node: Node, seen: Node[] = []): boolean {
  if (seen.includes(node)) return false;
  const check = (part: Node) => mayHaveLiteralType(cx, part, [...seen, node]);
  if (node.kind === 'Literal') return node.type.kind !== 'null';
  if (node.kind === 'Unary' || node.kind === 'TypeCast' || node.kind === 'Assignment')
    return check(node.expression);
  if (node.kind === 'ConditionalExpression') return check(node.trueExpression) && check(node.falseExpression);
  if (node.kind === 'SwitchExpression') return true;
  if (node.kind === 'Binary') {
    return (
      (node.type.kind === 'boolean' &&
        /AND|OR/.test(node.operator) &&
        (check(node.leftOperand) || check(node.rightOperand))) ||
      (isString(node.type) && check(node.leftOperand) && check(node.rightOperand))
    );
  }
  const symbol = symbolOf(node);
  if (!symbol || symbol.kind === 'PARAMETER') return false;
  const { program } = cx.facts;
  if (node.type.kind === 'boolean') return true;
  return !program.isWritten(symbol) && program.inflowsOf(symbol).some(check);
}

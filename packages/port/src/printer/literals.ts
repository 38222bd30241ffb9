import type { Node } from '../tree/nodes.js';

const ESCAPES: Record<string, string> = {
  '\n': '\\n',
  '\t': '\\t',
  '\r': '\\r',
  '\b': '\\b',
  '\f': '\\f',
  '\\': '\\\\',
};

/** What cannot be seen is spelled out, and so is all beyond ASCII if the original did that. */
function escaped(text: string, isAscii = false): string {
  const hidden = isAscii ? /[^ -[\]-~]/g : /[\\\p{C}\p{Zl}\p{Zp}\u00a0]/gu;
  const spell = (unit: string) => ESCAPES[unit] ?? `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(hidden, (found) => found.split('').map(spell).join(''));
}

export function quoted(text: string, isAscii = false): string {
  if (text === '\0') return "'\\0'";
  const mark = text.split("'").length > text.split('"').length ? '"' : "'";
  return mark + escaped(text, isAscii).replaceAll(mark, `\\${mark}`) + mark;
}

/** A string or a character, as part of a template string. */
export function templateText({ value, isTextBlock, isAscii }: Node<'Literal'>): string {
  const lines = isTextBlock ? String(value).split('\n') : [String(value)];
  return lines.map((line) => escaped(line, isAscii).replace(/`|\$(?=\{)/g, '\\$&')).join('\n');
}

export function literalText(node: Node<'Literal'>): string {
  const { value, digits } = node;
  if (typeof value === 'string')
    return node.isTextBlock ? `\`${templateText(node)}\`` : quoted(value, node.isAscii);
  if (typeof value === 'bigint') return `${digits ?? value}n`;
  return digits ?? (Object.is(value, -0) ? '-0' : String(value));
}

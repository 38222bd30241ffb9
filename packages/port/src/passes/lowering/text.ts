// Joined text becomes a template string.
import { isPrimitive, isString } from '../../javac/types.js';
import { infix, template } from '../../tree/make.js';
import type { Expression, Node } from '../../tree/nodes.js';
import { isNeverNull } from '../../tree/queries.js';
import { rewrite } from '../../tree/walk.js';
import { isAlwaysString, textOf, textPart } from '../../typescript/text.js';
import { type Context, eachFile } from '../context.js';

export const lowerConcatenations = eachFile((file, cx) =>
  rewrite(file, { Concatenation: (node) => joined(cx, node) }),
);

function joined(cx: Context, { parts, breaks }: Node<'Concatenation'>): Expression {
  const [first, second] = parts;
  if (first.kind === 'Current' && isString(first.type)) {
    const isPlain = isNeverNull(first) && isPrimitive(second.type);
    const added =
      second.kind === 'Infix' || second.kind === 'Template'
        ? second
        : (isPlain ? textPart : textOf)(cx, second);
    return infix(first, '+', added);
  }
  const lines = [0, ...breaks].map((start, i) => line(cx, parts.slice(start, breaks[i])));
  return lines.reduce((left, right) => infix(left, '+', right));
}

function line(cx: Context, parts: Expression[]): Expression {
  const isText = (part: Expression) => part.kind === 'Literal' && typeof part.value === 'string';
  if (parts.length === 1) return textOf(cx, parts[0]);
  const readsBestAdded = parts.every(isAlwaysString) && (parts.every(isText) || !parts.some(isText));
  if (readsBestAdded) return parts.reduce((left, right) => infix(left, '+', right));
  const written = parts.filter((part) => part.kind !== 'Literal' || part.value !== '');
  return written.length === 1
    ? textOf(cx, written[0])
    : template(...written.map((part) => textPart(cx, part)));
}

// The numbers whose digits would mean something else in TypeScript.
import { callGlobal, callLibrary, infix, literal } from '../../tree/make.js';
import type { Expression, Node } from '../../tree/nodes.js';
import { rewrite } from '../../tree/walk.js';
import { eachFile } from '../context.js';

export const lowerLiterals = eachFile((file) => rewrite(file, { Literal: lowered }));

function lowered(node: Node<'Literal'>): Expression | undefined {
  const { value, digits, type } = node;
  if (typeof value === 'bigint' && node.isSmall) return { ...node, value: Number(value) };
  if (!digits) return undefined;
  const written = { ...literal(value, { kind: 'none' }), digits };
  // The top bit of 0xff000000 is Java's sign.
  if (Number(value) < 0)
    return typeof value === 'bigint' ? callLibrary('toLong', written) : infix(written, '|', literal(0));
  const meant = Number(digits.replaceAll('_', ''));
  if (type.kind !== 'float' || meant === value) return undefined;
  return Math.fround(meant) === value ? callGlobal('Math.fround', written) : { ...node, digits: undefined };
}

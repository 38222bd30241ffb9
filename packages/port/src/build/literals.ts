// Literals keep their spelling, where TypeScript has it too.
import { type Of, sourceOf } from '../javac/tree.js';
import { literal } from '../tree/make.js';
import type { Node } from '../tree/nodes.js';

export function buildLiteral(node: Of<'Literal'>): Node<'Literal'> {
  const { type, value = '' } = node;
  const source = sourceOf(node);
  switch (type.kind) {
    case 'null':
      return literal(null, type);
    case 'boolean':
      return literal(value === 'true', type);
    case 'float':
    case 'double':
      return { ...literal(Number(value), type), digits: realDigits(source) };
    case 'int':
    case 'long': {
      const digits = source
        .replace(/_+/g, '_')
        .replace(/l$/i, '')
        .replace(/^0_?(?=\d)/, '0o');
      return {
        ...literal(type.kind === 'int' ? Number(value) : BigInt(value), type),
        digits: /^\d\w*$/.test(digits) ? digits : undefined,
      };
    }
    default:
      return {
        ...literal(value, type),
        isTextBlock: source.startsWith('"""'),
        isAscii: source.includes('\\u'),
      };
  }
}

function realDigits(source: string): string | undefined {
  const digits = source.replace(/_+/g, '_').replace(/[fd]$/i, '');
  return /^(0[\dx_]|-)/i.test(digits) ? undefined : digits;
}

// TypeScript gives `const n = 3` the type 3, and then rejects `n === 4`.
import { type Node, symbolOf } from '../javac/tree.js';
import { isString } from '../javac/types.js';
import type { Program } from './program.js';

/** Whether TypeScript may type an expression as one value, or as a few. */
export function mayHaveLiteralType(program: Program, node: Node, seen: Node[] = []): boolean {
  if (seen.includes(node)) return false;
  const check = (part: Node) => mayHaveLiteralType(program, part, [...seen, node]);
  switch (node.kind) {
    case 'Literal':
      return node.type.kind !== 'null';
    case 'Unary':
    case 'TypeCast':
    case 'Assignment':
      return check(node.expression);
    case 'ConditionalExpression':
      return check(node.trueExpression) && check(node.falseExpression);
    case 'Binary':
      if (isString(node.type)) return check(node.leftOperand) && check(node.rightOperand);
      return (
        node.type.kind === 'boolean' &&
        /AND|OR/.test(node.operator) &&
        (check(node.leftOperand) || check(node.rightOperand))
      );
  }
  const symbol = symbolOf(node);
  if (!symbol) return false;
  if (node.type.kind === 'boolean') return true;
  return symbol.kind !== 'PARAMETER' && !program.isWritten(symbol) && program.inflowsOf(symbol).some(check);
}

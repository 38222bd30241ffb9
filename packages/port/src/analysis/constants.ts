// Works out the whole numbers that are known without running the program.
import { constantText, type Node } from '../javac/tree.js';
import type { Program } from './program.js';

const BITS: Record<string, number> = { byte: 8, short: 16, char: 16, int: 32, long: 64 };

const OPERATIONS: Record<string, (a: bigint, b: bigint, bits: bigint) => bigint | undefined> = {
  PLUS: (a, b) => a + b,
  MINUS: (a, b) => a - b,
  MULTIPLY: (a, b) => a * b,
  DIVIDE: (a, b) => (b ? a / b : undefined),
  REMAINDER: (a, b) => (b ? a % b : undefined),
  LEFT_SHIFT: (a, b, bits) => a << (b & (bits - 1n)),
  RIGHT_SHIFT: (a, b, bits) => a >> (b & (bits - 1n)),
  AND: (a, b) => a & b,
  OR: (a, b) => a | b,
  XOR: (a, b) => a ^ b,
};

/** An integral expression's value. Given the program, it also looks through locals that never change. */
export function constantOf(node: Node, program?: Program): bigint | undefined {
  const value = unwrappedConstantOf(node, program);
  if (value === undefined) return undefined;
  return node.type.kind === 'char' ? BigInt.asUintN(16, value) : BigInt.asIntN(BITS[node.type.kind], value);
}

/** The same, before the last step has wrapped round. */
export function unwrappedConstantOf(node: Node, program?: Program): bigint | undefined {
  if (!(node.type?.kind in BITS)) return undefined;

  const text = constantText(node);
  if (text !== undefined) return BigInt(node.type.kind === 'char' ? text.charCodeAt(0) : text);
  const local = program?.fixedLocal(node);
  if (local) {
    const declaration = program?.declarationOf(local);
    const initializer = declaration?.kind === 'Variable' ? declaration.initializer : undefined;
    return initializer && constantOf(initializer, program);
  }
  if (node.kind === 'TypeCast') return constantOf(node.expression, program);
  if (node.kind === 'Unary') {
    const value = constantOf(node.expression, program);
    if (value === undefined) return undefined;
    return { UNARY_MINUS: -value, UNARY_PLUS: value, BITWISE_COMPLEMENT: ~value }[node.operator];
  }
  if (node.kind !== 'Binary') return undefined;
  const right = constantOf(node.rightOperand, program);
  const left = right === undefined ? undefined : constantOf(node.leftOperand, program);
  if (left === undefined || right === undefined) return undefined;
  return OPERATIONS[node.operator]?.(left, right, BigInt(BITS[node.type.kind]));
}

export function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

// Decides where plain code will do, and where Java's overflow or exception has to be spelled out.

import { type Hazard, hazardAt, placeOf } from '../hazards.js';
import {
  constantText,
  descendants,
  enclosing,
  isComparison,
  type Node,
  type Of,
  symbolOf,
  targetOf,
} from '../javac/tree.js';
import { isLibrary, isOwn, nameOf, partsOf, primitiveOf } from '../javac/types.js';
import { constantOf, magnitude, unwrappedConstantOf } from './constants.js';
import type { Program } from './program.js';

/** `plain` spells only the evident and the given places exactly. `checking` is exact, and notes such places. */
export type Mode = 'plain' | 'exact' | 'checking';

const GUARDS: Hazard[] = ['divide', 'index', 'null', 'cast'];
/** What a program that catches each exception depends on. */
const CAUGHT: Record<string, Hazard[]> = {
  ArithmeticException: ['divide'],
  IndexOutOfBoundsException: ['index'],
  ArrayIndexOutOfBoundsException: ['index'],
  StringIndexOutOfBoundsException: ['index'],
  NegativeArraySizeException: ['index'],
  NullPointerException: ['null'],
  ClassCastException: ['cast'],
  RuntimeException: GUARDS,
  Exception: GUARDS,
  Throwable: GUARDS,
};
const BIT_OPERATOR = /^(AND|OR|XOR|.*_SHIFT)(_ASSIGNMENT)?$/;
/** The multipliers of well-known hash functions. */
const HASH_FACTORS = [31n, 33n, 37n, 131n, 65599n];

export class Exactness {
  readonly #caught = new Map<Node, Set<Hazard>>();

  constructor(
    readonly program: Program,
    readonly mode: Mode,
    readonly places: ReadonlySet<string>,
  ) {
    for (const node of program.nodes) if (node.kind === 'Try') this.#noteCaught(node);
  }

  /** Whether a hazard must be dealt with at a node. */
  needs(node: Node, hazard: Hazard): boolean {
    if (this.mode !== 'plain' || this.wasMet(node, hazard) || this.#caught.get(node)?.has(hazard))
      return true;
    if (hazard === 'wrap') return this.#evidentlyWraps(node);
    return (
      hazard === 'divide' && node.kind === 'Binary' && constantOf(node.rightOperand, this.program) === 0n
    );
  }

  /** Whether a run has met a hazard at a node. */
  wasMet(node: Node, hazard: Hazard): boolean {
    return this.places.size > 0 && this.places.has(hazardAt(placeOf(node), hazard));
  }

  #noteCaught(node: Of<'Try'>): void {
    const names = node.catches.flatMap(({ parameter }) => partsOf(parameter.symbol.type).map(nameOf));
    const hazards = names.flatMap((name) => CAUGHT[name.replace('java.lang.', '')] ?? []);
    if (hazards.length === 0) return;
    for (const reached of this.program.reachedFrom(node.block)) {
      this.#caught.set(reached, new Set([...(this.#caught.get(reached) ?? []), ...hazards]));
    }
  }

  #evidentlyWraps(node: Node): boolean {
    const bits = primitiveOf(node.type) === 'long' ? 64 : 32;
    const known = unwrappedConstantOf(node, this.program);
    if (known !== undefined) return BigInt.asIntN(bits, known) !== known;
    if (node.kind === 'TypeCast') return isBeyondInt(node.expression) || isClock(node.expression);
    if (node.kind !== 'Binary' && node.kind !== 'CompoundAssignment') return false;
    const operands =
      node.kind === 'Binary' ? [node.leftOperand, node.rightOperand] : [node.variable, node.expression];
    const constants = operands.flatMap((operand) => constantOf(operand, this.program) ?? []).map(magnitude);
    const isProduct = node.operator.startsWith('MULTIPLY');
    if (!isProduct && !/^(PLUS|MINUS)/.test(node.operator)) return false;
    const large = 2n ** BigInt(isProduct ? bits / 2 + 4 : bits - 2);
    if (constants.some((value) => value >= large && !/^10*$/.test(String(value)))) return true;
    if (this.#isHashing(node)) return true;
    if (isProduct)
      return (
        isBitOperand(node) || (constants.some((value) => HASH_FACTORS.includes(value)) && feedsItself(node))
      );
    return operands.some((operand) => operand.kind === 'Binary' && this.#evidentlyWraps(operand));
  }

  /** Whether it is a step in working out a hash code, and not one that a remainder keeps small. */
  #isHashing(node: Node): boolean {
    let top = node;
    while (top.parent.kind === 'Binary' && !isComparison(top.parent)) {
      if (top.parent.operator === 'REMAINDER') return callsHashCode(node);
      top = top.parent;
    }
    if (top.parent.kind === 'ArrayAccess' || top.parent.kind === 'MethodInvocation') return false;
    const name =
      top.parent.kind === 'Variable'
        ? top.parent.name
        : symbolOf(targetOf(top) ?? targetOf(top.parent))?.name;
    return (
      enclosing(node, 'Method')?.symbol.name === 'hashCode' || /hash/i.test(name ?? '') || callsHashCode(node)
    );
  }

  /** Whether plain code could evidently hold an int as -0, as after `-1 / 2` or `-4 % 2`. */
  mayBeMinusZero(node: Node, isDirect = true): boolean {
    const known = constantOf(node, this.program);
    if (known) return false;
    if (node.kind === 'Unary') return isDirect && node.operator === 'UNARY_MINUS';
    if (node.kind === 'TypeCast')
      return /double|float/.test(node.expression.type.kind) && this.#mayBeNegative(node.expression, false);
    if (node.kind === 'Binary') {
      const { operator, leftOperand, rightOperand } = node;
      if (operator === 'REMAINDER') return this.#mayBeNegative(leftOperand, isDirect);
      const isNegative = (operand: Node) => this.#mayBeNegative(operand, isDirect && operator === 'DIVIDE');
      if (operator === 'DIVIDE') return isNegative(leftOperand) || isNegative(rightOperand);
      const mayBeZero = (operand: Node) => !constantOf(operand, this.program);
      return (
        isDirect &&
        operator === 'MULTIPLY' &&
        ((isNegative(leftOperand) && mayBeZero(rightOperand)) ||
          (isNegative(rightOperand) && mayBeZero(leftOperand)))
      );
    }
    const symbol = isDirect ? symbolOf(node) : undefined;
    return (
      symbol?.kind === 'LOCAL_VARIABLE' &&
      this.program.inflowsOf(symbol).some((from) => this.mayBeMinusZero(from, false))
    );
  }

  #mayBeNegative(node: Node, countsInput: boolean, seen = new Set<Node>()): boolean {
    if (seen.has(node)) return false;
    seen.add(node);
    const check = (part: Node) => this.#mayBeNegative(part, countsInput, seen);
    const known = constantOf(node, this.program);
    if (known !== undefined) return known < 0n;
    if (node.kind === 'Unary') return node.operator === 'UNARY_MINUS' || check(node.expression);
    if (node.kind === 'TypeCast') return check(node.expression);
    if (node.kind === 'Binary')
      return (
        (node.operator === 'MINUS' && countsInput) || check(node.leftOperand) || check(node.rightOperand)
      );
    if (node.kind === 'MethodInvocation' && !isOwn(node.symbol))
      return countsInput && /^(parse|read|next)Int$/.test(node.symbol.name);
    const slot = this.program.slotRead(node);
    return slot !== undefined && this.program.inflowsOf(slot).some(check);
  }
}

/** Whether the sign of a zero could show, once this int has become a double. */
export function signOfZeroShows(node: Node): boolean {
  const { parent } = node;
  if (parent.kind === 'Binary' && primitiveOf(parent.type))
    return /MULTIPLY|DIVIDE/.test(parent.operator) && signOfZeroShows(parent);
  if (parent.kind === 'CompoundAssignment') return !/^(PLUS|MINUS)/.test(parent.operator);
  if (parent.kind === 'TypeCast') return /double|float/.test(parent.type.kind) && signOfZeroShows(parent);
  if (parent.kind !== 'MethodInvocation' || isOwn(parent.symbol)) return true;
  return isLibrary(parent.symbol)
    ? parent.symbol.name.startsWith('print')
    : !/^(pow|cos|exp|abs|log|round|hypot)/.test(parent.symbol.name);
}

function isBitOperand(node: Node): boolean {
  const { parent } = node;
  if (!('operator' in parent)) return false;
  return (
    BIT_OPERATOR.test(parent.operator) || (/^(PLUS|MINUS)$/.test(parent.operator) && isBitOperand(parent))
  );
}

function callsHashCode(node: Node): boolean {
  return descendants(node).some(
    (part) => part.kind === 'MethodInvocation' && part.symbol.name === 'hashCode',
  );
}

/** Whether a cast's operand is plainly out of range, as in `(int) 1e20` or `(int) Double.NaN`. */
function isBeyondInt(node: Node): boolean {
  const text = constantText(node);
  return text !== undefined && !(Math.abs(Number(text)) < 2 ** 31);
}

/** Of System's methods that give a number, the usual ones are `currentTimeMillis` and `nanoTime`. */
export function isClock(node: Node): boolean {
  return node.kind === 'MethodInvocation' && node.symbol.owner?.qualifiedName === 'java.lang.System';
}

/** Whether it is the product in `h = 31 * h + c`. */
function feedsItself(node: Node): boolean {
  let top = node;
  while (top.parent.kind === 'Binary' && top.parent.operator === 'PLUS') top = top.parent;
  const target = symbolOf(targetOf(top) ?? targetOf(top.parent));
  return target !== undefined && descendants(node).some((part) => symbolOf(part) === target);
}

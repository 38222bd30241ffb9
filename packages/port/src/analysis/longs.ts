// A long is a bigint, unless it evidently stays below 2⁵³: a count, a sum of ints, a clock's reading. Then it is a number.
import {
  constantText,
  descendants,
  isComparison,
  type Node,
  type Sym,
  symbolOf,
  targetOf,
} from '../javac/tree.js';
import { primitiveOf } from '../javac/types.js';
import { constantOf, magnitude } from './constants.js';
import { type Exactness, isClock } from './exactness.js';

/** A constant this large is there to come near the limit. */
const LARGE = 2n ** 44n;

export class Longs {
  readonly #small = new Set<Sym>();

  constructor(readonly exactness: Exactness) {
    if (exactness.mode !== 'plain') return;
    for (const node of exactness.program.nodes) {
      if (node.kind !== 'Variable' || node.symbol.type.kind !== 'long') continue;
      const isFilledUnseen = node.parent.kind === 'EnhancedForLoop' || node.symbol.owner?.kind === 'RECORD';
      if (node.symbol.kind !== 'PARAMETER' && !isFilledUnseen) this.#small.add(node.symbol);
    }
    for (let size = -1; size !== this.#small.size; ) {
      size = this.#small.size;
      for (const symbol of this.#small) if (!this.#staysSmall(symbol)) this.#small.delete(symbol);
    }
  }

  isSmallVariable(symbol: Sym): boolean {
    return this.#small.has(symbol);
  }

  /** Whether an expression's value is held in a number. That is so of all that is not a long. */
  isSmall(node: Node): boolean {
    if (!isLong(node)) return true;
    if (isClock(node)) return true;
    if (this.exactness.mode !== 'plain' || node.type.kind !== 'long' || this.exactness.wasMet(node, 'big'))
      return false;
    const symbol = symbolOf(targetOf(node) ?? node);
    if (symbol) return this.#small.has(symbol);
    const known = constantOf(node);
    if (known !== undefined && magnitude(known) >= LARGE) return false;
    switch (node.kind) {
      case 'Literal':
        return true;
      case 'TypeCast':
        return (
          this.isSmall(node.expression) &&
          primitiveOf(node.expression.type) !== undefined &&
          !mayBeHuge(node.expression)
        );
      case 'MethodInvocation':
        return isMath(node, /^round$/)
          ? !mayBeHuge(node.arguments[0])
          : isMath(node, /^(abs|min|max)$/) && node.arguments.every((each) => this.isSmall(each));
      case 'ConditionalExpression':
        return this.isSmall(node.trueExpression) && this.isSmall(node.falseExpression);
      case 'Unary':
        return node.operator.startsWith('UNARY') && this.isSmall(node.expression);
      case 'Binary':
        return (
          this.#keepsSmall(node.operator, node.leftOperand, node.rightOperand) ||
          (node.operator === 'MULTIPLY' &&
            (known !== undefined || this.#onlyMeetsInt(node)) &&
            this.isSmall(node.leftOperand) &&
            this.isSmall(node.rightOperand))
        );
      default:
        return false;
    }
  }

  #keepsSmall(operator: string, left: Node, right: Node): boolean {
    if (!this.isSmall(left) || !this.isSmall(right)) return false;
    // A sum of two longs can double at each step, as Fibonacci numbers do.
    if (operator.startsWith('PLUS'))
      return [left, right].some(
        (side) => !isLong(side) || side.kind === 'TypeCast' || constantOf(side) !== undefined,
      );
    return /^(MINUS|DIVIDE|REMAINDER)/.test(operator);
  }

  /** Whether a product's rounding cannot show, as in `(long) i * i <= n`, or at the start of a loop that ends at an int. */
  #onlyMeetsInt(node: Node): boolean {
    const { parent } = node;
    if (parent.kind === 'Binary')
      return (
        isComparison(parent) &&
        [parent.leftOperand, parent.rightOperand].some((side) => side.type.kind === 'int')
      );
    if (parent.kind !== 'Variable' || parent.parent.kind !== 'ForLoop') return false;
    const test = parent.parent.condition;
    return (
      test?.kind === 'Binary' &&
      test.operator.startsWith('LESS') &&
      symbolOf(test.leftOperand) === parent.symbol &&
      test.rightOperand.type.kind === 'int'
    );
  }

  #staysSmall(symbol: Sym): boolean {
    const { program } = this.exactness;
    const isSmallStep = (write: Node) =>
      !this.exactness.wasMet(write, 'big') &&
      (write.kind !== 'CompoundAssignment' ||
        this.#keepsSmall(write.operator, write.variable, write.expression));
    // Where it meets a bigint, it reads better as one too.
    const meetsBigint = ({ parent }: Node) =>
      (parent.kind === 'Binary' && isLong(parent) && !this.isSmall(parent)) ||
      (parent.kind === 'Binary' &&
        isComparison(parent) &&
        !(this.isSmall(parent.leftOperand) && this.isSmall(parent.rightOperand))) ||
      (parent.kind === 'CompoundAssignment' && !this.isSmall(parent.variable)) ||
      (parent.kind === 'Variable' && parent.symbol.type.kind === 'long' && !this.#small.has(parent.symbol));
    return (
      program.inflowsOf(symbol).every((from) => this.isSmall(from)) &&
      program.writesOf(symbol).every(isSmallStep) &&
      !program.usesOf(symbol).some(meetsBigint)
    );
  }
}

function isLong(node: Node): boolean {
  return primitiveOf(node.type) === 'long';
}

function isMath(node: Node, names: RegExp): boolean {
  return (
    node.kind === 'MethodInvocation' &&
    node.symbol.owner?.qualifiedName === 'java.lang.Math' &&
    names.test(node.symbol.name)
  );
}

function mayBeHuge(node: Node): boolean {
  return descendants(node).some((part) => {
    const text = constantText(part);
    return (
      isMath(part, /^(pow|exp)$/) ||
      (text !== undefined && /double|float/.test(part.type.kind) && !(Math.abs(Number(text)) < Number(LARGE)))
    );
  });
}

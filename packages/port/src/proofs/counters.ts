// The one thing that is taken on trust: a count that starts small and moves by 1 does not wrap round.
// The trust is withdrawn from a step if a comparison shows that the program waits for it to wrap.
import type { Type } from '../javac/tree.js';
import type { Node } from '../tree/nodes.js';
import { INTS } from '../tree/ranges.js';
import { difference, sum } from './arithmetic.js';
import { LARGEST_COUNT, type Value } from './value.js';

function isOne(node: Node): boolean {
  return node.kind === 'Conversion'
    ? isOne(node.operand)
    : node.kind === 'Literal' && Number(node.value) === 1 && node.value !== '1';
}

export class Counters {
  readonly #distrusted = new Set<Node>();
  /** For each comparison of a count, the outcomes that it can have, and the steps that led there. */
  #comparisons = new Map<Node, { outcomes: Set<boolean>; steps: Set<Node>; isSuspect: boolean }>();

  /** The value of `count + 1` or `count - 1`, if that is what a node is. */
  step(node: Node<'Binary'>, left: Value, right: Value, type: Type): Value | undefined {
    const { operator } = node;
    const isStep = isOne(node.right) ? /^[+-]$/.test(operator) : operator === '+' && isOne(node.left);
    const count = isOne(node.right) ? left : right;
    if (!isStep || !count.isCount || count.min > count.max || !/^(int|long)$/.test(type.kind))
      return undefined;
    const exact = operator === '+' ? sum(left, right) : difference(left, right);
    const limits = type.kind === 'int' ? INTS : { min: -LARGEST_COUNT, max: LARGEST_COUNT };
    const isTrusted = exact.min < limits.min || exact.max > limits.max;
    if (isTrusted && this.#distrusted.has(node)) return undefined;
    return {
      ...exact,
      min: Math.min(Math.max(exact.min, limits.min), limits.max),
      max: Math.max(Math.min(exact.max, limits.max), limits.min),
      isCount: true,
      steps:
        isTrusted && type.kind === 'int' && !count.steps.includes(node)
          ? [...count.steps, node]
          : count.steps,
    };
  }

  compared(node: Node<'Binary'>, sides: [Value, Value], outcomes: boolean[], endsLoop: boolean): void {
    const seen = this.#comparisons.get(node) ?? { outcomes: new Set(), steps: new Set(), isSuspect: false };
    this.#comparisons.set(node, seen);
    for (const outcome of outcomes) seen.outcomes.add(outcome);
    for (const [i, count] of sides.entries()) {
      const other = sides[1 - i];
      for (const step of count.steps) seen.steps.add(step);
      // A loop that runs until its count meets a value which it can reach only by wrapping, or not at all.
      const isOutOfReach =
        node.operator === '!='
          ? other.min < count.min || other.max > count.max
          : other.max > INTS.max && node.left.type.kind === 'long';
      if (endsLoop && count.steps.length > 0 && isOutOfReach) seen.isSuspect = true;
    }
  }

  /** Withdraws trust from the counts in comparisons that only wrapping could turn. Says whether there were any. */
  review(): boolean {
    const before = this.#distrusted.size;
    for (const { outcomes, steps, isSuspect } of this.#comparisons.values())
      if (isSuspect || outcomes.size < 2) for (const step of steps) this.#distrusted.add(step);
    this.#comparisons = new Map();
    return this.#distrusted.size > before;
  }
}

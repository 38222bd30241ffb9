// What a statement counts for against a run's limit. A step is about as dear as an assignment.
import { childrenOf, isCall, type Node } from '../../javac/tree.js';
import { isString } from '../../javac/types.js';
import { calleeOf } from '../inputs/flow.js';

/** The calls that the comparison records are by far the dearest. */
const COSTS: [callees: RegExp, steps: number][] = [
  [/Draw\.(clear|picture|save|setCanvasSize|new)|Picture\.(show|save)|^StdStats\.plot/, 10_000],
  [/^(Std)?Draw\./, 500],
  [/\.(print|write|format|flush)|^StdAudio/, 200],
  [/Picture\.|^StdRandom\.|^Math\.random|\.(read|next)/, 30],
  [/./, 5],
];
const JOINING_TEXT = 30;

/** Calls whose ints say how much memory to fill, with the steps for each unit. */
const SIZES: [callees: RegExp, steps: number][] = [
  [/Picture\.(new|init)$|Draw\.setCanvasSize$/, 100],
  [
    /^String(Builder)?\.(repeat|new|setLength)$|^StdRandom\.permutation$|^Arrays\.copyOf|^Collections\.nCopies/,
    1,
  ],
  [/^(ArrayList|Hash\w+|ArrayDeque|PriorityQueue|M..PQ)\.new$|^Big\w+\.(pow|shiftLeft|setScale)$/, 1],
];

/** The steps of a statement or an expression, without those of the statements inside it. */
export function costOf(node: Node, isStatement: (node: Node) => boolean): number {
  const callee = isCall(node) ? calleeOf(node) : '';
  const joins = (node.kind === 'Binary' || node.kind === 'CompoundAssignment') && isString(node.type);
  const own = joins ? JOINING_TEXT : (COSTS.find(([callees]) => callees.test(callee))?.[1] ?? 0);
  const parts = childrenOf(node).filter((child) => !isStatement(child));
  return parts.reduce((sum, part) => sum + costOf(part, isStatement), own);
}

/** The expressions of a node that size something, and the steps for each unit of them. */
export function sizesIn(node: Node): { sizes: Node[]; steps: number } {
  if (node.kind === 'NewArray')
    return { sizes: node.dimensions, steps: 0.1 * 300 ** (node.dimensions.length - 1) };
  const steps = SIZES.find(([callees]) => callees.test(calleeOf(node)))?.[1] ?? 0;
  return {
    sizes: steps && isCall(node) ? node.arguments.filter(({ type }) => type.kind === 'int') : [],
    steps,
  };
}

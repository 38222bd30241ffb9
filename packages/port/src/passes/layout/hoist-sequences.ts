// The steps of `(a, b, c)` become statements, where nothing else is worked out before them.
import { statement } from '../../tree/make.js';
import type { Expression, Node, Statement } from '../../tree/nodes.js';
import { childrenOf, isExpression, replaceChild, rewrite, some } from '../../tree/walk.js';
import { eachFile } from '../context.js';

export const hoistSequences = eachFile((file) => {
  const hoist = (node: Statement, parent: Node): Statement[] | Statement | undefined => {
    const steps = takeSteps(node);
    if (steps.length === 0) return undefined;
    steps[0].leading = node.leading;
    const all = [...steps, Object.assign(node, { leading: undefined })].filter((each) => !doesNothing(each));
    return parent.kind === 'Block' || parent.kind === 'Case' ? all : { kind: 'Block', statements: all };
  };
  rewrite(file, {
    ExpressionStatement: (node, parent) =>
      hoist(node, parent) ?? (doesNothing(node) ? { kind: 'Empty' } : undefined),
    Return: hoist,
    Throw: hoist,
    Declaration: (node, parent) => (parent.kind === 'For' ? undefined : hoist(node, parent)),
    If: (node, parent) => (parent.kind === 'If' ? undefined : hoist(node, parent)),
  });
});

/** The parts that matter of a step whose value is thrown away. */
function effectsOf(node: Expression): Expression[] {
  return node.kind === 'Infix' && !/&&|\|\|/.test(node.operator)
    ? [node.left, node.right].flatMap(effectsOf)
    : [node];
}

function doesNothing(node: Statement): boolean {
  return node.kind === 'ExpressionStatement' && /^(Variable|Literal|This)$/.test(node.expression.kind);
}

/** Whether it has the same value, whatever has run before. */
function isStable(node: Node): boolean {
  if (node.kind === 'Reference') return node.symbol.kind !== 'FIELD';
  if (node.kind === 'Property') return /^(LibraryName|Global)$/.test(node.object.kind);
  return !isExpression(node) || /^(Literal|This|LibraryName|Global)$/.test(node.kind);
}

/** Whether some steps only work on numbers, and leave alone the variable or the field of `this` that a node names. */
function isLeftAlone(node: Node, steps: Node): boolean {
  const nameOf = (each: Node) =>
    each.kind === 'Property' ? each.name : 'symbol' in each ? each.symbol : undefined;
  const isPlace =
    /^(Variable|Reference)$/.test(node.kind) || (node.kind === 'Property' && node.object.kind === 'This');
  const mayChangeIt = (each: Node) =>
    /^(Apply|Construct|Prefix|Postfix|Template)$/.test(each.kind) ||
    (each.kind === 'Assignment' && nameOf(each.target) === nameOf(node));
  return isPlace && !some(steps, mayChangeIt);
}

/** The part that is worked out first, of those whose turn matters. */
function firstIn(node: Node): Node | undefined {
  if (node.kind === 'Assignment' && !node.operator && /^(Variable|Reference)$/.test(node.target.kind))
    return node.value;
  if (node.kind === 'Element' && node.index.kind === 'Sequence' && isLeftAlone(node.array, node.index))
    return node.index;
  return childrenOf(node).find((child) => child.kind === 'Local' || !isStable(child));
}

function takeSteps(node: Node): Statement[] {
  const first = firstIn(node);
  const isConditional =
    (node.kind === 'Conditional' && first !== node.test) ||
    (node.kind === 'Infix' && /&&|\|\|/.test(node.operator) && first !== node.left);
  if (!first || isConditional || /^(Lambda|ClassExpression|ObjectLiteral)$/.test(node.kind)) return [];
  if (first.kind !== 'Sequence') return takeSteps(first);
  const last = first.steps.pop() as Expression;
  const steps = first.steps
    .flatMap(effectsOf)
    .map(statement)
    .flatMap((step) => [...takeSteps(step), step]);
  replaceChild(node, first, last);
  return [...steps, ...takeSteps(node)];
}

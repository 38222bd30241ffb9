// `x += y` and `x++` keep their form where the operator is JavaScript's own. Elsewhere they are assignments.
import { assign, sequence, temporary, variable } from '../../tree/make.js';
import type { Expression, Node } from '../../tree/nodes.js';
import { isPure } from '../../tree/queries.js';
import { copyOf, find, rewrite } from '../../tree/walk.js';
import { eachFile } from '../context.js';

export const lowerUpdates = eachFile((file) => {
  rewrite(file, { Update: (node, parent) => short(node) ?? asAssignment(node, !isDiscarded(node, parent)) });
});

function isDiscarded(node: Expression, parent: Node): boolean {
  if (parent.kind === 'Sequence')
    return (
      parent.steps.at(-1) !== node ||
      parent.steps.every((step) => step.origin?.parent.kind === 'ExpressionStatement')
    );
  return parent.kind === 'ExpressionStatement' || (parent.kind === 'For' && parent.test !== node);
}

function short({ target, value, form, type }: Node<'Update'>): Expression | undefined {
  if (value.kind !== 'Infix' || value.left.kind !== 'Current' || value.operator === '!==') return undefined;
  const operand = { ...target, isAsserted: value.left.isAsserted };
  if (form === 'compound') return { ...assign(operand, value.right), operator: value.operator };
  return {
    kind: form === 'prefix' ? 'Prefix' : 'Postfix',
    operator: value.operator.repeat(2),
    operand,
    type,
  };
}

/** A local variable changes only where it is named. */
function mayChange(array: Expression, index: Expression): boolean {
  return array.kind !== 'Variable' || find(index, 'Variable').some(({ symbol }) => symbol === array.symbol);
}

function asAssignment({ target, value, form }: Node<'Update'>, isUsed: boolean): Expression {
  const steps: Expression[] = [];
  const once = (name: string, part: Expression) => {
    const held = Object.assign(temporary(name, part.type), part.isSmall ? { type: { kind: 'double' } } : {});
    steps.push(assign(variable(held), part));
    return variable(held);
  };
  if (target.kind === 'FieldAccess' && target.object && !isPure(target.object))
    target.object = once('object', target.object);
  if (target.kind === 'Element' && !isPure(target)) {
    if (!isPure(target.array) || mayChange(target.array, target.index))
      target.array = once('array', target.array);
    target.index = once('index', target.index);
  }
  const old =
    isUsed && form === 'postfix'
      ? once('old', { ...copyOf(target), isAsserted: find(value, 'Current')[0].isAsserted })
      : undefined;
  const holder = assign(target, value);
  rewrite(holder, { Current: () => copyOf(old ?? target) });
  return sequence(...steps, holder, ...(old ? [old] : []));
}

// An array whose indexes are not all proved is made to throw on a bad one, wherever it comes from.
import { makesArray } from '../../analysis/flows.js';
import { flag } from '../../tables/collections.js';
import { callLibrary, infix, literal } from '../../tree/make.js';
import type { Expression, Node } from '../../tree/nodes.js';
import { isWrite } from '../../tree/queries.js';
import { copyOf, rewrite } from '../../tree/walk.js';
import { type Context, eachFile } from '../context.js';
import { mustBeChecked } from '../optimizing/choose-arrays.js';

export const checkArrays = eachFile((file, cx) => {
  const { flows, program } = cx;
  const isFlag = (node: Expression) =>
    node.kind === 'Element' && cx.flagArrays.has(flows.groupOf(node.array));
  const checked = (node: Expression, parent: Node) => {
    // `checked` reaches the rows of a table too.
    const isRow =
      parent.kind === 'ArrayLiteral' &&
      parent.items.every(({ kind }) => kind === 'ArrayLiteral') &&
      parent.type.kind === 'array' &&
      parent.type.element.kind === 'array' &&
      !parent.isVarArgs;
    return !isRow && needsCheck(cx, node) ? callLibrary('checked', node) : undefined;
  };
  rewrite(file, {
    ArrayLiteral: checked,
    Call: (node, parent) => (makesArray(node, program) ? checked(node, parent) : undefined),
    Element: (node, parent) => {
      if (!isFlag(node)) return undefined;
      if (node.proof?.mayFail !== false)
        node.index = callLibrary('checkIndex', copyOf(node.array), node.index);
      const isTested = parent.kind === 'If' || (parent.kind === 'Unary' && parent.operator === '!');
      return isTested || (isWrite(parent) && parent.target === node)
        ? undefined
        : infix(node, '===', literal(1));
    },
    Assignment: (node) => (isFlag(node.target) ? { ...node, value: flag(node.value) } : undefined),
  });
});

function needsCheck(cx: Context, node: Expression): boolean {
  return node.type.kind === 'array' && mustBeChecked(cx, cx.flows.groupOf(node), node.type);
}

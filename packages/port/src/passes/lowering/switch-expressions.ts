// TypeScript's switch has no value. One that is returned returns its values, and any other runs in a function.
import { apply, arrow, returning } from '../../tree/make.js';
import type { Node } from '../../tree/nodes.js';
import { rewrite } from '../../tree/walk.js';
import { typeNode } from '../../typescript/types.js';
import { eachFile } from '../context.js';

export const lowerSwitchExpressions = eachFile((file, cx) => {
  const returned = ({ body }: Node<'SwitchExpression'>) => {
    rewrite(body, { Yield: ({ value }) => returning(value) });
    return body;
  };
  rewrite(file, {
    SwitchExpression: (node, parent) => {
      if (parent.kind === 'Return') return undefined;
      if (parent.kind === 'Lambda') return returned(node);
      return apply({ ...arrow([], returned(node)), returns: typeNode(cx, node.type, node.origin) });
    },
    Return: ({ value }) => (value?.kind === 'SwitchExpression' ? returned(value).statements[0] : undefined),
  });
});

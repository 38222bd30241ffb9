// On booleans, Java's &, | and ^ work out both sides. TypeScript has them only for numbers.
import { array, callMethod, global } from '../../tree/make.js';
import { isEffectFree } from '../../tree/queries.js';
import { rewrite } from '../../tree/walk.js';
import { eachFile } from '../context.js';

export const lowerLogic = eachFile((file) =>
  rewrite(file, {
    Binary: (node) => {
      const { operator, left, right } = node;
      if (node.type.kind !== 'boolean' || !/^[&|^]$/.test(operator)) return undefined;
      if (operator === '^') return { ...node, operator: '!=' };
      if (isEffectFree(right)) return { ...node, operator: operator + operator };
      return callMethod(array([left, right]), operator === '&' ? 'every' : 'some', global('Boolean'));
    },
  }),
);

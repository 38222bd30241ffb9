// The operators that are left once whole numbers are seen to: comparisons, logic, and the arithmetic of real numbers.
import { callGlobal, infix, prefix } from '../../tree/make.js';
import { rewrite } from '../../tree/walk.js';
import { eachFile } from '../context.js';

export const lowerOperators = eachFile((file) =>
  rewrite(file, {
    Unary: ({ operator, operand }) => prefix(operator, operand),
    Binary: ({ operator, left, right, type }) => {
      const result = infix(left, /^[=!]=$/.test(operator) ? `${operator}=` : operator, right);
      return type.kind === 'float' && operator !== '%' ? callGlobal('Math.fround', result) : result;
    },
  }),
);

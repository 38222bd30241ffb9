// A box is the bare value here, unless the program could tell the difference. See analysis/boxes.ts.
import { erasure, isPrimitive } from '../../javac/types.js';
import { callLibrary, literal, property } from '../../tree/make.js';
import { retyped, rewrite } from '../../tree/walk.js';
import { required } from '../../typescript/nulls.js';
import { eachFile } from '../context.js';

export const lowerBoxes = eachFile((file, { boxes }) =>
  rewrite(file, {
    Box: (node) => {
      const kind = boxes.kindIn(node.type);
      return kind ? callLibrary('boxed', node.operand, literal(kind)) : node.operand;
    },
    Unbox: (node) => {
      const { operand } = node;
      if (isPrimitive(operand.type)) return operand;
      if (boxes.kindIn(erasure(operand.type))) return property(operand, 'value');
      const value = required(operand);
      // A cast has yet to be lowered, by its own type and proof.
      return value.kind === 'Cast' ? value : retyped(value, node);
    },
  }),
);

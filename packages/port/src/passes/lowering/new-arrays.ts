import { elementOf, isPrimitive } from '../../javac/types.js';
import { apply, callLibrary, defaultValue, library, property } from '../../tree/make.js';
import { rewrite } from '../../tree/walk.js';
import { typeNode } from '../../typescript/types.js';
import { eachFile } from '../context.js';
import { mustBeChecked } from '../optimizing/choose-arrays.js';

export const lowerNewArrays = eachFile((file, cx) =>
  rewrite(file, {
    NewArray: (node) => {
      const { sizes, type, origin } = node;
      const group = cx.flows.groupOf(node);
      if (cx.flagArrays.has(group)) return callLibrary('newFlags', ...sizes);
      const held = sizes.reduce(elementOf, type);
      const maker = library(mustBeChecked(cx, group, type) ? 'checkedArray' : 'newArray');
      const initial = isPrimitive(held) ? defaultValue(held) : defaultValue({ kind: 'null' });
      return apply(maker, [initial, ...sizes], isPrimitive(held) ? undefined : [typeNode(cx, held, origin)]);
    },
    Length: ({ array }) => property(array, 'length'),
  }),
);

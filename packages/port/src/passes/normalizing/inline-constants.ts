// Java works out a constant as it compiles. One that is made of constants which may not be loaded yet gets its value.
import type { Node as JavacNode } from '../../javac/tree.js';
import { isOwn, isStatic, isString } from '../../javac/types.js';
import { literal } from '../../tree/make.js';
import { find } from '../../tree/walk.js';
import { eachFile } from '../context.js';

export const inlineConstants = eachFile((file, { program, loading, shapes }) => {
  for (const node of find(file, 'Field')) {
    const { constant: text, type, owner } = node.symbol;
    if (text === undefined || !node.value || !isStatic(node.symbol)) continue;
    const mayBeUnloaded = find(node.value, 'FieldAccess').some(({ symbol }) => {
      if (!isOwn(symbol) || symbol.owner === owner) return false;
      const home = (program.declarationOf(symbol) as JavacNode).file;
      return home === file.source ? !shapes.isFreestanding(symbol) : loading.areInCycle(file.source, home);
    });
    if (!mayBeUnloaded) continue;
    const isText = isString(type) || type.kind === 'char';
    node.value = literal(
      isText
        ? text
        : type.kind === 'boolean'
          ? text === 'true'
          : type.kind === 'long'
            ? BigInt(text)
            : Number(text),
      type,
    );
  }
});

// A raw type lets a List<String> hold an Integer. Java then throws where the item is taken out, by a cast that
// javac adds. Those casts are written only if the program has a way to mix its types up.
import type { Type } from '../../javac/tree.js';
import { ancestors, isObject, isPrimitive, isRaw, isVague, partsOf, signatureOf } from '../../javac/types.js';
import { asBlock, declare, local, newVariable, variable } from '../../tree/make.js';
import type { Expression, Node } from '../../tree/nodes.js';
import { isWrite, unwrapped } from '../../tree/queries.js';
import { rewrite, some } from '../../tree/walk.js';
import type { Context } from '../context.js';

export function checkGenericResults({ files }: Context): void {
  if (!files.some((file) => some(file, canMixTypes))) return;
  const checked = (node: Expression, declared: Type, parent: Node): Expression | undefined => {
    const isUnused = parent.kind === 'ExpressionStatement' || (isWrite(parent) && parent.target === node);
    const isAsObject = (parent.kind === 'Upcast' && isObject(parent.type)) || parent.kind === 'InstanceOf';
    if (declared.kind !== 'variable' || !canCheck(node.type) || isUnused || isAsObject) return undefined;
    return { kind: 'Cast', operand: { ...node, type: declared, leading: undefined }, type: node.type };
  };
  for (const file of files) {
    rewrite(file, {
      Call: (node, parent) => checked(node, signatureOf(node.method).returns, parent),
      FieldAccess: (node, parent) => checked(node, node.symbol.type, parent),
      ForEach: (node) => {
        const { symbol } = node.variable;
        if (node.items.type.kind === 'array' || !canCheck(symbol.type)) return undefined;
        const item = newVariable('item', { kind: 'wildcard' });
        const body = asBlock(node.body);
        body.statements.unshift(
          declare(symbol, { kind: 'Cast', operand: variable(item), type: symbol.type, origin: node.origin }),
        );
        return { ...node, variable: local(item), body };
      },
    });
  }
}

function canCheck(type: Type): boolean {
  return type.kind === 'class' && !isVague(type) && !type.symbol.function;
}

function isSpecific(type: Type): boolean {
  return (
    type.kind === 'class' &&
    type.arguments.flatMap(partsOf).some((part) => !isVague(part) && !isPrimitive(part))
  );
}

function canMixTypes(node: Node): boolean {
  if (node.kind !== 'Upcast' && node.kind !== 'Cast') return false;
  const operand = unwrapped(node.operand);
  const [from, to] = [operand.type, node.type];
  if (to.kind === 'variable')
    return (
      node.kind === 'Cast' && !node.known && operand.kind !== 'Element' && operand.kind !== 'FieldAccess'
    );
  if (to.kind !== 'class' || operand.kind === 'New' || /^(Comparable|Class)$/.test(to.symbol.name))
    return false;
  const isUnchecked =
    isSpecific(to) &&
    (from.kind === 'class' && from.arguments.length === 0
      ? isRaw(from) || isVague(from)
      : node.kind === 'Cast' && !isSpecific(from));
  return (
    isUnchecked ||
    (to.arguments.length === 0 &&
      ancestors(from).some((each) => each.symbol === to.symbol && isSpecific(each)))
  );
}

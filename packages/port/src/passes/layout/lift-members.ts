// A class of statics becomes the functions and constants of its file. Nested classes, and the code of interfaces,
// move to the top level too.
import { has, isInterface, isStatic } from '../../javac/types.js';
import { Refusal } from '../../problems.js';
import { local, newVariable, variable } from '../../tree/make.js';
import type { Item, Member, Node } from '../../tree/nodes.js';
import { childrenOf, copyOf, find, replaceChild, walk } from '../../tree/walk.js';
import { typeNode, typeParameters } from '../../typescript/types.js';
import { type Context, eachFile } from '../context.js';

export const liftMembers = eachFile((file, cx) => {
  file.items = file.items.flatMap((item) => itemsOf(cx, item));
  for (const node of find(file, 'Class')) {
    const stuck = node.members.find(
      (member) =>
        member.kind === 'Class' || (isInterface(node.symbol) && member.kind === 'Method' && member.body),
    );
    if (stuck)
      throw new Refusal(
        stuck.origin,
        'A class inside a method cannot be translated with this member.',
        'Move the class out of the method.',
      );
  }
});

function itemsOf(cx: Context, node: Item): Item[] {
  if (node.kind === 'Initializer')
    return [{ ...node.body, leading: node.leading, trailing: node.trailing, origin: node.origin }];
  if (node.kind !== 'Class') return [node];
  if (cx.shapes.isModule(node.symbol)) {
    const [before, after]: Item[] = [
      { kind: 'Empty', leading: node.leading },
      { kind: 'Empty', leading: [...(node.closing ?? []), ...(node.trailing ?? [])] },
    ];
    return [before, ...node.members.flatMap((member) => itemsOf(cx, member)), after];
  }
  const lifted: Item[] = [];
  node.members = node.members.flatMap((member): Member[] => {
    if (!('symbol' in member) || !cx.shapes.isFreestanding(member.symbol) || !member.symbol.owner)
      return [member];
    const isDefault = member.kind === 'Method' && has(member.symbol, 'default');
    const declared = isDefault
      ? [{ ...copyOf({ ...member, body: undefined }), modifiers: [], leading: member.leading }]
      : [];
    if (member.kind === 'Method' && !isStatic(member.symbol)) takeSelf(cx, member, node);
    member.leading = ['', ...(isDefault ? [] : (member.leading ?? []))];
    lifted.push(...itemsOf(cx, member));
    return declared;
  });
  return [node, ...lifted];
}

/** An interface's method becomes a function, whose first parameter stands for `this`. */
function takeSelf(cx: Context, method: Node<'Method'>, { symbol: owner }: Node<'Class'>): void {
  const self = newVariable('self', owner.type);
  walk(method, (node) => {
    if (node !== method && (node.kind === 'Class' || node.kind === 'Method')) return false;
    for (const child of childrenOf(node))
      if (child.kind === 'This') replaceChild(node, child, variable(self));
    return true;
  });
  method.name = cx.names.declaredAs(method.symbol);
  method.typeParameters = [
    ...typeParameters(cx, owner.typeParameters, method.origin),
    ...(method.typeParameters ?? []),
  ];
  method.parameters.unshift({ ...local(self), annotation: typeNode(cx, owner.type, method.origin) });
}

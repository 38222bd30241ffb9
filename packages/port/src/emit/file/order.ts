// Java loads a class when it is first needed. A module runs from the top, so what is needed early has to come first.
import type { Program } from '../../analysis/program.js';
import { isStaticBlock } from '../../analysis/shapes.js';
import { contains, type Node, type Sym } from '../../javac/tree.js';
import { isClass, isOwn, isStatic } from '../../javac/types.js';
import type { Item } from '../declarations/classes.js';

/** The classes and static fields that a declaration uses as its file loads. */
export function neededAtLoad(program: Program, node: Node): Sym[] {
  const runs = (member: Node) =>
    member.kind === 'Block' ? isStaticBlock(member) : member.kind === 'Variable' && isStatic(member.symbol);
  const steps = (node.kind === 'Class' ? node.members : [node]).filter(runs);
  const used = steps
    .flatMap((step) => program.reachedFrom(step))
    .flatMap((each) => {
      if (each.kind === 'Class')
        return each.symbol.supertypes.flatMap((type) =>
          type.kind === 'class' && type.symbol.kind !== 'INTERFACE' ? [type.symbol] : [],
        );
      if (each.kind === 'NewClass') return [each.symbol.owner as Sym];
      return (each.kind === 'Identifier' || each.kind === 'MemberSelect') &&
        each.symbol &&
        !isClass(each.symbol) &&
        isStatic(each.symbol)
        ? [each.symbol]
        : [];
    });
  const above = node.kind === 'Class' ? node.symbol.supertypes[0] : undefined;
  return [...(above?.kind === 'class' ? [above.symbol] : []), ...used].filter(isOwn);
}

/** The items in their own order, but for those that an earlier one needs. */
export function inLoadingOrder(program: Program, items: Item[], isModule: (symbol: Sym) => boolean): Item[] {
  const ordered: Item[] = [];
  const visited = new Set<Item>();
  const isEmpty = ({ node }: Item) => node.kind === 'Class' && isModule(node.symbol);
  const visit = (item: Item) => {
    if (visited.has(item)) return;
    visited.add(item);
    for (const symbol of isEmpty(item) ? [] : neededAtLoad(program, item.node)) {
      const declaration = program.declarationOf(symbol);
      const holder =
        declaration && items.findLast((other) => !isEmpty(other) && contains(other.node, declaration));
      // A function can be called before its declaration.
      if (holder && holder.node.kind !== 'Method') visit(holder);
    }
    ordered.push(item);
  };
  items.forEach(visit);
  return ordered;
}

// Java loads a class when it is first needed. A module runs from the top, so what is needed early has to come first.
import { namedBy, staticStepsOf } from '../../analysis/class-loading.js';
import { reachable } from '../../collections.js';
import { contains, type Node as JavacNode, type Sym } from '../../javac/tree.js';
import { isClass, isInterface } from '../../javac/types.js';
import type { Item } from '../../tree/nodes.js';
import { type Context, eachFile } from '../context.js';

export const orderItems = eachFile((file, cx) => {
  const ordered = new Set<Item>();
  const visited = new Set<Item>();
  const visit = (item: Item) => {
    if (visited.has(item)) return;
    visited.add(item);
    for (const declaration of neededAtLoad(cx, item)) {
      const holder = file.items.findLast(
        (other) => 'symbol' in other && other.origin && contains(other.origin, declaration),
      );
      // A function can be called before its declaration.
      if (holder && holder.kind !== 'Method') visit(holder);
    }
    ordered.add(item);
  };
  file.items.forEach(visit);
  file.items = [...ordered];
});

/** The declarations of the classes and static members that an item uses as its file loads. */
export function neededAtLoad({ program, loading }: Context, item: Item): JavacNode[] {
  const { origin } = item;
  if (!origin || item.kind === 'Method' || (item.kind === 'Field' && item.value?.kind === 'Literal'))
    return [];
  if (origin.kind === 'Class' && isInterface(origin.symbol)) return [];
  const steps =
    origin.kind !== 'Class'
      ? [origin]
      : loading.isLate(origin.symbol)
        ? constantsOf(origin)
        : [...constantsOf(origin), ...staticStepsOf(origin)];
  const named = (code: JavacNode[]) => code.flatMap((step) => program.reachedFrom(step)).flatMap(namedBy);
  // A class that waits for its first use may get it here.
  const startedBy = (symbol: Sym) => {
    const owner = program.classOf(isClass(symbol) ? symbol : (symbol.owner as Sym));
    return owner && loading.isLate(owner.symbol) && symbol.constant === undefined
      ? [...namedBy(owner), ...named(staticStepsOf(owner))]
      : [];
  };
  const symbols = [
    ...(origin.kind === 'Class' ? namedBy(origin) : []),
    ...reachable(named(steps), startedBy),
  ];
  return symbols.flatMap(
    (symbol) => program.declarationOf(symbol) ?? program.declarationOf(symbol.owner as Sym) ?? [],
  );
}

function constantsOf({ members }: JavacNode & { kind: 'Class' }): JavacNode[] {
  return members.filter(
    (member) =>
      member.kind === 'Variable' &&
      member.symbol.constant !== undefined &&
      member.symbol.modifiers.includes('static'),
  );
}

// Adds the members that a class has in Java without writing them, and that TypeScript wants written.
import type { Of, Sym } from '../../javac/tree.js';
import { asSuper, has, isInterface, isOwn, isStatic, newSymbol, superclassOf } from '../../javac/types.js';
import { block, callLibrary, field, literal, returning, self, statement } from '../../tree/make.js';
import type { Member, Node } from '../../tree/nodes.js';
import { find } from '../../tree/walk.js';
import { forwardedDefault, headingOf, iteratorBridge } from '../../typescript/inherited.js';
import { marksOf, testedInterfaces } from '../../typescript/type-tests.js';
import { slotType } from '../../typescript/types.js';
import { type Context, eachFile } from '../context.js';

export function addImpliedMembers(cx: Context): void {
  const tested = testedInterfaces(cx);
  eachFile((file) => {
    for (const node of find(file, 'Class')) {
      if (isInterface(node.symbol)) continue;
      node.members.push(...accessors(cx, node), ...fromInterfaces(cx, node));
      addIteratorBridge(cx, node);
      node.members.unshift(...marking(node.symbol, tested));
    }
  })(cx);
}

/** The accessors that a record has to have as methods, and does not write out. */
function accessors(cx: Context, { symbol: owner, members, origin }: Node<'Class'>): Member[] {
  const isWritten = (name: string) =>
    members.some(
      (each) => each.kind === 'Method' && each.symbol.name === name && each.parameters.length === 0,
    );
  const components = members.flatMap((each) =>
    owner.kind === 'RECORD' && each.kind === 'Field' && !isStatic(each.symbol) ? each.symbol : [],
  );
  return components
    .filter(({ name }) => cx.shapes.needsAccessor(owner, name) && !isWritten(name))
    .map((component) => ({
      kind: 'Method',
      symbol: newSymbol('METHOD', component.name, component.type),
      parameters: [],
      returns: slotType(cx, component, origin),
      body: block([returning(field(component))]),
      leading: [''],
    }));
}

function fromInterfaces(cx: Context, { symbol: owner, origin }: Node<'Class'>): Member[] {
  const above = cx.program.classOf(superclassOf(owner)?.symbol as Sym)?.fromInterfaces ?? [];
  return (origin as Of<'Class'>).fromInterfaces.flatMap(({ symbol, signature }) => {
    const isSupplied =
      above.some((each) => each.symbol === symbol) || /^(equals|hashCode|toString)$/.test(symbol.name);
    if (isSupplied || isStatic(symbol)) return [];
    if (has(symbol, 'default')) return isOwn(symbol) ? forwardedDefault(cx, symbol, signature, origin) : [];
    return has(owner, 'abstract') || owner.kind === 'ENUM'
      ? { ...headingOf(cx, symbol, signature, origin), modifiers: ['abstract'] }
      : [];
  });
}

function addIteratorBridge(cx: Context, { symbol, members, origin }: Node<'Class'>): void {
  const above = superclassOf(symbol);
  if (!asSuper(symbol.type, 'java.lang.Iterable') || (above && asSuper(above, 'java.lang.Iterable'))) return;
  const position = members.findIndex(
    (each) => each.kind === 'Method' && each.symbol.name === 'iterator' && each.parameters.length === 0,
  );
  members.splice(position + 1, 0, iteratorBridge(cx, symbol.type, origin));
}

/** An interface leaves no trace in a running program, so a class says which it implements, if any code asks. */
function marking(symbol: Sym, tested: Set<Sym>): Member[] {
  const above = superclassOf(symbol);
  const inherited = above ? marksOf(above, tested) : [];
  const marks = marksOf(symbol.type, tested).filter((mark) => !inherited.includes(mark));
  const call = callLibrary('implement', self(), ...marks.map((mark) => literal(mark)));
  return marks.length > 0 ? [{ kind: 'Initializer', isStatic: true, body: block([statement(call)]) }] : [];
}

// The words round a declaration: `const` or `let`, modifiers, the types of parameters, and what a class extends.
import type { ClassType, Sym } from '../../javac/tree.js';
import { has, isInterface, isObject, isOwn, isStatic, nameOf, superclassOf } from '../../javac/types.js';
import { isFunctionType } from '../../tables/classes.js';
import { namedType } from '../../tree/make.js';
import type { Node } from '../../tree/nodes.js';
import { find, walk } from '../../tree/walk.js';
import { classReference, isMarker, slotType, typeArguments, typeParameters } from '../../typescript/types.js';
import { type Context, eachFile } from '../context.js';

export const writeHeadings = eachFile((file, cx) => {
  const keywordFor = (variables: Node<'Local'>[]) =>
    variables.some(({ symbol }) => cx.flows.written.has(symbol)) ? 'let' : 'const';
  walk(file, (node) => {
    if (node.kind === 'Declaration')
      node.keyword ??= node.variables.every(({ value }) => value) ? keywordFor(node.variables) : 'let';
    else if (node.kind === 'Destructuring') node.keyword = keywordFor(node.variables);
    else if (node.kind === 'ForEach') node.keyword = keywordFor([node.variable]);
    else if (node.kind === 'Class') classHeading(cx, node);
    else if (node.kind === 'Field') fieldHeading(cx, node);
    else if (node.kind === 'Method') methodHeading(cx, node);
  });
  for (const { parameters, origin } of find(file, 'Method', 'Lambda'))
    for (const each of parameters)
      if (each.symbol.type.kind !== 'none')
        each.annotation ??= slotType(cx, each.symbol, each.origin ?? origin);
});

function words(...list: (string | false | undefined)[]): string[] {
  return list.filter((word) => typeof word === 'string');
}

function exported({ shapes }: Context, symbol: Sym): string | false {
  return shapes.isFreestanding(symbol) && shapes.isExported(symbol) && 'export';
}

function access({ shapes }: Context, symbol: Sym): string[] {
  return words(shapes.isPrivate(symbol) && 'private', isStatic(symbol) && 'static');
}

function classHeading(cx: Context, node: Node<'Class'>): void {
  const { symbol, members, origin } = node;
  if (cx.shapes.isModule(symbol)) return;
  const named = (type: ClassType) =>
    namedType(classReference(type.symbol, origin), typeArguments(cx, type, origin));
  const isWritten = (type: ClassType) =>
    isInterface(type.symbol) &&
    !isObject(type) &&
    !isMarker(type) &&
    !/Closeable$/.test(nameOf(type)) &&
    !isFunctionType(type.symbol);
  const above = superclassOf(symbol);
  const isAbstract =
    has(symbol, 'abstract') ||
    members.some((each) => each.kind === 'Method' && !each.body && each.symbol.kind === 'METHOD');
  node.modifiers = words(
    exported(cx, symbol),
    isAbstract && !isInterface(symbol) && 'abstract',
    isInterface(symbol) ? 'interface' : 'class',
  );
  node.typeParameters = typeParameters(
    cx,
    [...cx.shapes.capturedBy(symbol), ...symbol.typeParameters],
    origin,
  );
  node.superclass = above && named(above);
  node.interfaces = (symbol.supertypes as ClassType[]).filter(isWritten).map(named);
}

function fieldHeading(cx: Context, node: Node<'Field'>): void {
  const { symbol } = node;
  const isWritten = cx.flows.written.has(symbol);
  node.name ??= cx.names.of(symbol);
  if (node.modifiers) return;
  if (cx.shapes.isFreestanding(symbol)) {
    node.modifiers = words(exported(cx, symbol), isWritten ? 'let' : 'const');
    return;
  }
  // TypeScript lets only a constructor set a readonly field.
  const isReadonly = has(symbol, 'final') && !(isStatic(symbol) && isWritten) && !node.isEarly;
  node.modifiers = words(node.isEarly && 'declare', ...access(cx, symbol), isReadonly && 'readonly');
}

function methodHeading(cx: Context, node: Node<'Method'>): void {
  const { symbol, origin } = node;
  if (symbol.kind === 'CONSTRUCTOR') return;
  node.name = cx.names.of(symbol);
  if (!isOwn(symbol)) return;
  const isFunction = cx.shapes.isFreestanding(symbol);
  const isAbstract = has(symbol, 'abstract') && !isInterface(symbol.owner);
  node.modifiers = isFunction
    ? words(exported(cx, symbol), 'function')
    : words(...access(cx, symbol), isAbstract && 'abstract');
  node.typeParameters = typeParameters(cx, symbol.typeParameters, origin);
  node.returns ??= slotType(cx, symbol, origin);
}

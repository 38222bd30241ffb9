// A variable gets its type written only where TypeScript could not infer the right one.
import { narrowingsOf } from '../../analysis/literal-narrowing.js';
import * as Java from '../../javac/tree.js';
import { elementOf, has, isObject, isPrimitive, isString } from '../../javac/types.js';
import { as } from '../../tree/make.js';
import type { Expression, Node } from '../../tree/nodes.js';
import { isNull } from '../../tree/queries.js';
import { find, retyped } from '../../tree/walk.js';
import { areSameType, slotType, typeNode } from '../../typescript/types.js';
import { type Context, eachFile } from '../context.js';

type Variable = Node<'Local' | 'Field'>;

export const annotateVariables = eachFile((file, cx) => {
  const locals = find(file, 'Declaration').flatMap(({ variables }) => variables);
  for (const node of [...locals, ...find(file, 'Field')]) {
    const { symbol, value, origin } = node;
    if (symbol.type.kind === 'none' || (node.kind === 'Field' && node.modifiers)) continue;
    // Asked for in any case, so that a type that is out of reach is refused at its line.
    const type = slotType(cx, symbol, origin ?? value?.origin);
    if (!value || !isInferred(cx, node, value)) node.annotation = type;
    if (value && isNull(value)) value.isAsserted = !cx.nulls.isNullable(symbol) && !isObject(symbol.type);
    // A default is written for the type, but a small long's is a number.
    if (value?.kind === 'Literal' && cx.smallLongs.has(symbol)) value.isSmall = true;
  }
  // A loop's variable cannot have its type written, and an empty array does not show it.
  for (const loop of find(file, 'ForEach')) {
    const { items, origin } = loop;
    if (items.kind === 'ArrayLiteral' && items.items.length === 0)
      loop.items = retyped(as(items, typeNode(cx, items.type, origin)), items);
  }
});

function isInferred(cx: Context, node: Variable, given: Expression): boolean {
  const { symbol, origin } = node;
  const value = given.kind === 'Upcast' ? given.operand : given;
  if (isNull(value) || symbol.kind === 'ENUM_CONSTANT' || isCircular(cx, origin)) return false;
  const isFixed = !cx.flows.written.has(symbol);
  if (cx.nulls.isNullable(symbol)) {
    const showsNull =
      isFixed && value.origin && cx.nulls.mayBeNull(value.origin) && value.kind !== 'Conditional';
    if (!showsNull) return false;
  }
  // A readonly field would keep the type of its default alone.
  if (node.kind === 'Field' && !isFixed && has(symbol, 'final')) return false;
  // A copy would keep the narrowed type for good.
  if (value.origin && narrowingsOf(value.origin).length > 0) return false;
  if (isPrimitive(symbol.type)) return true;
  switch (value.kind) {
    case 'This':
    case 'Lambda':
      return false;
    case 'New':
      if (value.body) return origin?.type === value.type;
      break;
    case 'ArrayLiteral':
      if (!isEvenList(value)) return false;
      break;
    case 'Conditional':
    case 'SwitchExpression':
      return isString(symbol.type);
    case 'Call':
      // A generic method's result may be inferred from where it goes.
      if (value.method.typeParameters.length > 0 && !value.method.name.startsWith('copyOf')) return false;
      break;
    case 'Variable':
    case 'Cast':
      // TypeScript may have narrowed it.
      if (
        !isFixed &&
        value.type.kind === 'class' &&
        !isString(value.type) &&
        value.origin?.kind === 'Identifier' &&
        isTested(cx, value.origin.symbol)
      )
        return false;
  }
  return areSameType(cx, value.type, symbol.type, origin);
}

function isTested({ program }: Context, symbol: Java.Sym): boolean {
  return (
    symbol.kind === 'BINDING_VARIABLE' ||
    program.usesOf(symbol).some(({ parent }) => parent.kind === 'InstanceOf')
  );
}

/** Whether an array's elements show its type. */
function isEvenList({ items, type }: Node<'ArrayLiteral'>): boolean {
  const held = elementOf(type);
  const fits = (item: Expression): boolean =>
    item.kind === 'ArrayLiteral'
      ? isEvenList(item)
      : isPrimitive(held) || (item.kind !== 'Upcast' && item.kind !== 'Lambda' && !isNull(item));
  return items.length > 0 && items.every(fits);
}

/** In `const next = x.next; x = next;` within a loop, each type depends on the other, and TypeScript gives up. */
function isCircular({ program, nulls }: Context, node: Java.Node | undefined): boolean {
  if (node?.kind !== 'Variable' || !node.initializer) return false;
  let loop: Java.Node | undefined;
  for (let above = node.parent; above && above.kind !== 'Method'; above = above.parent)
    if (Java.isLoop(above)) loop = above;
  if (!loop) return false;
  const mentions = (within: Java.Node) =>
    Java.descendants(within).some((part) => Java.symbolOf(part) === node.symbol);
  return Java.descendants(node.initializer).some((part) => {
    const source = Java.symbolOf(part);
    if (!source || !(nulls.isNullable(source) || source.type.kind === 'boolean')) return false;
    const feedsBack = (write: Java.Node) =>
      Java.contains(loop, write) &&
      (mentions(write) || (!isPrimitive(node.symbol.type) && source.type.kind !== 'boolean'));
    return program.writesOf(source).some(feedsBack);
  });
}

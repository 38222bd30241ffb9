// Writes the declarations of variables, with a type only where TypeScript could not infer the right one.
import { isNullLiteral } from '../../analysis/nulls.js';
import { contains, descendants, enclosing, isLoop, type Node, type Of, symbolOf } from '../../javac/tree.js';
import { elementOf, isPrimitive, primitiveOf } from '../../javac/types.js';
import type { Context } from '../context.js';
import { valueFor } from '../expressions/conversions.js';
import { mayHaveLiteralType } from '../expressions/literals.js';
import { slotType, typeText } from '../types.js';

/** Puts the variables of `int i, j;` together. */
export function groupDeclarations(nodes: Node[]): Node[][] {
  const groups: Node[][] = [];
  for (const node of nodes) {
    const last = groups.at(-1);
    if (node.kind === 'Variable' && last?.[0].start === node.start) last.push(node);
    else groups.push([node]);
  }
  return groups;
}

/** Local variables, without the last semicolon. In a loop's head they have to share one keyword. */
export function declarations(cx: Context, nodes: Of<'Variable'>[], isOneStatement = false): string {
  const keywords = nodes.map(({ symbol, initializer }) =>
    initializer && !cx.facts.program.isWritten(symbol) ? 'const' : 'let',
  );
  const texts = nodes.map((node) => {
    const name = cx.local(node.symbol);
    const initial = node.initializer && valueFor(cx, node.initializer, node.symbol, node.symbol.type);
    if (!isSharedByCases(cx, node)) return `${name}${annotation(cx, node)}${initial ? ` = ${initial}` : ''}`;
    const shared = cx.temporary(`${name}_`, slotType(cx, node.symbol, node.symbol.type, node));
    cx.substitutions.set(node.symbol, shared);
    return initial ? `${shared} = ${initial}` : '';
  });
  if (isOneStatement) return `${keywords.includes('let') ? 'let' : 'const'} ${texts.join(', ')}`;
  return texts
    .map((text, i) => (isSharedByCases(cx, nodes[i]) ? text : `${keywords[i]} ${text}`))
    .join(';\n');
}

/** Java lets a later case use a variable whose declaration was jumped over. */
function isSharedByCases(cx: Context, { parent, symbol }: Of<'Variable'>): boolean {
  return parent.kind === 'Case' && cx.facts.program.usesOf(symbol).some((use) => !contains(parent, use));
}

/** `: number`, or nothing. */
export function annotation(cx: Context, node: Of<'Variable'>): string {
  const type = slotType(cx, node.symbol, node.symbol.type, node);
  return isInferred(cx, node) ? '' : `: ${type}`;
}

function isInferred(cx: Context, node: Of<'Variable'>): boolean {
  const { symbol, initializer } = node;
  const { program, nulls } = cx.facts;
  if (!initializer || isNullLiteral(initializer) || isCircular(cx, node, initializer)) return false;
  const isFixed = !program.isWritten(symbol);
  if (
    nulls.isNullable(symbol) &&
    !(isFixed && nulls.mayBeNull(initializer) && initializer.kind !== 'ConditionalExpression')
  )
    return false;
  if (
    isFixed &&
    symbol.type.kind !== 'boolean' &&
    mayHaveLiteralType(cx, initializer) &&
    program.usesOf(symbol).some((use) => meetsLiteral(cx, use))
  )
    return false;
  if (primitiveOf(symbol.type))
    return (
      isPrimitive(symbol.type) || isPrimitive(initializer.type) || primitiveOf(initializer.type) !== undefined
    );
  if (initializer.kind === 'LambdaExpression' || (initializer.kind === 'NewClass' && initializer.classBody))
    return symbol.type === initializer.type && initializer.kind === 'NewClass';
  if (initializer.kind === 'NewArray' && initializer.initializers) return isEvenList(initializer);
  // `this` has a type of its own, and a generic method's result may be inferred from where it goes.
  const isVague =
    (initializer.kind === 'Identifier' && initializer.name === 'this') ||
    (initializer.kind === 'MethodInvocation' &&
      initializer.symbol.typeParameters.length > 0 &&
      !initializer.symbol.name.startsWith('copyOf')) ||
    ((initializer.kind === 'ConditionalExpression' || initializer.kind === 'SwitchExpression') &&
      typeText(cx, symbol.type, node) !== 'string');
  return !isVague && typeText(cx, initializer.type, node) === typeText(cx, symbol.type, node);
}

/** Whether an array's elements show its type. */
function isEvenList(node: Of<'NewArray'>): boolean {
  const { type, initializers = [] } = node;
  const held = elementOf(type);
  const fits = (item: Node) =>
    item.kind === 'NewArray' && item.initializers
      ? isEvenList(item)
      : isPrimitive(held) || item.type === held;
  return (
    initializers.length > 0 &&
    initializers.every(fits) &&
    (node.parent.kind !== 'Variable' || node.parent.symbol.type === type)
  );
}

function meetsLiteral(cx: Context, use: Node): boolean {
  const { parent } = use;
  if (parent.kind === 'Switch' || parent.kind === 'SwitchExpression') return true;
  if (parent.kind === 'Binary')
    return (
      parent.operator.endsWith('EQUAL_TO') &&
      [parent.leftOperand, parent.rightOperand].every((side) => mayHaveLiteralType(cx, side))
    );
  const call = parent.kind === 'MemberSelect' ? parent.parent : parent;
  if (
    call.kind !== 'MethodInvocation' ||
    call.symbol.name !== 'equals' ||
    call.methodSelect.kind !== 'MemberSelect'
  )
    return false;
  return [call.methodSelect.expression, ...call.arguments].every((side) => mayHaveLiteralType(cx, side));
}

/** In `const next = x.next; x = next;` within a loop, each type depends on the other, and TypeScript gives up. */
function isCircular(cx: Context, node: Of<'Variable'>, initializer: Node): boolean {
  const { program, nulls } = cx.facts;
  let loop: Node | undefined;
  for (let above = node.parent; above && above !== enclosing(node, 'Method'); above = above.parent)
    if (isLoop(above)) loop = above;
  if (!loop) return false;
  const mentions = (within: Node) => descendants(within).some((part) => symbolOf(part) === node.symbol);
  return descendants(initializer).some((part) => {
    const source = symbolOf(part);
    if (!source || !(nulls.isNullable(source) || source.type.kind === 'boolean')) return false;
    const feedsBack = (write: Node) =>
      contains(loop, write) &&
      (mentions(write) || (!isPrimitive(node.symbol.type) && source.type.kind !== 'boolean'));
    return program.writesOf(source).some(feedsBack);
  });
}

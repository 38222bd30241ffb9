// Writes lambdas: as arrow functions where the library takes those, and as objects for the course's own interfaces.
import { enclosing, isCall, type Node, type Of, type Signature, type Sym } from '../../javac/tree.js';
import { ancestors, has, isOwn, nameOf, substitute } from '../../javac/types.js';
import { isFunctionType } from '../../tables/classes.js';
import { outOfReach } from '../../tables/out-of-reach.js';
import type { Context } from '../context.js';
import { forwardedDefault, functionBody, parameterList } from '../declarations/methods.js';
import { value } from './conversions.js';
import { expression } from './expressions.js';

export function lambda(cx: Context, node: Of<'LambdaExpression'>): string {
  const { type } = node;
  const arrow = arrowFunction(cx, node, node.parameters, node.body, node.signature);
  if (type.kind !== 'class' || isFunctionType(type.symbol)) return arrow;
  if (nameOf(type) === 'java.util.Comparator') {
    const { parent } = node;
    const isForLibrary = isCall(parent) && !isOwn(parent.symbol);
    return isForLibrary ? arrow : `${cx.library('Comparator')}.of(${arrow})`;
  }
  if (nameOf(type) === 'java.lang.Iterable')
    return `({ [${cx.global('Symbol')}.iterator]: () => ${cx.library('iterate')}(${arrow}()) })`;
  if (!isOwn(type.symbol)) throw outOfReach(node, type.symbol);
  const defaults = ancestors(type).flatMap((above) =>
    cx.facts.program.membersOf(above.symbol).flatMap((member) => {
      if (member.kind !== 'Method' || !has(member.symbol, 'default')) return [];
      const signature = substitute(
        member.symbol.type,
        above.symbol.typeParameters,
        above.arguments,
      ) as Signature;
      return [forwardedDefault(cx, member.symbol, signature, node)];
    }),
  );
  return `({ ${[`${cx.facts.names.of(type.symbol.function as Sym)}: ${arrow}`, ...defaults].join(',\n')} })`;
}

export function arrowFunction(
  cx: Context,
  node: Node,
  parameters: Of<'Variable'>[],
  body: Node,
  { returns }: Signature,
): string {
  const owner = enclosing(node, 'Class')?.symbol;
  const head = `(${parameterList(cx, parameters)}) =>`;
  if (body.kind === 'Block') return `(${head} ${functionBody(cx, owner, body)})`;
  const [prelude, text] = cx.withPrelude(owner, () =>
    returns.kind === 'void' ? expression(cx, body) : value(cx, body, returns),
  );
  return prelude ? `(${head} {\n${prelude}\nreturn ${text};\n})` : `(${head} ${text})`;
}

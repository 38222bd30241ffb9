// Declares each variable that the translation has added, just before the first statement that needs it.
import { append } from '../../collections.js';
import type { Sym } from '../../javac/tree.js';
import {
  apply,
  arrow,
  asBlock,
  block,
  declare,
  local,
  newVariable,
  returning,
  self,
  variable,
} from '../../tree/make.js';
import type { Expression, Node, Statement } from '../../tree/nodes.js';
import { isLoop, symbolOf } from '../../tree/queries.js';
import { find, parentsIn, replaceChild } from '../../tree/walk.js';
import { typeNode } from '../../typescript/types.js';
import { type Context, eachFile } from '../context.js';

export const declareTemporaries = eachFile((file, cx) => {
  const uses = new Map<Sym, Node[]>();
  for (const use of find(file, 'Variable'))
    if (/^(TEMPORARY|THIS)_VARIABLE$/.test(use.symbol.kind)) append(uses, use.symbol, use);
  for (const [symbol, nodes] of uses) declareFor(cx, file, symbol, withoutCaptures(file, symbol, nodes));
});

/** A pattern in a loop's test has a new variable each time round. If a lambda keeps that, the body gets a copy. */
function withoutCaptures(file: Node<'File'>, symbol: Sym, uses: Node[]): Node[] {
  if (symbol.kind !== 'TEMPORARY_VARIABLE') return uses;
  const usesIn = (root: Node) => find(root, 'Variable').filter((use) => use.symbol === symbol);
  const loop = find(file, 'While', 'For').find(
    ({ test, body }) =>
      test &&
      find(test, 'Assignment').some(({ target }) => symbolOf(target) === symbol) &&
      find(body, 'Lambda', 'Class').some((code) => usesIn(code).length > 0),
  );
  if (!loop) return uses;
  const copy = newVariable(symbol.name, symbol.type);
  for (const use of usesIn(loop.body)) use.symbol = copy;
  loop.body = asBlock(loop.body);
  loop.body.statements.unshift({ ...declare(copy, variable(symbol)), keyword: 'const' });
  return usesIn(file);
}

/** The nodes from the root down to one, but for those in a class that has another `this`. */
function pathTo(node: Node, parents: Map<Node, Node>, { owner }: Sym): Node[] {
  const path = [node];
  for (let above = parents.get(node); above; above = parents.get(above)) path.unshift(above);
  const home = path.findLastIndex((each) => each.kind === 'Class' && each.symbol === owner);
  const inner = path.findIndex((each, i) => i > home && each.kind === 'Class');
  return owner ? path.slice(0, inner + 1) : path;
}

function declareFor(cx: Context, file: Node<'File'>, symbol: Sym, uses: Node[]): void {
  const parents = parentsIn(file);
  const [path, ...others] = uses.map((use) => pathTo(use, parents, symbol));
  const isShared = (node: Node, i: number) => others.every((other) => other[i] === node);
  const depth = path.findLastIndex(
    (node, i) =>
      i + 1 < path.length &&
      isShared(node, i) &&
      canHold(node, path[i + 1], isShared(path[i + 1], i + 1), path[i - 1]),
  );
  const [holder, first] = [path[depth], path[depth + 1]];
  if (holder.kind !== 'Block' && holder.kind !== 'Case') {
    // An expression gets a function of its own to hold the variable.
    const body = block([isLoop(holder) ? (first as Statement) : returning(first as Expression)]);
    replaceChild(holder, first, holder.kind === 'Lambda' || isLoop(holder) ? body : apply(arrow([], body)));
    declareFor(cx, file, symbol, uses);
    return;
  }
  const position = holder.statements.indexOf(first as Statement);
  const set =
    first.kind === 'ExpressionStatement' && first.expression.kind === 'Assignment'
      ? first.expression
      : undefined;
  const writes = uses.filter(
    (use) =>
      /^(Assignment|Prefix|Postfix)$/.test(parents.get(use)?.kind ?? '') &&
      (parents.get(use) as Node<'Assignment'>).value !== use,
  );
  const comments = { leading: first.leading };
  first.leading = undefined;
  if (symbol.kind === 'THIS_VARIABLE')
    holder.statements.splice(position, 0, { ...declare(symbol, self()), keyword: 'const', ...comments });
  else if (set?.target === uses[0] && writes.length === 1)
    holder.statements[position] = {
      ...declare(symbol, set.value),
      keyword: 'const',
      trailing: first.trailing,
      ...comments,
    };
  else {
    const declared = {
      ...local(symbol),
      isDefinite: true,
      annotation: typeNode(cx, symbol.type, first.origin),
    };
    holder.statements.splice(position, 0, {
      kind: 'Declaration',
      keyword: 'let',
      variables: [declared],
      ...comments,
    });
  }
}

function canHold(node: Node, child: Node, isAllInChild: boolean, parent: Node): boolean {
  if (node.kind === 'Block') return true;
  if (node.kind === 'Case')
    return (
      node.statements.includes(child as Statement) &&
      !node.tests.some((test) => find(test, 'Assignment').length > 0)
    );
  if (!isAllInChild) return false;
  if (node.kind === 'Lambda' || isLoop(node)) return child === node.body;
  return (
    (node.kind === 'Field' || (node.kind === 'Local' && parent.kind === 'Method')) && child === node.value
  );
}

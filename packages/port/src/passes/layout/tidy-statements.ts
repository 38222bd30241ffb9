// Takes out the scaffolding that came to nothing, and puts in the braces that a reader would miss.
import { asBlock } from '../../tree/make.js';
import type { Node } from '../../tree/nodes.js';
import { isLoop } from '../../tree/queries.js';
import { rewrite, walk } from '../../tree/walk.js';
import { eachFile } from '../context.js';

export const tidyStatements = eachFile((file) => {
  rewrite(file, { ForEach: withoutCopy, Block: flattened });
  walk(file, (node) => {
    if (isLoop(node) && (isLoop(node.body) || node.body.kind === 'If')) node.body = asBlock(node.body);
    // An `else` would go with the inner `if`.
    if (node.kind === 'If' && /^(If|While|For|ForEach|Labeled)$/.test(node.ifTrue.kind))
      node.ifTrue = asBlock(node.ifTrue);
  });
});

/** `for (const item of list) { const x = item; … }` */
function withoutCopy(node: Node<'ForEach'>): Node | undefined {
  const { body, variable } = node;
  const [first, ...rest] = body.kind === 'Block' ? body.statements : [];
  const copy = first?.kind === 'Declaration' ? first.variables[0] : undefined;
  if (
    variable.symbol.kind !== 'NEW_VARIABLE' ||
    copy?.value?.kind !== 'Variable' ||
    copy.value.symbol !== variable.symbol
  )
    return undefined;
  const wasBraced = body.origin?.kind === 'Block' || rest.length > 1;
  const keyword = (first as Node<'Declaration'>).keyword;
  return {
    ...node,
    keyword,
    variable: { ...variable, symbol: copy.symbol },
    body: wasBraced ? { ...asBlock(body), statements: rest } : rest[0],
  };
}

/** A block that the translation made needs no braces as the last thing in another. Its variables get free names. */
function flattened(node: Node<'Block'>): undefined {
  const last = node.statements.at(-1);
  if (
    last?.kind !== 'Block' ||
    (last.origin?.kind === 'Block' && last.origin.parent.kind !== 'Method') ||
    last.statements.length === 0
  )
    return;
  last.statements[0].leading = [...(last.leading ?? []), ...(last.statements[0].leading ?? [])];
  node.statements.splice(-1, 1, ...last.statements);
  node.closing = [...(last.closing ?? []), ...(last.trailing ?? []), ...(node.closing ?? [])];
}

// The ways to make a program smaller. Many give Java that does not compile, and the harness weeds those out.
import { LITERALS } from '../language/literals.js';
import { childrenOf, code, nodesIn, textOf } from '../language/tree.js';

const sizeOf = (node) => textOf(node).replace(/\s/g, '').length;

/** Every edit, the most promising first. Each has a `key`, and `changes`: pairs of a node's id and its replacement. */
export function editsOf(tree) {
  const edits = nodesIn(tree).flatMap((node) =>
    changesAt(node).map((pairs, i) => ({
      key: `${node.id} ${i} ${pairs.length}`,
      changes: pairs.map(([old, replacement]) => [old.id, replacement]),
      saving: pairs.reduce((sum, [old, replacement]) => sum + sizeOf(old) - sizeOf(replacement), 0),
    })),
  );
  return edits.filter(({ saving }) => saving > 0).sort((a, b) => b.saving - a.saving);
}

function changesAt(node) {
  const statements = childrenOf(node).filter(({ kind }) => kind === 'statement');
  const keepingOne = statements.map((kept) =>
    statements.filter((each) => each !== kept).map((each) => [each, code``]),
  );
  return [
    ...replacementsOf(node).map((replacement) => [[node, replacement]]),
    ...(statements.length > 2 ? keepingOne : []),
  ];
}

function replacementsOf(node) {
  if (node.kind === 'optional') return [code``];
  if (node.kind === 'statement') {
    const inner = nearest(node, ({ kind }) => kind === 'statement');
    return [code``, ...(inner.length > 0 ? [code`${inner}`] : [])];
  }
  if (node.kind !== 'expression') return [];
  const literals = (LITERALS[node.type] ?? []).slice(0, 2).map((text) => code`${text}`);
  return [...nearest(node, ({ type }) => type === node.type), ...literals];
}

/** The outermost nodes of some sort below a node. */
function nearest(node, isWanted) {
  return childrenOf(node).flatMap((child) => (isWanted(child) ? [child] : nearest(child, isWanted)));
}

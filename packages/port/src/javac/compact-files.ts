// A compact source file, as in `void main() { … }`, has no class in its text. javac makes one, and one object of it.
import { descendants, isConstructor, isKeyword, isSynthetic, type Of, type SourceFile } from './tree.js';
import { isStatic } from './types.js';

/** Gives the class a place in the text. If nothing can tell that there is an object, its members become static. */
export function settleCompactClass({ classes: [top], text }: SourceFile): void {
  const written = top?.members.filter((member) => !isSynthetic(member)) ?? [];
  if (written.length === 0 || (!isSynthetic(top) && top.start < written[0].start)) return;
  Object.assign(top, { start: startOfComments(text, written[0].start), end: text.length });
  const symbols = written.flatMap((member) => ('symbol' in member ? member.symbol : []));
  const hasStaticFields = symbols.some(
    (symbol) => symbol.kind === 'FIELD' && isStatic(symbol) && symbol.constant === undefined,
  );
  if (hasStaticFields || usesItsObject(top)) return;
  for (const symbol of symbols) if (!isStatic(symbol)) symbol.modifiers.push('static');
}

/** Where the comments start that stand directly above a member. */
function startOfComments(text: string, member: number): number {
  const before = text.slice(0, member);
  return Math.max(
    before.search(/\n\s*\n(?![\s\S]*\n\s*\n)/),
    before.search(/(?<=^import [^;]*;)(?![\s\S]*^import )/m),
    0,
  );
}

function usesItsObject(top: Of<'Class'>): boolean {
  const code = top.members
    .filter((member) => !isConstructor(member))
    .flatMap((member) => descendants(member));
  return code.some((node) => {
    if (node.kind === 'Method' && node.parent === top) return node.symbol.overrides.length > 0;
    if (isKeyword(node, 'this') || isKeyword(node, 'super'))
      return (
        node.type.kind === 'class' && (node.type.symbol === top.symbol || node.type.symbol.name === 'Object')
      );
    if (node.kind === 'MemberSelect') return node.identifier === 'this' && node.type === top.symbol.type;
    return (
      node.kind === 'Identifier' && node.symbol?.kind === 'METHOD' && node.symbol.owner?.name === 'Object'
    );
  });
}

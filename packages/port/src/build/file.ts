// From javac's tree of one file to ours.
import type { Facts } from '../analysis/facts.js';
import { hasTests } from '../javac/suites.js';
import type { SourceFile } from '../javac/tree.js';
import { COMMENT_OR_LITERAL } from '../tokens.js';
import type { Node } from '../tree/nodes.js';
import type { Builder } from './builder.js';
import { buildClass } from './classes.js';
import { CommentSource } from './comments.js';
import { buildExpression } from './expressions.js';
import { buildBlock, buildStatement } from './statements.js';

/** vitest finds tests by the names of their files. */
export function outputName(source: SourceFile): string {
  return source.name.replace(/\.java$/, hasTests(source) ? '.test.ts' : '.ts');
}

/** Throws a Refusal for what our tree cannot hold. */
export function buildFile(facts: Facts, source: SourceFile): Node<'File'> {
  const b: Builder = {
    ...facts,
    comments: new CommentSource(source.text),
    bindings: new Map(),
    aliases: new Map(),
    expression: (origin, wanted) => Object.assign(buildExpression(b, origin, wanted), { origin }),
    statement: (origin) => Object.assign(buildStatement(b, origin), { origin }),
    block: (statements, from, to) => buildBlock(b, statements, from, to),
    class: (node) => buildClass(b, node),
  };
  const end = headingEnd(facts, source);
  const leading = b.comments.gap(0, end);
  const { each, closing } = b.comments.around(source.classes, end, source.text.length + 1);
  const items = source.classes.map((node, i) => b.comments.attach(b.class(node), each[i], node));
  return { kind: 'File', source, name: outputName(source), leading, imports: [], items, closing };
}

/** Where the comments end that head the file, and not its first class. The imports go there. */
function headingEnd({ shapes }: Facts, { classes: [first], text }: SourceFile): number {
  if (!first) return text.length;
  if (shapes.isModule(first.symbol)) return first.start;
  const blanked = text.slice(0, first.start).replace(COMMENT_OR_LITERAL, (token) => '#'.repeat(token.length));
  const lastImport = blanked.lastIndexOf(';');
  return lastImport >= 0 ? lastImport : Math.max(blanked.search(/\n\s*\n(?![\s\S]*\n\s*\n)/), 0);
}

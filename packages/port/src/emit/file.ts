// Writes one file, and has it laid out.
import babel from 'prettier/plugins/babel';
import estree from 'prettier/plugins/estree';
import { format } from 'prettier/standalone';
import type { Analysis } from '../analysis/analysis.js';
import { mainOf } from '../analysis/program.js';
import type { SourceFile, Sym } from '../javac/tree.js';
import type { Problem } from '../problems.js';
import { COMMENT_OR_LITERAL } from '../tokens.js';
import { classItems } from './classes.js';
import { Context } from './context.js';
import { inLoadingOrder } from './order.js';

const LAYOUT = { parser: 'babel-ts', plugins: [babel, estree], printWidth: 110, singleQuote: true };

export interface Written {
  text: string;
  cautions: Problem[];
}

/** Throws a Refusal for what cannot be translated. */
export async function writeFile(facts: Analysis, file: SourceFile, programs: Set<string>): Promise<Written> {
  const cx = new Context(facts, file, (comment) => withCommands(comment, programs));
  const { program, shapes, names } = facts;
  const [first] = file.classes;
  const heading = cx.comments.gap(0, headingEnd(cx)).trim();
  const { each, rest } = cx.comments.around(
    file.classes,
    Math.min(first?.start ?? 0, headingEnd(cx)),
    file.text.length + 1,
  );
  const items = file.classes.flatMap((node, i) => classItems(cx, node, each[i]));
  const body = inLoadingOrder(program, items, (symbol) => shapes.isModule(symbol)).map(({ text }) => text);

  const main = mainOf(file)?.symbol;
  const name =
    main &&
    (shapes.isFreestanding(main) ? names.of(main) : `${names.of(main.owner as Sym)}.${names.of(main)}`);
  const start =
    name && `if (${cx.library('isMain')}(import.meta.url)) ${name}(${cx.global('process')}.argv.slice(2));`;
  const text = [heading, cx.imports.write(), body.join('') + rest, start].filter(Boolean).join('\n\n');
  // A checking build is only run, so it is spared the formatter.
  const laidOut = cx.isChecking ? text : await format(text, LAYOUT);
  return { text: cx.rows.reveal(laidOut), cautions: cx.cautions };
}

/** Where the comments end that head the file, and not its first class. The imports go there. */
function headingEnd({ file, facts }: Context): number {
  const [first] = file.classes;
  if (!first) return file.text.length;
  if (facts.shapes.isModule(first.symbol)) return first.start;
  const blanked = file.text
    .slice(0, first.start)
    .replace(COMMENT_OR_LITERAL, (token) => '#'.repeat(token.length));
  const lastImport = blanked.lastIndexOf(';');
  return lastImport >= 0 ? lastImport : Math.max(blanked.search(/\n\s*\n(?![\s\S]*\n\s*\n)/), 0);
}

/** Rewrites the commands in a comment, such as `% java Gambler 10 20`. */
function withCommands(comment: string, programs: Set<string>): string {
  return comment
    .replace(/(?<![\w.])java(?:-introcs|-algs4)? +(\w+)(?![\w.])/g, (command, name) =>
      programs.has(name) ? `npx tsx ${name}.ts` : command,
    )
    .replace(/@ts-(?=ignore|expect-error|nocheck)|prettier-(?=ignore)/g, '$& ');
}

// Writes one file, and has it laid out.

import path from 'node:path';
import babel from 'prettier/plugins/babel';
import estree from 'prettier/plugins/estree';
import { format } from 'prettier/standalone';
import type { Analysis } from '../../analysis/analysis.js';
import { mainOf } from '../../analysis/program.js';
import type { SourceFile, Sym } from '../../javac/tree.js';
import type { Problem } from '../../problems.js';
import { COMMENT_OR_LITERAL } from '../../tokens.js';
import type { TextFile } from '../../translate.js';
import { Context } from '../context.js';
import { classItems } from '../declarations/classes.js';
import { tightened, WIDTH } from '../layout/tighten.js';
import { LIBRARY } from './imports.js';
import { inLoadingOrder } from './order.js';

const LAYOUT = { parser: 'babel-ts', plugins: [babel, estree], printWidth: WIDTH, singleQuote: true };

/** A file whose code is written, but which has no imports or layout yet. */
export interface Draft {
  cx: Context;
  heading: string;
  body: string;
}

/** Throws a Refusal for what cannot be translated. `programs` are the names of the course's Java files. */
export function draftFile(facts: Analysis, file: SourceFile, programs: Set<string>): Draft {
  const cx = new Context(facts, file, (comment) => reworded(comment, programs));
  cx.cautions.push(...encodingCautions(file));
  const end = headingEnd(cx);
  const heading = cx.comments.gap(0, end).trim();
  const { each, rest } = cx.comments.around(file.classes, end, file.text.length + 1);
  const items = file.classes.flatMap((node, i) => classItems(cx, node, each[i]));
  const ordered = inLoadingOrder(facts.program, items, (symbol) => facts.shapes.isModule(symbol));
  // With no import or export, TypeScript would take the file for a script, and its names for globals.
  return {
    cx,
    heading,
    body: ordered.map(({ text }) => text).join('') + rest + (items.length > 0 ? '' : 'export {};'),
  };
}

export async function finishFile({ cx, heading, body }: Draft): Promise<string> {
  const start = startOfMain(cx);
  return laidOut(cx, [heading, cx.imports.write(), body, start]);
}

/** The two parts of a file that is split, as cycles.ts explains. `later` are the imports that have to wait. */
export async function finishSplitFile(
  { cx, heading, body }: Draft,
  later: SourceFile[],
): Promise<{ text: string; base: TextFile }> {
  const passedOn = cx.imports.redirect(
    later.map(({ name }) => name),
    cx.file.name,
  );
  const base = {
    name: cx.file.name.replace(/\.java$/, '.base.ts'),
    text: await laidOut(cx, [heading, cx.imports.write(), body]),
  };
  const baseName = path.posix.basename(base.name);
  const specifier = JSON.stringify(`./${baseName}`);
  const start = startOfMain(cx);
  const note = `// The code is in ${baseName}. It uses classes that depend on it, so it has to be loaded before them.`;
  // The collected imports went into the base, so what starts `main` is imported by hand.
  const imports = () => {
    const alias = cx.library('isMain');
    const holder = mainName(cx)?.split('.')[0];
    return `import { isMain${alias === 'isMain' ? '' : ` as ${alias}`} } from '${LIBRARY}';\nimport { ${holder} } from ${specifier};`;
  };
  const parts = [note, start && imports(), `export * from ${specifier};\n${passedOn}`, start];
  return { base, text: await laidOut(cx, parts) };
}

function mainName({ facts: { names, shapes }, file }: Context): string | undefined {
  const main = mainOf(file)?.symbol;
  return (
    main &&
    (shapes.isFreestanding(main) ? names.of(main) : `${names.of(main.owner as Sym)}.${names.of(main)}`)
  );
}

function startOfMain(cx: Context): string {
  const name = mainName(cx);
  return name
    ? `if (${cx.library('isMain')}(import.meta.url)) ${name}(${cx.global('process')}.argv.slice(2));`
    : '';
}

async function laidOut(cx: Context, parts: string[]): Promise<string> {
  const text = parts.filter(Boolean).join('\n\n');
  // A checking build is only run, so it is spared the formatter.
  return cx.isChecking
    ? cx.rows.reveal(text)
    : tightened(cx.rows.reveal(await format(text, LAYOUT)), cx.file.text);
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

/** Rewrites commands such as `% java Gambler 10 20`, and breaks up words that tsc or Prettier would obey. */
function reworded(comment: string, programs: Set<string>): string {
  return comment
    .replace(/(?<![\w.])java(?:-introcs|-algs4)? +(\w+)(?![\w.])/g, (command, name) =>
      programs.has(name) ? `npx tsx ${name}.ts` : command,
    )
    .replace(/@ts-(?=ignore|expect-error|nocheck)|prettier-(?=ignore)/g, '$& ');
}

/** A file in an older encoding has lost its accents on the way in. */
function encodingCautions({ name, text }: SourceFile): Problem[] {
  const line = text.split('\n').findIndex((each) => each.includes('\ufffd')) + 1;
  const what = 'This has characters that are not UTF-8, and they were lost.';
  return line > 0
    ? [
        {
          file: name,
          line,
          what,
          advice: 'Save the file as UTF-8, and translate it again.',
        },
      ]
    : [];
}

// Completion, and doc comments under the mouse.
import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
} from '@codemirror/autocomplete';
import type { ChangeSpec, Extension } from '@codemirror/state';
import { type EditorView, hoverTooltip } from '@codemirror/view';
import type { Completion, Description } from '../checker/protocol.js';

/** Answers questions about the file that is open. */
export interface Helper {
  complete(position: number): Promise<Completion[]>;
  describe(position: number, completion?: string): Promise<Description | undefined>;
}

const NAME = /#?[\p{L}\d_$]*$/u;
const LIBRARY_IMPORT = /(import\s*\{)([^}]*?)(,?\s*\}\s*from\s*['"]@course\/stdlib['"])/;

function card({ declarations, comment }: Description): HTMLElement {
  const create = (tag: string, textContent: string) =>
    Object.assign(document.createElement(tag), { textContent });
  const root = Object.assign(document.createElement('div'), { className: 'description' });
  root.append(create('pre', declarations.join('\n')));
  for (const [i, block] of comment.split(/```\w*/).entries()) {
    if (block.trim() === '') continue;
    const pieces = block.split('`').map((piece, j) => (j % 2 ? create('code', piece) : piece));
    if (i % 2) root.append(create('pre', block.trim()));
    else root.appendChild(create('p', '')).append(...pieces);
  }
  return root;
}

function importOf(name: string, text: string): ChangeSpec {
  const match = LIBRARY_IMPORT.exec(text);
  if (!match) return { from: 0, insert: `import { ${name} } from '@course/stdlib';\n` };
  const [, start, names] = match;
  return { from: match.index + start.length + names.length, insert: `${names.trim() ? ',' : ''} ${name}` };
}

function applyWithImport(view: EditorView, { label }: { label: string }, from: number, to: number): void {
  view.dispatch(insertCompletionText(view.state, label, from, to));
  view.dispatch({ changes: importOf(label, view.state.doc.toString()), userEvent: 'input.complete' });
}

async function completions(context: CompletionContext, helper: Helper): Promise<CompletionResult | null> {
  const { from = context.pos, text = '' } = context.matchBefore(NAME) ?? {};
  const isMember = context.state.sliceDoc(from - 1, from) === '.';
  if (/^\d/.test(text) || !(text || isMember || context.explicit)) return null;
  const options = (await helper.complete(context.pos).catch(() => [])).map(({ name, kind, needsImport }) => ({
    label: name,
    type: kind,
    apply: needsImport ? applyWithImport : undefined,
    detail: needsImport ? 'import' : undefined,
    async info() {
      const description = await helper.describe(context.pos, name).catch(() => undefined);
      return description ? card(description) : null;
    },
  }));
  return { from, options, validFor: /^#?[\p{L}\d_$]*$/u };
}

export function help(helper: Helper): Extension {
  return [
    autocompletion({ override: [(context) => completions(context, helper)] }),
    hoverTooltip(async ({ state }, position) => {
      const word = state.wordAt(position);
      const description = word && (await helper.describe(word.from).catch(() => undefined));
      return description
        ? { pos: word.from, end: word.to, create: () => ({ dom: card(description) }) }
        : null;
    }),
  ];
}

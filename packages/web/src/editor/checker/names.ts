// What can be typed at a place, and what a name there means.
import {
  CompletionItemKind,
  type Program,
  SymbolFlags,
  type Symbol as TypeScriptSymbol,
} from 'typescript-7/sync';
import type { Completion, Description } from './protocol.js';

/** As CodeMirror names its icons. */
const KINDS: Partial<Record<CompletionItemKind, string>> = {
  [CompletionItemKind.Method]: 'method',
  [CompletionItemKind.Function]: 'function',
  [CompletionItemKind.Field]: 'property',
  [CompletionItemKind.Property]: 'property',
  [CompletionItemKind.Class]: 'class',
  [CompletionItemKind.Interface]: 'interface',
  [CompletionItemKind.Keyword]: 'keyword',
};

export function completionsAt(
  program: Program,
  file: string,
  position: number,
  libraryNames: string[],
): Completion[] {
  const { entries = [] } =
    program.getProject().languageService.getCompletionsAtPosition(file, position) ?? {};
  const found = entries
    .filter(({ name }) => /^#?\p{L}[\p{L}\d_$]*$/u.test(name))
    .map(({ name, kind }) => ({ name, kind: (kind && KINDS[kind]) ?? 'variable' }));
  const names = new Set(found.map(({ name }) => name));
  // Wherever Math could stand, so could a class of the library.
  const missing = names.has('Math') ? libraryNames.filter((name) => !names.has(name)) : [];
  return [
    ...found,
    ...missing.map((name) => ({ name, kind: /^[A-Z]/.test(name) ? 'class' : 'function', needsImport: true })),
  ];
}

function symbolOffered(
  program: Program,
  file: string,
  position: number,
  name: string,
): TypeScriptSymbol | undefined {
  const { languageService } = program.getProject();
  const offered = languageService.getCompletionsAtPosition(file, position, { includeSymbol: true });
  return offered?.entries.find((entry) => entry.name === name)?.symbol;
}

export function describeAt(
  program: Program,
  file: string,
  position: number,
  completion?: string,
): Description | undefined {
  const { checker } = program.getProject();
  const found = completion
    ? symbolOffered(program, file, position, completion)
    : checker.getSymbolAtPosition(file, position);
  const symbol = found && found.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(found) : found;
  if (!found || !symbol || symbol.declarations.length === 0 || symbol.flags & SymbolFlags.ValueModule)
    return undefined;
  const { name } = found;
  const comment = symbol.getDocumentationComment(checker);
  if (!(symbol.flags & SymbolFlags.Value)) return { declarations: [`type ${name}`], comment };
  if (symbol.flags & SymbolFlags.Class) return { declarations: [`class ${name}`], comment };
  const type = checker.getTypeOfSymbol(symbol);
  const forms = type.getCallSignatures().map((signature) => name + checker.signatureToString(signature));
  return { declarations: forms.length > 0 ? forms : [`${name}: ${checker.typeToString(type)}`], comment };
}

import * as ts from 'typescript-7/ast';
import { type API, ModuleKind, ScriptTarget } from 'typescript-7/sync';
import type { Service } from './protocol.js';

function namesIn({ importClause }: ts.ImportDeclaration): string[] {
  const bindings = importClause?.namedBindings;
  const named = bindings && ts.isNamedImports(bindings) ? bindings.elements : [];
  return [
    ...(importClause?.name ? ['default'] : []),
    ...named.map(({ propertyName, name }) => (propertyName ?? name).text),
  ];
}

export function toCommonJs(api: API, file: ts.SourceFile): ReturnType<Service['toCommonJs']> {
  const compilerOptions = { target: ScriptTarget.ES2023, module: ModuleKind.CommonJS };
  const imports = (file.imports as ts.StringLiteralLikeNode[]).map(({ text, parent }): [string, string[]] => [
    text,
    ts.isImportDeclaration(parent) ? namesIn(parent) : [],
  ]);
  const { outputText } = api.transpileModule(file.text, { compilerOptions });
  return { code: outputText, imports };
}

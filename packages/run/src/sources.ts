import type { SourceFile, StringLiteralLikeNode } from 'typescript-7/ast';
import type { Program } from 'typescript-7/sync';

/** One of the student's own files. */
export interface Source {
  file: SourceFile;
  /** The student's other files that it imports, by the names that it uses for them. */
  imports: Record<string, string>;
  /** The relative names that it imports, and that lead to no file. */
  missing: string[];
}

const TYPESCRIPT = /^\.[mc]?tsx?$/;

/** The file that was started, and then all of the student's TypeScript that it imports, however indirectly. */
export function sourcesOf(program: Program, entry: string): Source[] {
  const sources: Source[] = [];
  const names = new Set([entry]);
  for (const name of names) {
    const file = program.getSourceFile(name);
    if (!file || sources.some((source) => source.file.path === file.path)) continue;
    const source: Source = { file, imports: {}, missing: [] };
    for (const specifier of file.imports as StringLiteralLikeNode[]) {
      const module = program.getResolvedModuleFromModuleSpecifier(specifier, file.fileName);
      if (!module?.resolvedFileName) {
        if (specifier.text.startsWith('.')) source.missing.push(specifier.text);
      } else if (TYPESCRIPT.test(module.extension) && !module.isExternalLibraryImport) {
        // As the compiler spells it, since Windows takes any capitals.
        const imported = program.getSourceFile(module.resolvedFileName)?.fileName ?? module.resolvedFileName;
        source.imports[specifier.text] = imported;
        names.add(imported);
      }
    }
    sources.push(source);
  }
  return sources;
}

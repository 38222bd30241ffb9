// Turns a checked program into JavaScript, with its guards in.
import { type API, ModuleDetectionKind, ModuleKind, type Program, ScriptTarget } from 'typescript-7/sync';
import type { Inspection } from '../check/rule.js';
import type { CompiledFile } from '../compiled-file.js';
import type { Source } from '../sources.js';
import { isImportMeta, nodesIn } from '../syntax.js';
import { applyEdits, mapToOriginal } from './edits.js';
import { guardArithmetic } from './guard-arithmetic.js';
import { guardIndexes } from './guard-indexes.js';
import { guardMemory } from './guard-memory.js';
import { HELD, Rewriter } from './rewriter.js';

export interface CompileOptions {
  /** Stops a debugger at the top of the program, and leaves out the guards that it would step onto. */
  debug?: boolean;
  /**
   * For a browser's worker, which cannot link modules on every page: CommonJS, with `import_meta` for `import.meta`.
   * Every loop has a guard, since nothing else can give the library a turn there.
   */
  forWorker?: boolean;
  /** Adds code of the caller's own to each file, outside the guards. */
  instrument?(inspection: Inspection, rewriter: Rewriter): void;
}

/** Compiles the sources of a program that has no mistakes. The first is the file that was started. */
export function compileProgram(
  api: API,
  program: Program,
  sources: Source[],
  { debug, forWorker = false, instrument }: CompileOptions = {},
): CompiledFile[] {
  const { checker } = program.getProject();
  const { target = ScriptTarget.ES2023, ...options } = program.getCompilerOptions();
  const compilerOptions = {
    // The most that Node 20 can run.
    target: Math.min(target, ScriptTarget.ES2023),
    module: forWorker ? ModuleKind.CommonJS : ModuleKind.ESNext,
    moduleDetection: ModuleDetectionKind.Force,
    sourceMap: true,
    verbatimModuleSyntax: options.verbatimModuleSyntax && !forWorker,
    useDefineForClassFields: options.useDefineForClassFields,
    experimentalDecorators: options.experimentalDecorators,
  };
  let sites = 0;
  return sources.map(({ file, imports }, i) => {
    const inspection = { file, checker, nodes: nodesIn(file) };
    const rewriter = new Rewriter();
    instrument?.(inspection, rewriter);
    const first = debug && i === 0 && file.statements[0];
    if (first) rewriter.wrap(first, 'debugger;', '');
    if (!debug) guardMemory(inspection, rewriter, () => sites++, forWorker);
    for (const node of forWorker ? inspection.nodes.filter(isImportMeta) : [])
      rewriter.replace(node, 'import_meta');
    guardIndexes(inspection, rewriter, guardArithmetic(inspection, rewriter));

    const edited = applyEdits(file.text, rewriter.edits());
    const { outputText, sourceMapText = '' } = api.transpileModule(edited.text, { compilerOptions });
    return {
      file: file.fileName,
      text: file.text,
      code: `${outputText.replace(/\/\/# sourceMappingURL=\S*\s*$/, '')}\nvar ${HELD};`,
      mappings: mapToOriginal(JSON.parse(sourceMapText).mappings, edited, file.text),
      imports,
    };
  });
}

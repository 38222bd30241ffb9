import path from 'node:path';
import ts from 'typescript';
import { REPO } from './programs.js';

/** The compiler's complaints about some programs, each given as [name, source]. */
export function typeErrors(programs) {
  const sources = new Map(
    programs.map(([name, source], i) => [path.join(REPO, `${i}-${path.basename(name)}.ts`), source]),
  );
  const paths = {
    '@course/stdlib': [path.join(REPO, 'packages/stdlib/src/index.ts')],
    '@course/stdlib/testing': [path.join(REPO, 'packages/stdlib/src/testing/index.ts')],
  };
  const options = {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    skipLibCheck: true,
    types: ['node'],
    paths,
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (file) => sources.get(path.normalize(file)) ?? readFile(file);
  const program = ts.createProgram([...sources.keys()], options, host);
  const errors = [...sources.keys()].flatMap((file) =>
    ts.getPreEmitDiagnostics(program, program.getSourceFile(file)),
  );
  return ts.formatDiagnostics(errors, host);
}

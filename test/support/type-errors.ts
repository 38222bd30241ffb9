import path from 'node:path';
import ts from 'typescript';
import { REPO } from './programs.js';

/** The compiler's complaints about some programs, each given as [name, source]. One may import another by its first line, `// Ball.ts`. */
export function typeErrors(programs) {
  const sources = new Map(
    programs.map(([name, source], i) => [
      path.join(REPO, /^\/\/ (\w+\.ts)\n/.exec(source)?.[1] ?? `${i}-${path.basename(name)}.ts`),
      source,
    ]),
  );
  const paths = {
    '@course/stdlib': [path.join(REPO, 'packages/stdlib/src/index.ts')],
    '@course/stdlib/compare': [path.join(REPO, 'packages/compare/src/index.ts')],
    '@course/stdlib/jdk': [path.join(REPO, 'packages/stdlib/src/jdk/index.ts')],
    '@course/stdlib/testing': [path.join(REPO, 'packages/stdlib/src/testing/index.ts')],
  };
  const options = {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    skipLibCheck: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    types: ['node'],
    paths,
  };
  const host = ts.createCompilerHost(options);
  const { readFile, fileExists } = host;
  host.fileExists = (file) => sources.has(path.normalize(file)) || fileExists(file);
  host.readFile = (file) => sources.get(path.normalize(file)) ?? readFile(file);
  const program = ts.createProgram([...sources.keys()], options, host);
  const errors = [...sources.keys()].flatMap((file) =>
    ts.getPreEmitDiagnostics(program, program.getSourceFile(file)),
  );
  return ts.formatDiagnostics(errors, host);
}

import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const REPO = fileURLToPath(new URL('../../../../..', import.meta.url));

/** What `tsc --strict` says of the ports in a folder: the file's `name` and the `message` of each error. */
export async function typeErrors(folder) {
  const { default: ts } = await import('typescript');
  const names = fs.readdirSync(folder);
  fs.writeFileSync(path.join(folder, 'package.json'), '{ "type": "module" }');
  const program = ts.createProgram(
    names.map((name) => path.join(folder, name)),
    {
      strict: true,
      erasableSyntaxOnly: true,
      verbatimModuleSyntax: true,
      allowImportingTsExtensions: true,
      noEmit: true,
      target: ts.ScriptTarget.ES2023,
      lib: ['lib.es2023.d.ts'],
      module: ts.ModuleKind.NodeNext,
      types: ['node'],
      typeRoots: [path.join(REPO, 'node_modules/@types')],
      paths: {
        '@course/stdlib': [path.join(REPO, 'packages/stdlib/src/index.ts')],
        '@course/stdlib/*': [path.join(REPO, 'packages/stdlib/src/*/index.ts')],
      },
    },
  );
  return names.flatMap((name) => {
    const file = program.getSourceFile(path.join(folder, name));
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      (error) => {
        const line = file.getLineAndCharacterOfPosition(error.start).line + 1;
        return {
          name,
          message: `TS${error.code} at line ${line}: ${ts.flattenDiagnosticMessageText(error.messageText, ' ')}`,
        };
      },
    );
  });
}

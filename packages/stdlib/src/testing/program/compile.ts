// Compiles a program ahead of its run, as tsx would during it. That saves most of the time of a short run.
import fs from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { load } from '../../runtime/node/modules.js';
import { LIBRARY_MODULES } from './library.js';

/** What only tsx can supply: CommonJS, and modules that are found as the program runs. */
const NEEDS_TSX =
  /\b(require\s*[(.]|import\s*\(|import\.meta\.resolve|module\.exports|exports\.|__dirname|__filename)/;

/** One file, as JavaScript. */
export interface CompiledModule {
  /** The real path of its source. */
  file: string;
  code: string;
  /** Its source map, as JSON. */
  map: string;
  /** What each name that it imports from stands for: another module's `file`, or a URL for Node to load. */
  imports: Record<string, string>;
}

/** A program's modules, the main one first. */
export type CompiledProgram = CompiledModule[];

/** Changes the text of one of a program's files before it is compiled. */
export type Rewrite = (file: string, text: string) => string;

/** The nearest tsconfig.json. tsx would read it, if the program were run from its own folder. */
export function tsconfigOf(file: string): string | undefined {
  const folder = path.dirname(file);
  if (folder === file) return undefined;
  const candidate = path.join(folder, 'tsconfig.json');
  return fs.existsSync(candidate) ? candidate : tsconfigOf(folder);
}

/**
 * Compiles a program made of ES modules that import only each other, the library and Node's own. For any other, and
 * for one with a mistake, it returns nothing: tsx runs that one, or says what is wrong.
 */
export async function compileProgram(main: string, rewrite?: Rewrite): Promise<CompiledProgram | undefined> {
  const program: CompiledProgram = [];
  const files = new Set([fs.realpathSync(main)]);
  const tsconfig = tsconfigOf(main);
  for (const file of files) {
    const module = /\.m?[jt]s$/.test(file) ? await compileModule(file, tsconfig, rewrite) : undefined;
    if (!module) return undefined;
    program.push(module);
    for (const target of Object.values(module.imports)) if (path.isAbsolute(target)) files.add(target);
  }
  return program;
}

async function compileModule(
  file: string,
  tsconfig: string | undefined,
  rewrite: Rewrite | undefined,
): Promise<CompiledModule | undefined> {
  const text = fs.readFileSync(file, 'utf8');
  const esbuild: typeof import('esbuild') = load('esbuild');
  const result = await esbuild
    .build({
      stdin: { contents: rewrite?.(file, text) ?? text, loader: file.endsWith('ts') ? 'ts' : 'js' },
      ...(tsconfig ? { tsconfig } : { tsconfigRaw: '{}' }),
      format: 'esm',
      target: `node${process.versions.node}`,
      // Whether a top-level await works depends on the folder's package.json.
      supported: { 'top-level-await': false, 'dynamic-import': true },
      keepNames: true,
      sourcemap: 'external',
      sourcesContent: false,
      outfile: 'module.js',
      write: false,
      metafile: true,
      logLevel: 'silent',
    })
    .catch(() => undefined);
  if (!result) return undefined;
  const [map, code] = result.outputFiles.map((output) => output.text);
  const names = Object.values(result.metafile.outputs).flatMap(({ imports }) => imports);
  const imports = names.map(({ path: name }) => [name, resolveImport(name, file)]);
  if (NEEDS_TSX.test(code) || imports.some(([, target]) => !target)) return undefined;
  return { file, code, map, imports: Object.fromEntries(imports) };
}

function resolveImport(name: string, importer: string): string | undefined {
  if (isBuiltin(name)) return name.replace(/^(node:)?/, 'node:');
  if (!/^\.\.?\//.test(name) && !path.isAbsolute(name))
    return Object.hasOwn(LIBRARY_MODULES, name) ? LIBRARY_MODULES[name] : undefined;
  const named = path.resolve(path.dirname(importer), name);
  const spellings = [named.replace(/js$/, 'ts'), named, `${named}.ts`];
  const found = spellings.find((each) => fs.statSync(each, { throwIfNoEntry: false })?.isFile());
  return found && fs.realpathSync(found);
}

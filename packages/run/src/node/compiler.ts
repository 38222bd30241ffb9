// Runs TypeScript's native compiler on files on disk.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { API, type CompilerOptions, type Program } from 'typescript-7/sync';
import {
  type CompiledFile,
  type CompileOptions,
  checkingOptions,
  checkProgram,
  compileProgram,
  findings,
  type Mistake,
  nodesIn,
  type Rule,
  sourcesOf,
} from '../index.js';
import { Refusal } from './refusal.js';

export interface Compilation {
  mistakes: Mistake[];
  /** Empty if there are mistakes. Otherwise the first is the file that was started. */
  files: CompiledFile[];
  /** The files that the outcome depends on, some of which may not exist yet. */
  inputs: string[];
}

const require = createRequire(import.meta.url);
const libraryNames = () => Object.keys(require('@course/stdlib'));

function executable(): string {
  const name = `@typescript/typescript-${process.platform}-${process.arch}`;
  try {
    const manifest = createRequire(require.resolve('typescript-7/package.json')).resolve(
      `${name}/package.json`,
    );
    return path.join(manifest, '../lib', process.platform === 'win32' ? 'tsc.exe' : 'tsc');
  } catch (cause) {
    throw new Refusal(
      `The type checker for this computer, ${name}, is not installed. Delete node_modules, and run npm install here.`,
      { cause },
    );
  }
}

/** On Windows the compiler gets only 5 seconds to answer, and a virus scanner can take longer over its first start. */
function startCompiler(triesLeft = 6): API {
  const tsserverPath = executable();
  try {
    return new API({ tsserverPath, cwd: process.cwd() });
  } catch (cause) {
    if (triesLeft > 1) return startCompiler(triesLeft - 1);
    throw new Refusal(`The type checker did not start. Check that this computer may run ${tsserverPath}`, {
      cause,
    });
  }
}

function withCompiler<T>(work: (api: API) => T): T {
  const api = startCompiler();
  try {
    return work(api);
  } finally {
    api.close();
  }
}

function nearestConfig(file: string): string | undefined {
  const folder = path.dirname(file);
  if (folder === file) return undefined;
  const config = path.join(folder, 'tsconfig.json');
  return existsSync(config) ? config : nearestConfig(folder);
}

function readConfig(api: API, config: string): CompilerOptions {
  const { error } = api.readConfigFile(config);
  if (error)
    throw new Refusal(`${path.relative('.', config)} cannot be read: ${error.text} Mend it, and try again.`);
  return api.parseConfigFile(config).options;
}

function createProgram(api: API, files: string[], config: string | undefined, extraPaths = {}): Program {
  const options = checkingOptions(config ? readConfig(api, config) : undefined);
  // The library's own copy of Node's types, wherever the package manager has put it.
  const typeRoots = [
    ...api.getEffectiveTypeRoots(options),
    path.join(require.resolve('@types/node/package.json'), '../..'),
  ];
  const types = [...new Set([...(options.types ?? []), 'node'])];
  return api.createProgram(files, {
    ...options,
    types,
    typeRoots,
    paths: { ...options.paths, ...extraPaths },
  });
}

/** Checks a file and what it imports and, if they have no mistakes, compiles them. `rules` add to the checks. */
export function compileFile(file: string, options?: CompileOptions, rules: Rule[] = []): Compilation {
  return withCompiler((api) => {
    const config = nearestConfig(file);
    const compilation = compileIn(api, createProgram(api, [file], config), file, options, rules);
    return config ? { ...compilation, inputs: [...compilation.inputs, config] } : compilation;
  });
}

function compileIn(
  api: API,
  program: Program,
  file: string,
  options?: CompileOptions,
  rules: Rule[] = [],
): Compilation {
  const sources = sourcesOf(program, file);
  if (sources.length === 0) throw new Refusal(`${path.relative('.', file)} cannot be read.`);
  const mistakes = checkProgram(program, sources, libraryNames);
  const { checker } = program.getProject();
  if (mistakes.length === 0 && rules.length > 0)
    mistakes.push(...sources.flatMap(({ file }) => findings(rules, { file, checker, nodes: nodesIn(file) })));
  const inputs = sources.flatMap(({ file: { fileName }, missing }) => [
    fileName,
    ...missing.map((name) => path.join(fileName, '..', name)),
  ]);
  return {
    mistakes,
    files: mistakes.length === 0 ? compileProgram(api, program, sources, options) : [],
    inputs,
  };
}

/** The same for several files, as in a folder with no tsconfig.json. Nothing need be installed there. */
export function compileFiles(files: string[]): Compilation[] {
  return withCompiler((api) => {
    const program = createProgram(api, files, undefined, libraryPaths());
    return files.map((file) => compileIn(api, program, file));
  });
}

/** Leads imports of the library to this copy of it. */
function libraryPaths(): Record<string, string[]> {
  const types = path.join(require.resolve('@course/stdlib'), '../types');
  return {
    '@course/stdlib': [path.join(types, 'index.d.ts')],
    '@course/stdlib/*': [path.join(types, '*/index.d.ts')],
  };
}

/** For each of some files, the mistakes that `stdlib-run` would refuse to run it for. Nothing need be installed there. */
export function checkFiles(files: string[]): Map<string, Mistake[]> {
  const configs = new Map(files.map((file) => [file, nearestConfig(path.resolve(file))]));
  const mistakes = new Map<string, Mistake[]>();
  withCompiler((api) => {
    for (const config of new Set(configs.values())) {
      const group = files.filter((file) => configs.get(file) === config);
      const program = createProgram(api, group, config, libraryPaths());
      for (const file of group) {
        const sources = sourcesOf(program, file);
        if (sources.length === 0) throw new Refusal(`${file} cannot be read.`);
        mistakes.set(file, checkProgram(program, sources, libraryNames));
      }
      program.dispose();
    }
  });
  return mistakes;
}

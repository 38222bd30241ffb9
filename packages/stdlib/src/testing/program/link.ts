// Turns a compiled program into ES modules that believe they are its files. Node needs VM_MODULE_FLAGS for this.
import { SourceMap, type SourceMapping } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import vm from 'node:vm';
import type { CompiledModule, CompiledProgram } from './compile.js';

export const VM_MODULE_FLAGS = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];

const loadedByNode = new Map<string, vm.Module>();
let linked = new Map<string, CompiledModule & { parsedMap?: SourceMap }>();

/** Makes a fresh instance of a program's modules, and returns the main one. None of their code has run yet. */
export async function linkProgram(program: CompiledProgram): Promise<vm.Module> {
  const byUrl = new Map(program.map((module) => [pathToFileURL(module.file).href, module]));
  const instances = new Map(
    [...byUrl].map(([url, module]) => [module.file, instantiate(url, module, importLate)]),
  );
  const targets = new Set(program.flatMap(({ imports }) => Object.values(imports)));
  for (const target of targets) if (!instances.has(target)) instances.set(target, await fromNode(target));
  linked = byUrl;
  Error.prepareStackTrace = describeStack;
  const main = instances.get(program[0].file) as vm.Module;
  await main.link(find);
  return main;

  function find(name: string, { identifier }: vm.Module): vm.Module {
    const module = instances.get(byUrl.get(identifier)?.imports[name] ?? '');
    if (!module) throw new Error(`Cannot find module '${name}'`);
    return module;
  }
  async function importLate(name: string, importer: vm.Module): Promise<vm.Module> {
    const module = find(name, importer);
    if (module.status === 'unlinked') await module.link(find);
    await module.evaluate();
    return module;
  }
}

function instantiate(
  url: string,
  { file, code }: CompiledModule,
  importModuleDynamically: (name: string, importer: vm.Module) => Promise<vm.Module>,
): vm.Module {
  return new vm.SourceTextModule(code, {
    identifier: url,
    importModuleDynamically,
    initializeImportMeta: (meta) => Object.assign(meta, { url, filename: file, dirname: path.dirname(file) }),
  });
}

async function fromNode(url: string): Promise<vm.Module> {
  const known = loadedByNode.get(url);
  if (known) return known;
  const exported = await import(url);
  const module = new vm.SyntheticModule(Object.keys(exported), () => {
    for (const [name, value] of Object.entries(exported)) module.setExport(name, value);
  });
  await module.link(() => module);
  await module.evaluate();
  loadedByNode.set(url, module);
  return module;
}

/** The line and column in the source, of those in a module of the program that was linked last. */
export function sourcePosition(url: string, line: number, column: number): [number, number] | undefined {
  const module = linked.get(url);
  if (!module) return undefined;
  module.parsedMap ??= new SourceMap(JSON.parse(module.map));
  const entry = module.parsedMap.findEntry(line - 1, column - 1) as Partial<SourceMapping>;
  return entry.originalLine === undefined
    ? undefined
    : [entry.originalLine + 1, (entry.originalColumn ?? 0) + 1];
}

function describeFrame(site: NodeJS.CallSite): string {
  const [url, line, column] = [
    site.getFileName() ?? '',
    site.getLineNumber() ?? 1,
    site.getColumnNumber() ?? 1,
  ];
  const position = sourcePosition(url, line, column);
  const source = () => [linked.get(url)?.file, ...(position ?? [])].join(':');
  return position ? `${site}`.replace(`${url}:${line}:${column}`, source) : `${site}`;
}

/** Makes a stack name the lines of the source. Node reads source maps only for the modules that it loads itself. */
function describeStack(error: Error, sites: NodeJS.CallSite[]): string {
  const loader = sites.findIndex((site) => site.getFileName() === 'node:internal/vm/module');
  const frames = (loader < 0 ? sites : sites.slice(0, loader)).map(
    (site) => `\n    at ${describeFrame(site)}`,
  );
  return Error.prototype.toString.call(error) + frames.join('');
}

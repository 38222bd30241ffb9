// Links a program's files to each other and to the library.
import * as library from '@course/stdlib';
import { assetModule, path, pathOfUrl, urlOfPath } from '@course/stdlib/worker';
import type { Code } from '../model.js';
import type { BuiltIn } from '../supported.js';
import { evaluate } from './evaluate.js';
import { nodeProcess } from './node-process.js';

const BUILT_IN: Record<BuiltIn, () => unknown> = {
  '@course/stdlib': () => library,
  '@course/stdlib/jdk': () => assetModule('jdk'),
  'node:path': () => path,
  'node:process': () => nodeProcess,
  'node:url': () => ({
    URL,
    URLSearchParams,
    fileURLToPath: pathOfUrl,
    pathToFileURL: (name: string) => new URL(urlOfPath(path.resolve(name))),
  }),
  'node:timers/promises': () => ({
    setTimeout: (delay: number, value: unknown) => new Promise((done) => setTimeout(done, delay, value)),
  }),
};

function builtIn(specifier: string): unknown {
  const name = [specifier, `node:${specifier}`].find((each) => Object.hasOwn(BUILT_IN, each));
  if (!name) throw new Error(`A page cannot import ${specifier}.`);
  return BUILT_IN[name as BuiltIn]();
}

/** Runs the first file, which alone may `await` outside a function. */
export async function startModules({ files, packages = {} }: Code): Promise<void> {
  const modules = new Map<string, { exports: unknown }>();

  function run(name: string): unknown {
    const { code, imports } = files.find(({ file }) => file === name) ?? {
      code: packages[name],
      imports: {},
    };
    const module = { exports: {} };
    modules.set(name, module);
    function require(specifier: string): unknown {
      if (!Object.hasOwn(imports, specifier)) return builtIn(specifier);
      const imported = Reflect.get(imports, specifier);
      if (!modules.has(imported)) run(imported);
      return modules.get(imported)?.exports;
    }
    const meta = { url: urlOfPath(name), filename: name, dirname: path.dirname(name) };
    const body = evaluate(code, meta.url, name === files[0].file ? 'async function' : 'function');
    return body(module.exports, require, module, meta);
  }

  await run(files[0].file);
}

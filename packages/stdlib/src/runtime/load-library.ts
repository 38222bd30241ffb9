// Parsing the library takes half as long as Node's whole start, so dist/index.js is only this: it runs
// dist/library.cjs from V8's compiled form of it, which is kept in the same folder.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Copy } from './first-copy.js';

/** `version` is a hash of the library's code: V8 itself checks only that the length is the same. */
export function loadLibrary(version: string): Copy {
  const url = new URL('./library.cjs', import.meta.url).href;
  const file = fileURLToPath(url);
  // Only Node's own loader reads source maps. They are on under tsx, whose start dwarfs the parsing.
  if (process.sourceMapsEnabled) return process.getBuiltinModule('node:module').createRequire(url)(file);

  const cacheFile = `${file}.${version}-${process.versions.v8}-${process.arch}.cache`;
  const cachedData = attempt(() => readFileSync(cacheFile));
  const { Script } = process.getBuiltinModule('node:vm');
  const code = `(function (module) {${readFileSync(file, 'utf8')}\n})`;
  const script = new Script(code, { filename: file, cachedData });
  const module = { url, exports: {} as Copy };
  script.runInThisContext()(module);

  // V8 refuses what was compiled under other flags, so only a plain run writes the cache.
  if (!cachedData && process.execArgv.length === 0) {
    attempt(() => {
      const draft = `${cacheFile}.${process.pid}`;
      writeFileSync(draft, script.createCachedData(), { flag: 'wx' });
      renameSync(draft, cacheFile);
    });
  }
  return module.exports;
}

/** A missing cache, or a folder that cannot be written, costs only time. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

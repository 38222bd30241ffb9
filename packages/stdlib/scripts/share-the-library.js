// Makes every bundle take the library from the process's first copy: see src/runtime/first-copy.ts.
import path from 'node:path';
import { build } from 'esbuild';

/** The names that each of some modules exports. */
export async function exportsOf(root, entryPoints) {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints,
    outdir: 'dist',
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    metafile: true,
    write: false,
    logLevel: 'error',
  });
  const outputs = Object.values(metafile.outputs);
  return entryPoints.map((file) => outputs.find(({ entryPoint }) => entryPoint === file).exports);
}

/** The `$` keeps the bundler from renaming the classes of the same names. */
function reExport(names, object) {
  const list = (spell) => names.map(spell).join(', ');
  return `const { ${list((name) => `${name}: $${name}`)} } = ${object};
    export { ${list((name) => `$${name} as ${name}`)} };`;
}

/** The plugin that supplies the entry points `shared:library` and `shared:index`, and what testing/ and tools/ import of it. */
export function shareTheLibrary(root, api, internals) {
  const modules = {
    'shared:library': `
      import { ${api} } from './index.ts';
      import { ${internals} } from './internals.ts';
      export const api = { ${api} }, internals = { ${internals} };`,
    'shared:index': `
      import { share } from './runtime/first-copy.ts';
      import { loadLibrary } from './runtime/load-library.ts';
      ${reExport(api, 'share(loadLibrary(LIBRARY_VERSION)).api')}`,
    '../internals.js': `
      import '../index.js';
      import { firstCopy } from './runtime/first-copy.ts';
      ${reExport(internals, 'firstCopy().internals')}`,
  };
  return {
    name: 'share-the-library',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^\.\.\/index\.js$/ }, () => ({ path: './index.js', external: true }));
      onResolve({ filter: /^(shared:\w+|\.\.\/internals\.js)$/ }, ({ path }) => ({
        path,
        namespace: 'shared',
      }));
      onLoad({ filter: /./, namespace: 'shared' }, (module) => ({
        contents: modules[module.path],
        resolveDir: path.join(root, 'src'),
      }));
    },
  };
}

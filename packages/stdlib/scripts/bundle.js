// Bundles src/ into dist/. One file per thread or process keeps importing quick.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { blendWasm } from './blend-wasm.js';
import { exportsOf, shareTheLibrary } from './share-the-library.js';
import { surplusArguments } from './surplus-arguments.js';

const root = fileURLToPath(new URL('..', import.meta.url));

/** Each `name.entry.ts` runs on its own, as `dist/name.js`: see runtime/modules.ts. */
function entryPoints() {
  const files = readdirSync(path.join(root, 'src'), { recursive: true });
  const entries = files.filter((file) => file.endsWith('.entry.ts'));
  return entries.map((file) => ({ in: path.join('src', file), out: path.basename(file, '.entry.ts') }));
}

/** An `import` of a built-in module also loads all of its lazy parts, which costs more than the whole library does. */
const cheapBuiltIns = {
  name: 'cheap-built-ins',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:(fs|module|path|url)$/ }, ({ path }) => ({ path, namespace: 'built-in' }));
    onLoad({ filter: /./, namespace: 'built-in' }, ({ path }) => {
      const properties = Object.entries(Object.getOwnPropertyDescriptors(process.getBuiltinModule(path)));
      const functions = properties
        .filter(([, { value }]) => typeof value === 'function')
        .map(([name]) => name);
      const exports = functions.map(
        (name) => `export const ${name} = /* @__PURE__ */ Reflect.get(all, '${name}');`,
      );
      return {
        contents: `const all = process.getBuiltinModule('${path}'); export default all; ${exports.join('')}`,
      };
    });
  },
};

/** Little CMS ships in dist/, since its package lists a test runner that would be installed for every student. */
function copyLittleCms() {
  const wasm = createRequire(import.meta.url).resolve('lcms-wasm/dist/lcms.wasm');
  copyFileSync(wasm, path.join(root, 'dist/lcms.wasm'));
  copyFileSync(path.join(wasm, '../../LICENSE.md'), path.join(root, 'dist/lcms.LICENSE.md'));
}

/** The package has none of the manual's other pages, so links to them become plain words. */
function copyCheatSheet() {
  const sheet = readFileSync(path.join(root, '../../docs/cheat-sheet.md'), 'utf8');
  writeFileSync(
    path.join(root, 'cheat-sheet.md'),
    sheet.replace(/\[([^[\]]+)\]\([\w/.-]+\.md[^)]*\)/g, '$1'),
  );
}

/**
 * esbuild renames a class that mentions itself to `_Color`, which would show in stacks, messages and console.log.
 * A space in place of the underscore keeps the source map right, and costs nothing at run time, unlike `keepNames`.
 */
function restoreClassNames(file) {
  const code = readFileSync(file, 'utf8');
  const names = Array.from(code.matchAll(/\b(\w+)=\s*class\s+_\1\b/g), ([, name]) => name);
  writeFileSync(file, code.replace(new RegExp(`\\b_(${names.join('|')})\\b`, 'g'), ' $1'));
}

/** Compiles the new library for this Node: see runtime/load-library.ts. */
function renewCodeCache() {
  const dist = path.join(root, 'dist');
  for (const name of readdirSync(dist))
    if (name.endsWith('.cache')) rmSync(path.join(dist, name), { force: true });
  execFileSync(process.execPath, [path.join(dist, 'index.js')], {
    env: { ...process.env, NODE_OPTIONS: '' },
  });
}

export default async function bundle() {
  const [api, internals] = await exportsOf(root, ['src/index.ts', 'src/internals.ts']);
  const options = {
    absWorkingDir: root,
    outdir: 'dist',
    bundle: true,
    packages: 'external',
    plugins: [shareTheLibrary(root, api, internals), surplusArguments(root, api), cheapBuiltIns],
    platform: 'node',
    target: 'node20',
    minifyWhitespace: true,
    lineLimit: 120,
    sourcemap: true,
    // The package ships src/ itself.
    sourcesContent: false,
    logLevel: 'warning',
  };
  await build({
    ...options,
    entryPoints: [{ in: 'shared:library', out: 'library' }],
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
    minifySyntax: true,
    banner: {
      js: `'use strict'; const libraryUrl = module.url ?? require('node:url').pathToFileURL(__filename).href;`,
    },
    define: { 'import.meta.url': 'libraryUrl' },
  });
  const library = path.join(root, 'dist/library.cjs');
  restoreClassNames(library);
  const version = createHash('sha256').update(readFileSync(library)).digest('hex').slice(0, 12);
  await build({
    ...options,
    entryPoints: [
      { in: 'shared:index', out: 'index' },
      { in: 'src/testing/index.ts', out: 'testing' },
      { in: 'src/tools/index.ts', out: 'tools' },
      ...entryPoints(),
    ],
    format: 'esm',
    define: { LIBRARY_VERSION: `'${version}'` },
  });
  renewCodeCache();
  writeFileSync(path.join(root, 'dist/blend.wasm'), await blendWasm());
  copyLittleCms();
  copyCheatSheet();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle();

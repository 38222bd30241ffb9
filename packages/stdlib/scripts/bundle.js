// Bundles src/ into dist/, since a few files load faster than hundreds.
import { copyFileSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';
import { blendWasm } from './blend-wasm.js';

const root = fileURLToPath(new URL('..', import.meta.url));

/** What can be imported, by its name in dist/. */
const MODULES = {
  index: 'src/index.ts',
  jdk: 'src/jdk/index.ts',
  testing: 'src/testing/index.ts',
  tools: 'src/tools/index.ts',
};
const PACKAGE_NAME = /^[@\w][\w.-]+(?:[:/]|$)/;
const INPUT = { cwd: root, platform: 'node', external: PACKAGE_NAME, transform: { target: 'node20' } };
const OUTPUT = {
  dir: path.join(root, 'dist'),
  comments: false,
  // The source is modules, which are strict, and CommonJS is not unless it says so.
  strict: true,
  // V8 checks at each use that a top-level `let` or `const` has been set, which makes a long line half as slow again.
  topLevelVar: true,
  sourcemap: true,
  // The package ships src/ itself.
  sourcemapExcludeSources: true,
};

/**
 * A process has one input, canvas and clock, but may load the library twice: for a module and for a CommonJS file, or
 * from two node_modules. So the code is CommonJS, which Node loads once for both, and the file that a program imports
 * takes it from the folder of whichever copy came first.
 */
function importable(file, names) {
  return `const firstCopy = (globalThis[Symbol.for('@course/stdlib: first copy')] ??= import.meta.url);
const { createRequire } = process.getBuiltinModule('node:module');
export const { ${names.join(', ')} } = createRequire(firstCopy)('./${file}');
`;
}

/** The modules share their classes and state, through files that hold what they have in common. */
async function bundleModules() {
  const { output } = await build({
    ...INPUT,
    input: Object.fromEntries(Object.entries(MODULES).map(([name, file]) => [name, `./${file}`])),
    output: { ...OUTPUT, format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: 'shared-[name].cjs' },
  });
  for (const { name, fileName, exports } of output.filter(({ isEntry }) => isEntry))
    writeFileSync(path.join(OUTPUT.dir, `${name}.js`), importable(fileName, exports));
}

/** Each `name.entry.ts` runs on its own, as `dist/name.js`: a thread, a process or the window's page. */
async function bundleEntry(file) {
  const source = (name) => path.join(root, MODULES[name]);
  await build({
    ...INPUT,
    input: { [path.basename(file, '.entry.ts')]: path.join(root, 'src', file) },
    plugins: [
      {
        name: 'import-the-built-modules',
        async resolveId(specifier, importer) {
          const resolved = await this.resolve(specifier, importer);
          const name = Object.keys(MODULES).find((each) => source(each) === resolved?.id);
          return name ? { id: `./${name}.js`, external: true } : resolved;
        },
      },
    ],
    makeAbsoluteExternalsRelative: false,
    output: { ...OUTPUT, format: 'esm' },
  });
}

/** Little CMS ships in dist/, since its package lists a test runner that would be installed for every student. */
function copyLittleCms() {
  const wasm = createRequire(import.meta.url).resolve('lcms-wasm/dist/lcms.wasm');
  copyFileSync(wasm, path.join(root, 'dist/lcms.wasm'));
  copyFileSync(path.join(wasm, '../../LICENSE.md'), path.join(root, 'dist/lcms.LICENSE.md'));
}

export default async function bundle() {
  await bundleModules();
  const files = readdirSync(path.join(root, 'src'), { recursive: true });
  for (const file of files.filter((each) => each.endsWith('.entry.ts'))) await bundleEntry(file);
  writeFileSync(path.join(root, 'dist/blend.wasm'), await blendWasm());
  copyLittleCms();
}

/** The shared files' names change with the source, and an old one must not be packed. */
function removeBundles() {
  for (const name of existsSync(OUTPUT.dir) ? readdirSync(OUTPUT.dir) : [])
    if (name !== 'types') rmSync(path.join(OUTPUT.dir, name), { recursive: true });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  removeBundles();
  await bundle();
}

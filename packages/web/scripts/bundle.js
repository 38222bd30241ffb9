// Bundles the command into dist/, and all that it publishes of ours into dist/browser/. The library is built first.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import esbuild from 'esbuild';
import { build } from 'rolldown';

const root = fileURLToPath(new URL('..', import.meta.url));
const require = createRequire(import.meta.url);
const library = (name) => path.join(root, '../stdlib', name);
const BROWSER = path.join(root, 'dist/browser');

/** What a worker can ask for with `assetModule`. They share their classes and state. */
const MODULES = {
  runtime: path.join(root, 'src/worker/runtime.entry.ts'),
  jdk: library('src/jdk/index.ts'),
  console: library('src/runtime/browser/console.ts'),
  'image-formats': library('src/image/formats.ts'),
  zlib: library('src/image/browser/zlib.ts'),
  'node-wav': require.resolve('node-wav'),
};
/** More of those, which only a course's site has. They run its tests. */
const inTestWorker = (name) => path.join(root, 'src/editor/assignment/worker', name);
const TEST_MODULES = { recording: inTestWorker('recording.entry.ts'), suite: inTestWorker('suite.entry.ts') };
const STAND_INS = Object.fromEntries([
  ...['assert', 'console', 'events', 'fs', 'os', 'path', 'timers', 'vm', 'zlib'].map((name) => [
    `node:${name}`,
    inTestWorker(`node/${name}.ts`),
  ]),
  ['pngjs', inTestWorker('node/pngjs.ts')],
  ['@course/stdlib/tools', library('src/tools/worker.ts')],
]);
/** More of those, which share nothing. The page uses the synthesiser too, for a tune in the background. */
const STANDALONE_MODULES = {
  synthesiser: library('src/audio/midi/synthesiser.ts'),
  outlines: library('src/raster/browser/outlines.ts'),
};
/** What it can ask for with `assetWasm`. */
const BINARIES = [
  library('dist/blend.wasm'),
  library('dist/lcms.wasm'),
  require.resolve('@cwasm/jpeg-turbo/jpeg-turbo.wasm'),
];
/** Scripts that stand alone, by their names in dist/browser. */
const SCRIPTS = {
  page: 'src/page/page.entry.ts',
  start: 'src/page/start.entry.ts',
  isolate: 'src/page/isolate.entry.ts',
  'worker/loader': 'src/worker/loader.entry.ts',
};
/** The same for a course's site, in dist/browser/editor. Its modules are imported when they are first used. */
const EDITOR_SCRIPTS = {
  editor: 'src/editor/editor.entry.ts',
  checker: 'src/editor/checker/checker.entry.ts',
  sandbox: 'src/editor/running/sandbox.entry.ts',
  'service-worker': 'src/editor/offline/service-worker.entry.ts',
};
const EDITOR_MODULES = {
  formatter: 'src/editor/code/formatter.entry.ts',
  grader: 'src/editor/assignment/grader.entry.ts',
};
const STYLES = ['src/page/page.css', 'src/page/player.css'];

/** Returns the bundles. Programs see the names of the library's classes, so those are kept. */
async function bundleModules() {
  const { output } = await build({
    input: { ...MODULES, ...TEST_MODULES },
    platform: 'browser',
    resolve: {
      alias: { '@course/stdlib$': library('src/index.ts'), ...STAND_INS },
      conditionNames: ['browser', 'import', 'default'],
    },
    transform: { target: 'es2023' },
    output: {
      dir: path.join(BROWSER, 'worker'),
      format: 'cjs',
      strict: true,
      topLevelVar: true,
      chunkFileNames: 'shared-[name].js',
      minify: true,
      keepNames: true,
      comments: false,
    },
  });
  return output;
}

/** Returns the files that went in. */
async function bundleWithEsbuild(options) {
  const { metafile } = await esbuild.build({
    absWorkingDir: root,
    bundle: true,
    metafile: true,
    logLevel: 'warning',
    ...options,
  });
  return Object.keys(metafile.inputs).map((file) => path.resolve(root, file));
}

/** The licence of each package that some files come from. */
function licencesOf(files) {
  const folders = files.flatMap(
    (file) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0] ?? [],
  );
  const texts = [path.join(root, '../..'), ...[...new Set(folders)].sort()].map((folder) => {
    const { name, license } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `==== ${name} ====\n\n${file ? readFileSync(path.join(folder, file), 'utf8').trim() : license}\n`;
  });
  return texts.join('\n');
}

async function bundleEditor() {
  const outdir = path.join(BROWSER, 'editor');
  const common = { outdir, minify: true, target: 'es2023' };
  const files = await Promise.all([
    bundleWithEsbuild({ ...common, entryPoints: EDITOR_SCRIPTS }),
    bundleWithEsbuild({ ...common, entryPoints: EDITOR_MODULES, format: 'esm' }),
    bundleWithEsbuild({ ...common, entryPoints: { style: 'src/editor/style.css' } }),
  ]);
  const compiler = require.resolve('@typescript/typescript-wasip1-wasm/package.json');
  const types = require.resolve('@types/node/package.json');
  writeFileSync(path.join(outdir, 'LICENSES.txt'), licencesOf([...files.flat(), compiler, types]));
}

export default async function bundle() {
  rmSync(path.join(root, 'dist'), { recursive: true, force: true });
  mkdirSync(BROWSER, { recursive: true });
  const chunks = await bundleModules();
  const forPage = await bundleWithEsbuild({
    entryPoints: SCRIPTS,
    outdir: BROWSER,
    minify: true,
    target: 'es2023',
  });
  await bundleWithEsbuild({
    stdin: {
      contents: STYLES.map((file) => `@import "./${file}";`).join(''),
      loader: 'css',
      resolveDir: root,
    },
    outfile: path.join(BROWSER, 'style.css'),
    minify: true,
  });
  const forStandalone = await bundleWithEsbuild({
    entryPoints: STANDALONE_MODULES,
    outdir: path.join(BROWSER, 'worker'),
    format: 'cjs',
    minify: true,
    target: 'es2023',
  });
  const forCommand = await bundleWithEsbuild({
    entryPoints: { cli: 'src/export/cli.entry.ts' },
    outdir: 'dist',
    external: ['@course/stdlib', 'esbuild'],
    platform: 'node',
    format: 'esm',
    target: 'node20',
    minifyWhitespace: true,
    lineLimit: 120,
  });
  await bundleEditor();
  for (const file of BINARIES) copyFileSync(file, path.join(BROWSER, path.basename(file)));

  function withImports(entries) {
    const found = new Set(entries);
    for (const name of found)
      for (const file of chunks.find(({ fileName }) => fileName === `${name}.js`).imports)
        found.add(path.basename(file, '.js'));
    return [...found];
  }
  const modules = withImports(Object.keys(MODULES));
  const assets = {
    eager: ['loader', ...withImports(['runtime'])],
    modules: ['loader', ...modules, ...Object.keys(STANDALONE_MODULES)],
    forTests: withImports(Object.keys(TEST_MODULES)).filter((name) => !modules.includes(name)),
    binaries: BINARIES.map((file) => path.basename(file)),
  };
  writeFileSync(path.join(BROWSER, 'assets.json'), JSON.stringify(assets));

  const others = ['dejavu-fonts-ttf/package.json', 'lcms-wasm/dist/lcms.wasm'].map((name) =>
    require.resolve(name),
  );
  const published = [
    ...chunks.flatMap(({ moduleIds }) => moduleIds),
    ...forPage,
    ...forStandalone,
    ...BINARIES,
    ...others,
  ];
  writeFileSync(path.join(BROWSER, 'LICENSES.txt'), licencesOf(published));
  writeFileSync(path.join(root, 'dist/LICENSES.txt'), licencesOf(forCommand));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle();

// Bundles src/ into dist/. The development dependencies go inside, so that an install need not fetch them.
import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { compareBeside } from '../../compare/scripts/beside.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const inRoot = (name) => path.resolve(root, name);
const COMMON = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  format: 'esm',
  mainFields: ['module', 'main'],
  target: 'node20',
  logLevel: 'warning',
};
const ASSETS = [
  'src/feedback/page.css',
  '../compare/src/report/assets/base.css',
  'src/node/handing-out/autograder/setup.sh',
  'src/node/handing-out/autograder/run_autograder',
];
/** For the dependencies that are CommonJS. */
const REQUIRE = "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);";

/** Its other exports are source files, which go inside. */
const builtLibrary = {
  name: 'built-library',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^@course\/stdlib(\/(tools|testing))?$/ }, () => ({ external: true })),
};

async function writeSchema() {
  const { outputFiles } = await build({ ...COMMON, entryPoints: ['src/assignment/format.ts'], write: false });
  const code = Buffer.from(outputFiles[0].contents).toString('base64');
  const { jsonSchema } = await import(`data:text/javascript;base64,${code}`);
  writeFileSync(inRoot('dist/assignment.schema.json'), `${JSON.stringify(jsonSchema(), null, 2)}\n`);
}

function copyLicenses({ inputs }) {
  const folders = Object.keys(inputs).flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  for (const folder of new Set(folders)) {
    const license = readdirSync(inRoot(folder)).find((name) => /^licen[cs]e/i.test(name));
    const name = folder.replace(/^.*node_modules\/@?/, '').replace('/', '-');
    if (license) copyFileSync(path.join(inRoot(folder), license), inRoot(`dist/${name}.LICENSE`));
  }
}

export default async function bundle() {
  const { metafile } = await build({
    ...COMMON,
    entryPoints: {
      cli: 'src/node/cli.entry.ts',
      compiler: 'src/node/running/compiler.entry.ts',
      'hand-out': 'src/node/hand-out.entry.ts',
      sandbox: 'src/node/running/sandbox.entry.ts',
      suite: 'src/node/suites/suite.entry.ts',
    },
    outdir: 'dist',
    external: ['esbuild'],
    plugins: [compareBeside, builtLibrary],
    banner: { js: REQUIRE },
    minifyWhitespace: true,
    lineLimit: 120,
    metafile: true,
  });
  copyLicenses(metafile);
  await writeSchema();
  for (const file of ASSETS) copyFileSync(inRoot(file), inRoot(`dist/${path.basename(file)}`));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle();

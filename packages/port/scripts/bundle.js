// Bundles src/ into dist/. The parts of Prettier that are used go inside, so that an install need not fetch it.
import { copyFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { compareBeside } from '../../compare/scripts/beside.js';

const root = fileURLToPath(new URL('..', import.meta.url));

export default async function bundle() {
  await build({
    absWorkingDir: root,
    entryPoints: { cli: 'src/cli.ts', 'suite-runner': 'src/check/suites/runner.entry.ts' },
    outdir: 'dist',
    bundle: true,
    external: ['@course/stdlib', 'esbuild', 'typescript-7'],
    plugins: [compareBeside],
    platform: 'node',
    format: 'esm',
    target: 'node20',
    logLevel: 'warning',
  });
  for (const name of ['page.css', 'page.js'])
    copyFileSync(path.join(root, 'src/report/assets', name), path.join(root, 'dist', name));
  const prettier = path.dirname(createRequire(import.meta.url).resolve('prettier/package.json'));
  copyFileSync(path.join(prettier, 'LICENSE'), path.join(root, 'dist', 'prettier.LICENSE'));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle();

// Bundles src/ into dist/. The compiler's client goes inside, since its many files take longer to load than a check takes.
import { copyFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const BUNDLED = { 'typescript-7': 'typescript', '@jridgewell/sourcemap-codec': 'sourcemap-codec' };

export default async function bundle() {
  await build({
    absWorkingDir: root,
    entryPoints: ['cli', 'program', 'hooks', 'orphan'].map((out) => ({
      in: `src/node/${out}.entry.ts`,
      out,
    })),
    outdir: 'dist',
    bundle: true,
    external: ['@course/stdlib'],
    platform: 'node',
    format: 'esm',
    target: 'node20',
    minifyWhitespace: true,
    lineLimit: 120,
    logLevel: 'warning',
  });
  for (const [name, shortName] of Object.entries(BUNDLED)) {
    const folder = path.dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
    copyFileSync(path.join(folder, 'LICENSE'), path.join(root, 'dist', `${shortName}.LICENSE`));
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle();

// Bundles src/ into dist/. One file per thread or process keeps importing quick.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));

/** Each `name.entry.ts` runs on its own, as `dist/name.js`: see runtime/modules.ts. */
function entryPoints() {
  const files = readdirSync(path.join(root, 'src'), { recursive: true });
  const entries = files.filter((file) => file.endsWith('.entry.ts'));
  return entries.map((file) => ({ in: path.join('src', file), out: path.basename(file, '.entry.ts') }));
}

export default async function bundle() {
  await build({
    absWorkingDir: root,
    entryPoints: [
      { in: 'src/index.ts', out: 'index' },
      { in: 'src/testing/index.ts', out: 'testing' },
      ...entryPoints(),
    ],
    outdir: 'dist',
    bundle: true,
    packages: 'external',
    // src/testing imports the library by this path, so that both share one copy of each class.
    plugins: [
      {
        name: 'share-the-library',
        setup: ({ onResolve }) =>
          onResolve({ filter: /^\.\.\/index\.js$/ }, () => ({ path: './index.js', external: true })),
      },
    ],
    platform: 'node',
    format: 'esm',
    target: 'node20',
    logLevel: 'warning',
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle();

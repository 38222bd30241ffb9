// Bundles src/ into dist/. The development dependencies go inside, so that a student's install need not fetch them.
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const { dependencies, devDependencies } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));

export default async function bundle() {
  await build({
    absWorkingDir: root,
    entryPoints: {
      cli: 'src/cli.ts',
      index: 'src/index.ts',
      tracer: 'src/trace/tracer.entry.ts',
      'port-server': 'src/sides/port-server.entry.ts',
    },
    outdir: 'dist',
    bundle: true,
    external: ['@course/stdlib', ...Object.keys(dependencies)],
    platform: 'node',
    format: 'esm',
    mainFields: ['module', 'main'],
    target: 'node20',
    logLevel: 'warning',
  });
  for (const name of ['base.css', 'page.css', 'page.js']) {
    copyFileSync(path.join(root, 'src/report/assets', name), path.join(root, 'dist', name));
  }
  for (const name of Object.keys(devDependencies)) {
    const places = createRequire(import.meta.url).resolve.paths(name);
    const licence = places
      .flatMap((place) => ['LICENSE', 'LICENSE.md'].map((file) => path.join(place, name, file)))
      .find(existsSync);
    copyFileSync(licence, path.join(root, 'dist', `${name}.LICENSE`));
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle();

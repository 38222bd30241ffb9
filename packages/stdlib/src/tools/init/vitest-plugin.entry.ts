// `@course/stdlib/vitest`. It is built apart from the library, which has no business in vitest's own process.
import { mkdtempSync, rmdirSync, symlinkSync, unlinkSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** Never on disk. vitest would follow the links in the name of a real one. */
const SET_UP = 'stdlib-set-up.js';
/** Vite takes these for the end of a file's name. */
const MISREAD = /[#?]/;

/** Another name for a folder, good until this process ends. */
function linkTo(folder: string): string {
  const holder = mkdtempSync(path.join(os.tmpdir(), 'stdlib-vitest-'));
  const link = path.join(holder, path.basename(folder).replace(new RegExp(MISREAD, 'g'), ''));
  try {
    symlinkSync(folder, link, 'junction');
  } catch {
    rmdirSync(holder);
    throw new Error(`On this drive, tests cannot run in ${folder}. Take the # or ? out of that name.`);
  }
  process.once('exit', () => {
    unlinkSync(link);
    rmdirSync(holder);
  });
  return link;
}

/**
 * A plugin for vitest.config.js. It loads the library before each test file, so that `toEqual` sees #private fields,
 * and it lets tests run in a folder with a name such as `Assignment #1`.
 */
export default function stdlib() {
  let link: string | undefined;
  let folder = '';
  const inFolder = (name: string) => path.join(folder, name).replaceAll('\\', '/');
  return {
    name: '@course/stdlib',
    enforce: 'pre' as const,
    config({ root = '.' }) {
      const setupFiles = [SET_UP];
      if (!MISREAD.test(path.resolve(root))) return { test: { setupFiles } };
      link ??= linkTo(path.resolve(root));
      return { root: link, resolve: { preserveSymlinks: true }, test: { root: link, setupFiles } };
    },
    configResolved({ root }: { root: string }) {
      folder = link ?? root;
    },
    resolveId: {
      order: 'pre' as const,
      handler(id: string) {
        if (link && id === 'vitest') return inFolder('node_modules/vitest/dist/index.js');
        // On Windows, vitest needs the drive in the name.
        return path.basename(id) === SET_UP ? inFolder(SET_UP) : undefined;
      },
    },
    load: (id: string) => (path.basename(id) === SET_UP ? "import '@course/stdlib';" : undefined),
  };
}

// The library, as a file that npm installs.
import fs from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { create } from 'tar';
import { packaged } from '../disk.js';

const ROOT = packaged('../../..');
export const LIBRARY = '@course/stdlib';

/** What `npm pack` would make, but without building anything, which an installed copy cannot. */
export async function libraryTarball(): Promise<{ name: string; bytes: Uint8Array }> {
  const { version, files } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  const names = ['package.json', 'README.md', 'LICENSE', ...files].filter((name) =>
    fs.existsSync(path.join(ROOT, name)),
  );
  // pnpm's files are hard links, which tar would store as links and npm would skip.
  const linkCache = new (class extends Map {
    override set = () => this;
  })();
  const tarball = create({ cwd: ROOT, prefix: 'package', gzip: true, portable: true, linkCache }, names);
  return { name: `course-stdlib-${version}.tgz`, bytes: await buffer(tarball) };
}
